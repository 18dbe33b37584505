# Recorded from the program of release 0.2.0. The values under config are examples that it accepted.
options:
  preflight: [--chart, --check-images, --checkout, --config, --existing-claim, --help, --keep-in-use,
    --keep-larger-volumes, --logs-access-mode, --logs-claim, --logs-size, --logs-storage-class, --manifests,
    --move-image, --move-volumes, --offline, --output, --previous, --previous-chart, --previous-checkout,
    --recreate, --request-timeout, --require-all-checks, --restart-pods, --skip, --strict, -h, -o,
    HELM_MILVUS_CHECK_IMAGES, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM, HELM_MILVUS_KEEP_IN_USE,
    HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE, HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE,
    HELM_MILVUS_LOGS_STORAGE_CLASS, HELM_MILVUS_MOVE_IMAGE, HELM_MILVUS_MOVE_VOLUMES, HELM_MILVUS_RECREATE,
    HELM_MILVUS_REQUEST_TIMEOUT, HELM_MILVUS_REQUIRE_ALL_CHECKS, HELM_MILVUS_RESTART_PODS, HELM_MILVUS_SKIP,
    HELM_MILVUS_STRICT]
  upgrade: [--check-images, --config, --dry-run, --existing-claim, --help, --keep-in-use, --keep-larger-volumes,
    --logs-access-mode, --logs-claim, --logs-size, --logs-storage-class, --move-image, --move-volumes,
    --recreate, --request-timeout, --require-all-checks, --restart-pods, --skip, --strict, --yes,
    -h, -y, HELM_MILVUS_CHECK_IMAGES, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM, HELM_MILVUS_KEEP_IN_USE,
    HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE, HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE,
    HELM_MILVUS_LOGS_STORAGE_CLASS, HELM_MILVUS_MOVE_IMAGE, HELM_MILVUS_MOVE_VOLUMES, HELM_MILVUS_RECREATE,
    HELM_MILVUS_REQUEST_TIMEOUT, HELM_MILVUS_REQUIRE_ALL_CHECKS, HELM_MILVUS_RESTART_PODS, HELM_MILVUS_SKIP,
    HELM_MILVUS_STRICT]
  route: [--check-images, --config, --existing-claim, --help, --keep-in-use, --keep-larger-volumes,
    --logs-access-mode, --logs-claim, --logs-size, --logs-storage-class, --move-image, --move-volumes,
    --output, --recreate, --request-timeout, --require-all-checks, --restart-pods, --skip, --strict,
    --to, -h, -o, HELM_MILVUS_CHECK_IMAGES, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM, HELM_MILVUS_KEEP_IN_USE,
    HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE, HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE,
    HELM_MILVUS_LOGS_STORAGE_CLASS, HELM_MILVUS_MOVE_IMAGE, HELM_MILVUS_MOVE_VOLUMES, HELM_MILVUS_RECREATE,
    HELM_MILVUS_REQUEST_TIMEOUT, HELM_MILVUS_REQUIRE_ALL_CHECKS, HELM_MILVUS_RESTART_PODS, HELM_MILVUS_SKIP,
    HELM_MILVUS_STRICT]
  rollback: [--check-images, --config, --dry-run, --existing-claim, --help, --keep-in-use, --keep-larger-volumes,
    --logs-access-mode, --logs-claim, --logs-size, --logs-storage-class, --move-image, --move-volumes,
    --recreate, --request-timeout, --require-all-checks, --restart-pods, --skip, --strict, --yes,
    -h, -y, HELM_MILVUS_CHECK_IMAGES, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM, HELM_MILVUS_KEEP_IN_USE,
    HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE, HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE,
    HELM_MILVUS_LOGS_STORAGE_CLASS, HELM_MILVUS_MOVE_IMAGE, HELM_MILVUS_MOVE_VOLUMES, HELM_MILVUS_RECREATE,
    HELM_MILVUS_REQUEST_TIMEOUT, HELM_MILVUS_REQUIRE_ALL_CHECKS, HELM_MILVUS_RESTART_PODS, HELM_MILVUS_SKIP,
    HELM_MILVUS_STRICT]
  resize: [--claim, --config, --dry-run, --help, --keep-larger-volumes, --request-timeout, --require-all-checks,
    --restart-pods, --size, --skip, --strict, --timeout, --yes, -h, -y, HELM_MILVUS_CONFIG, HELM_MILVUS_KEEP_LARGER_VOLUMES,
    HELM_MILVUS_REQUEST_TIMEOUT, HELM_MILVUS_REQUIRE_ALL_CHECKS, HELM_MILVUS_RESTART_PODS, HELM_MILVUS_SKIP,
    HELM_MILVUS_STRICT]
  move: [--claim, --config, --dry-run, --help, --move-image, --request-timeout, --require-all-checks,
    --restart-pods, --size, --skip, --storage-class, --strict, --timeout, --undo, --yes, -h, -y, HELM_MILVUS_CONFIG,
    HELM_MILVUS_MOVE_IMAGE, HELM_MILVUS_REQUEST_TIMEOUT, HELM_MILVUS_REQUIRE_ALL_CHECKS, HELM_MILVUS_RESTART_PODS,
    HELM_MILVUS_SKIP, HELM_MILVUS_STRICT]
  status: [--all-namespaces, --config, --help, --output, --request-timeout, --strict, -A, -h, -o,
    HELM_MILVUS_CONFIG, HELM_MILVUS_REQUEST_TIMEOUT, HELM_MILVUS_STRICT]
  recover: [--config, --dry-run, --help, --older-than, --request-timeout, --require-all-checks, --restart-pods,
    --skip, --strict, --timeout, --yes, -h, -y, HELM_MILVUS_CONFIG, HELM_MILVUS_OLDER_THAN, HELM_MILVUS_REQUEST_TIMEOUT,
    HELM_MILVUS_REQUIRE_ALL_CHECKS, HELM_MILVUS_RESTART_PODS, HELM_MILVUS_SKIP, HELM_MILVUS_STRICT]
  render: [--allow-empty, --config, --existing-claim, --help, --image, --image-pull-secret, --keep-larger-volumes,
    --logs-access-mode, --logs-claim, --logs-size, --logs-storage-class, --node-selector, --output-dir,
    --plugin-image, --release, --release-namespace, --service-account, --skip, --strict, --target,
    --toleration, -h, HELM_MILVUS_ALLOW_EMPTY, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM, HELM_MILVUS_IMAGE,
    HELM_MILVUS_IMAGE_PULL_SECRET, HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE,
    HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE, HELM_MILVUS_LOGS_STORAGE_CLASS, HELM_MILVUS_NODE_SELECTOR,
    HELM_MILVUS_PLUGIN_IMAGE, HELM_MILVUS_RELEASE, HELM_MILVUS_RELEASE_NAMESPACE, HELM_MILVUS_SERVICE_ACCOUNT,
    HELM_MILVUS_SKIP, HELM_MILVUS_STRICT, HELM_MILVUS_TARGET, HELM_MILVUS_TOLERATION]
  checks: [--help, --output, -h, -o]
  version: [--help, -h]
config:
  allow-empty: true
  check-images: false
  existing-claim: [logs]
  image: registry.example.com/kubectl:1
  image-pull-secret: [login]
  keep-in-use: true
  keep-larger-volumes: true
  logs-access-mode: ReadWriteMany
  logs-claim: ['*-log']
  logs-size: 5Gi
  logs-storage-class: other
  move-image: registry.example.com/debian:1
  move-volumes: true
  node-selector: {disk: ssd}
  older-than: 10m
  plugin-image: registry.example.com/helm-milvus:1
  recreate: true
  release: r
  release-namespace: vectors
  request-timeout: 10s
  require-all-checks: false
  restart-pods: true
  service-account: mine
  skip: [leftovers]
  strict: true
  target: helm4
  toleration: ['dedicated=db:NoSchedule']
checks: [storage-resize, storage-not-expandable, storage-growth, storage-shrink, storage-class-change,
  claim-behind-template, storage-quota, claim-cannot-bind, claim-missing, storage-move, move-refused,
  move-contested, move-in-progress, claim-deleted, data-detached, data-path, store-version, first-start-value,
  etcd-members, minio-pool, pod-admission, pod-references, pod-quota, pod-placement, single-writer-rollout,
  recreate-strategy, workload-recreate, recreate-refused, image-missing, milvus-version-path, milvus-one-way,
  milvus-topology, milvus-mode-change, milvus-queue-switch, milvus-queue-support, milvus-data-location,
  pulsar-not-initialized, pulsar-chart-version, operator-storage-change, render-failed, values-dropped,
  release-pending, release-never-deployed, chart-not-rendered, left-by-failure, value-unknown, immutable-field,
  ownership-conflict, field-conflict, leftovers, api-not-served, definition-in-use, stuck-deleting,
  webhook-unavailable, object-quota, hook-prerequisites, server-refused, release-record, helm-flags,
  wait-forbidden, render-unstable]
json:
  preflight:
  - cluster string
  - findings array
  - findings[] object
  - findings[].check string
  - findings[].message string
  - findings[].object object
  - findings[].object.apiVersion string
  - findings[].object.kind string
  - findings[].object.name string
  - findings[].object.namespace string
  - findings[].remedy string
  - findings[].severity string
  - findings[].values object
  - namespace string
  - notChecked array
  - notChecked[] object
  - notChecked[].check string
  - notChecked[].reason string
  - plan array
  - plan[] object
  - plan[].capacities array
  - plan[].capacities[] string
  - plan[].claims array
  - plan[].claims[] string
  - plan[].class string
  - plan[].from null
  - plan[].from string
  - plan[].moves array
  - plan[].namespace string
  - plan[].newClass string
  - plan[].podRestarts integer
  - plan[].replaces boolean
  - plan[].statefulSet string
  - plan[].template string
  - plan[].to string
  - release string
  - restarts array
  - set string
  - skipped array
  - values object
  - verdict string
  - versions array
  preflight of a move:
  - cluster string
  - findings array
  - findings[] object
  - findings[].check string
  - findings[].message string
  - findings[].object object
  - findings[].object.apiVersion string
  - findings[].object.kind string
  - findings[].object.name string
  - findings[].object.namespace string
  - findings[].remedy string
  - findings[].severity string
  - findings[].values object
  - namespace string
  - notChecked array
  - notChecked[] object
  - notChecked[].check string
  - notChecked[].reason string
  - plan array
  - plan[] object
  - plan[].capacities array
  - plan[].capacities[] string
  - plan[].claims array
  - plan[].class string
  - plan[].from string
  - plan[].moves array
  - plan[].moves[] string
  - plan[].namespace string
  - plan[].newClass string
  - plan[].podRestarts integer
  - plan[].replaces boolean
  - plan[].statefulSet string
  - plan[].template string
  - plan[].to string
  - release string
  - restarts array
  - restarts[] object
  - restarts[].heldBack integer
  - restarts[].images array
  - restarts[].images[] object
  - restarts[].images[].container string
  - restarts[].images[].from string
  - restarts[].images[].to string
  - restarts[].kind string
  - restarts[].name string
  - restarts[].namespace string
  - restarts[].pods integer
  - set string
  - skipped array
  - values object
  - verdict string
  - versions array
  status:
  - cluster string
  - installations array
  - installations[] object
  - installations[].chart object
  - installations[].chart.name string
  - installations[].chart.version string
  - installations[].components array
  - installations[].components[] object
  - installations[].components[].kind string
  - installations[].components[].name string
  - installations[].components[].ready integer
  - installations[].components[].replicas integer
  - installations[].deleted boolean
  - installations[].deletion object
  - installations[].deletion.keeps array
  - installations[].deletion.keeps[] string
  - installations[].deletion.removes array
  - installations[].deletion.removes[] string
  - installations[].endpoint object
  - installations[].endpoint.port integer
  - installations[].endpoint.ready boolean
  - installations[].endpoint.service string
  - installations[].endpoint.waitingFor array
  - installations[].endpoint.waitingFor[] string
  - installations[].health string
  - installations[].keptVolumes array
  - installations[].leftovers array
  - installations[].milvus null
  - installations[].name string
  - installations[].namespace string
  - installations[].notChecked array
  - installations[].problems array
  - installations[].problems[] object
  - installations[].problems[].check string
  - installations[].problems[].message string
  - installations[].problems[].object object
  - installations[].problems[].object.apiVersion string
  - installations[].problems[].object.kind string
  - installations[].problems[].object.name string
  - installations[].problems[].object.namespace string
  - installations[].problems[].remedy string
  - installations[].problems[].severity string
  - installations[].problems[].values object
  - installations[].releases array
  - installations[].releases[] object
  - installations[].releases[].chart object
  - installations[].releases[].chart.name string
  - installations[].releases[].chart.version string
  - installations[].releases[].name string
  - installations[].releases[].revision integer
  - installations[].releases[].status string
  - installations[].resources array
  - installations[].volumes array
  - installations[].volumes[] object
  - installations[].volumes[].canGrow boolean
  - installations[].volumes[].capacity string
  - installations[].volumes[].class string
  - installations[].volumes[].name string
  - installations[].volumes[].phase string
  - installations[].volumes[].size string
  - notChecked array
  preflight of a Milvus:
  - cluster string
  - findings array
  - findings[] object
  - findings[].check string
  - findings[].message string
  - findings[].object object
  - findings[].object.apiVersion string
  - findings[].object.kind string
  - findings[].object.name string
  - findings[].object.namespace string
  - findings[].remedy string
  - findings[].severity string
  - findings[].values object
  - findings[].values.pulsar.enabled string
  - findings[].values.pulsarv3.enabled string
  - namespace string
  - notChecked array
  - notChecked[] object
  - notChecked[].check string
  - notChecked[].reason string
  - plan array
  - release string
  - restarts array
  - restarts[] object
  - restarts[].heldBack integer
  - restarts[].images array
  - restarts[].images[] object
  - restarts[].images[].container string
  - restarts[].images[].from string
  - restarts[].images[].to string
  - restarts[].kind string
  - restarts[].name string
  - restarts[].namespace string
  - restarts[].pods integer
  - set string
  - skipped array
  - values object
  - values.pulsar.enabled string
  - values.pulsarv3.enabled string
  - verdict string
  - versions array
  - versions[] object
  - versions[].from string
  - versions[].of string
  - versions[].to string
  route:
  - cluster string
  - findings array
  - from object
  - from.milvusVersion string
  - from.mode string
  - from.queue string
  - namespace string
  - notes array
  - release string
  - steps array
  - steps[] object
  - steps[].arguments array
  - steps[].arguments[] string
  - steps[].changes null
  - steps[].chartVersion string
  - steps[].findings array
  - steps[].milvusVersion string
  - steps[].notChecked array
  - steps[].notes array
  - steps[].notes[] string
  - steps[].oneWay boolean
  - whyNoRoute string
  status of a Milvus:
  - cluster string
  - installations array
  - installations[] object
  - installations[].chart object
  - installations[].chart.name string
  - installations[].chart.version string
  - installations[].components array
  - installations[].components[] object
  - installations[].components[].kind string
  - installations[].components[].name string
  - installations[].components[].ready integer
  - installations[].components[].replicas integer
  - installations[].deleted boolean
  - installations[].deletion object
  - installations[].deletion.keeps array
  - installations[].deletion.keeps[] string
  - installations[].deletion.removes array
  - installations[].deletion.removes[] string
  - installations[].endpoint null
  - installations[].health string
  - installations[].keptVolumes array
  - installations[].keptVolumes[] object
  - installations[].keptVolumes[].free string
  - installations[].keptVolumes[].keptBy string
  - installations[].keptVolumes[].keptFor string
  - installations[].keptVolumes[].name string
  - installations[].keptVolumes[].since string
  - installations[].leftovers array
  - installations[].milvus object
  - installations[].milvus.images array
  - installations[].milvus.images[] string
  - installations[].milvus.queue string
  - installations[].milvus.version string
  - installations[].name string
  - installations[].namespace string
  - installations[].notChecked array
  - installations[].problems array
  - installations[].releases array
  - installations[].releases[] object
  - installations[].releases[].chart object
  - installations[].releases[].chart.name string
  - installations[].releases[].chart.version string
  - installations[].releases[].name string
  - installations[].releases[].revision integer
  - installations[].releases[].status string
  - installations[].resources array
  - installations[].volumes array
  - installations[].volumes[] object
  - installations[].volumes[].canGrow boolean
  - installations[].volumes[].capacity string
  - installations[].volumes[].class string
  - installations[].volumes[].name string
  - installations[].volumes[].phase string
  - installations[].volumes[].size string
  - notChecked array
  checks:
  - '[] object'
  - '[].guardsData boolean'
  - '[].id string'
  - '[].offline boolean'
  - '[].rule string'
  - '[].severity string'
  checks storage-shrink:
  - '[] object'
  - '[].explanation object'
  - '[].explanation.commands array'
  - '[].explanation.commands[] string'
  - '[].explanation.example string'
  - '[].explanation.fault string'
  - '[].explanation.wayOut string'
  - '[].guardsData boolean'
  - '[].id string'
  - '[].offline boolean'
  - '[].rule string'
  - '[].severity string'
  preflight with a skip:
  - cluster string
  - findings array
  - findings[] object
  - findings[].check string
  - findings[].message string
  - findings[].object object
  - findings[].object.apiVersion string
  - findings[].object.kind string
  - findings[].object.name string
  - findings[].object.namespace string
  - findings[].remedy string
  - findings[].severity string
  - findings[].values object
  - namespace string
  - notChecked array
  - notChecked[] object
  - notChecked[].check string
  - notChecked[].reason string
  - plan array
  - plan[] object
  - plan[].capacities array
  - plan[].capacities[] string
  - plan[].claims array
  - plan[].claims[] string
  - plan[].class string
  - plan[].from string
  - plan[].moves array
  - plan[].namespace string
  - plan[].newClass string
  - plan[].podRestarts integer
  - plan[].replaces boolean
  - plan[].statefulSet string
  - plan[].template string
  - plan[].to string
  - release string
  - restarts array
  - set string
  - skipped array
  - skipped[] object
  - skipped[].check string
  - skipped[].message string
  - skipped[].object object
  - skipped[].object.apiVersion string
  - skipped[].object.kind string
  - skipped[].object.name string
  - skipped[].object.namespace string
  - skipped[].remedy string
  - skipped[].severity string
  - skipped[].values object
  - values object
  - verdict string
  - versions array
