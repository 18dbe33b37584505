# Recorded from the program of release 0.1.0.
options:
  preflight: [--config, --existing-claim, --help, --keep-in-use, --keep-larger-volumes, --logs-access-mode,
    --logs-claim, --logs-size, --logs-storage-class, --manifests, --offline, --output, --previous,
    --request-timeout, --restart-pods, --skip, --strict, -h, -o, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM,
    HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE, HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE,
    HELM_MILVUS_LOGS_STORAGE_CLASS]
  upgrade: [--config, --dry-run, --existing-claim, --help, --keep-in-use, --keep-larger-volumes,
    --logs-access-mode, --logs-claim, --logs-size, --logs-storage-class, --request-timeout,
    --restart-pods, --skip, --strict, --yes, -h, -y, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM,
    HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE, HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE,
    HELM_MILVUS_LOGS_STORAGE_CLASS]
  rollback: [--config, --dry-run, --existing-claim, --help, --keep-in-use, --keep-larger-volumes,
    --logs-access-mode, --logs-claim, --logs-size, --logs-storage-class, --request-timeout,
    --restart-pods, --skip, --strict, --yes, -h, -y, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM,
    HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE, HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE,
    HELM_MILVUS_LOGS_STORAGE_CLASS]
  resize: [--claim, --dry-run, --help, --keep-larger-volumes, --request-timeout, --restart-pods,
    --size, --skip, --strict, --timeout, --yes, -h, -y]
  status: [--help, --output, --request-timeout, -h, -o]
  recover: [--dry-run, --help, --older-than, --request-timeout, --restart-pods, --skip, --strict,
    --timeout, --yes, -h, -y]
  render: [--allow-empty, --config, --existing-claim, --help, --image, --image-pull-secret,
    --keep-larger-volumes, --logs-access-mode, --logs-claim, --logs-size, --logs-storage-class,
    --node-selector, --output-dir, --release, --release-namespace, --service-account, --target,
    --toleration, -h, HELM_MILVUS_ALLOW_EMPTY, HELM_MILVUS_CONFIG, HELM_MILVUS_EXISTING_CLAIM,
    HELM_MILVUS_IMAGE, HELM_MILVUS_IMAGE_PULL_SECRET, HELM_MILVUS_KEEP_LARGER_VOLUMES, HELM_MILVUS_LOGS_ACCESS_MODE,
    HELM_MILVUS_LOGS_CLAIM, HELM_MILVUS_LOGS_SIZE, HELM_MILVUS_LOGS_STORAGE_CLASS, HELM_MILVUS_NODE_SELECTOR,
    HELM_MILVUS_RELEASE, HELM_MILVUS_RELEASE_NAMESPACE, HELM_MILVUS_SERVICE_ACCOUNT, HELM_MILVUS_TARGET,
    HELM_MILVUS_TOLERATION]
  checks: [--help, --output, -h, -o]
  version: [--help, -h]
checks: [storage-resize, storage-not-expandable, storage-shrink, storage-class-change, claim-behind-template,
  storage-quota, claim-cannot-bind, claim-missing, claim-deleted, data-detached, single-writer-rollout,
  milvus-version-path, milvus-topology, milvus-mode-change, milvus-queue-switch, milvus-data-location,
  pulsar-not-initialized, etcd-members, minio-pool, operator-storage-change, render-failed,
  values-dropped, release-pending, release-never-deployed, immutable-field, ownership-conflict,
  field-conflict, leftovers, api-not-served, definition-in-use, stuck-deleting, webhook-unavailable,
  hook-prerequisites, server-refused]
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
  - namespace string
  - notChecked array
  - notChecked[] object
  - notChecked[].check string
  - notChecked[].reason string
  - plan array
  - plan[] object
  - plan[].claims array
  - plan[].claims[] string
  - plan[].class string
  - plan[].from null
  - plan[].from string
  - plan[].namespace string
  - plan[].podRestarts integer
  - plan[].replaces boolean
  - plan[].statefulSet string
  - plan[].template string
  - plan[].to string
  - release string
  - verdict string
  status:
  - cluster string
  - installations array
  - installations[] object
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
  - installations[].leftovers array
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
  - installations[].releases array
  - installations[].releases[] object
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
