# The hook that version 0.1.0 stores with a revision that holds sts() of objects.py.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    helm.sh/hook: "pre-upgrade,pre-rollback"
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"
    helm.sh/hook-weight: "-5"
  labels:
    helm-milvus/hook: prepare
  name: db-prepare-6e7d7618
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    helm.sh/hook: "pre-upgrade,pre-rollback"
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"
    helm.sh/hook-weight: "-4"
  labels:
    helm-milvus/hook: prepare
  name: db-prepare-6e7d7618
rules:
  - apiGroups:
      - apps
    resourceNames:
      - db
    resources:
      - statefulsets
    verbs:
      - get
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - helm-milvus-journal-db
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
      - delete
  - apiGroups:
      - apps
    resources:
      - statefulsets
    verbs:
      - create
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - list
  - apiGroups:
      - apps
    resourceNames:
      - db
    resources:
      - statefulsets
    verbs:
      - delete
  - apiGroups:
      - ""
    resources:
      - persistentvolumeclaims
    verbs:
      - get
      - list
      - patch
  - apiGroups:
      - ""
    resources:
      - events
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    helm.sh/hook: "pre-upgrade,pre-rollback"
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"
    helm.sh/hook-weight: "-3"
  labels:
    helm-milvus/hook: prepare
  name: db-prepare-6e7d7618
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: db-prepare-6e7d7618
subjects:
  - kind: ServiceAccount
    name: db-prepare-6e7d7618
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"
    helm.sh/hook-output-log-policy: "hook-succeeded,hook-failed"
    helm.sh/hook-weight: "-2"
  labels:
    helm-milvus/hook: prepare
  name: db-prepare-6e7d7618
spec:
  activeDeadlineSeconds: 900
  backoffLimit: 0
  template:
    metadata:
      annotations:
        linkerd.io/inject: disabled
      labels:
        helm-milvus/hook: prepare
        sidecar.istio.io/inject: "false"
    spec:
      automountServiceAccountToken: true
      containers:
        - args:
            - set
            - ""
            - db
            - helm-milvus-journal-db
            - "db Parallel {\"matchLabels\":{\"app\":\"db\"}} [{\"apiVersion\":\"v1\",\"kind\":\"PersistentVolumeClaim\",\"metadata\":{\"name\":\"data\"},\"spec\":{\"accessModes\":[\"ReadWriteOnce\"],\"resources\":{\"requests\":{\"storage\":\"1Gi\"}},\"volumeMode\":\"Filesystem\"},\"status\":{\"phase\":\"Pending\"}}]"
            - "[{\"apiVersion\":\"v1\",\"kind\":\"PersistentVolumeClaim\",\"metadata\":{\"name\":\"data\"},\"spec\":{\"accessModes\":[\"ReadWriteOnce\"],\"resources\":{\"requests\":{\"storage\":\"1Gi\"}},\"volumeMode\":\"Filesystem\"},\"status\":{\"phase\":\"Pending\"}}]"
            - "{\"op\":\"add\",\"path\":\"/spec/selector\",\"value\":{\"matchLabels\":{\"app\":\"db\"}}},{\"op\":\"add\",\"path\":\"/spec/serviceName\",\"value\":\"db\"},{\"op\":\"add\",\"path\":\"/spec/podManagementPolicy\",\"value\":\"Parallel\"}"
            - "app=db"
            - template
            - data
            - "1Gi"
            - "{\"apiVersion\":\"v1\",\"kind\":\"PersistentVolumeClaim\",\"metadata\":{\"name\":\"data\"},\"spec\":{\"accessModes\":[\"ReadWriteOnce\"],\"resources\":{\"requests\":{\"storage\":\"1Gi\"}},\"volumeMode\":\"Filesystem\"},\"status\":{\"phase\":\"Pending\"}}"
          command:
            - sh
            - "-c"
            - |
              #!/bin/sh
              # The prepare hook of helm-milvus. It needs only BusyBox and kubectl. Its arguments are records:
              #   set NAMESPACE NAME JOURNAL FINGERPRINT TEMPLATES FIXED_FIELDS SELECTOR_LABELS
              #   template NAME SIZE JSON        (of the set before it)
              #   claim NAMESPACE NAME OWNER JSON
              # MODE is upgrade, check (change nothing) or rollback. KEEP_LARGER=true lets a template shrink.
              set -euf
              # A failed pre-rollback hook would lock the release in pending-rollback.
              [ "$$MODE" != rollback ] || trap 'exit 0' EXIT
              work=$$(mktemp -d)
              cd "$$work"

              json_string() { printf '"%s"' "$$(sed 's/[\\"]/\\&/g' | tr '\000-\037' ' ' | sed 's/ *$$//')"; }
              line() { sed -n "$$1p" "$$2"; }

              # Runs kubectl with its output in ./out and ./err. Every write here is safe to repeat.
              k() {
                for pause in 1 2 4 0; do
                  kubectl "$$@" >out 2>err && return 0
                  grep -Eq 'InternalError|Unavailable|Timeout|TooManyRequests|connect|EOF' err || break
                  sleep "$$pause"
                done
                return 1
              }
              # The server may quote whole objects, and those may hold secrets.
              cause() { sed 's/\(Invalid value\): .*/\1/' err | tr '\n' ' ' | cut -c1-600; }

              event() { # TYPE REASON OBJECT MESSAGE
                now=$$(date -u +%Y-%m-%dT%H:%M:%SZ)
                printf '{"apiVersion":"v1","kind":"Event","metadata":{"generateName":"helm-milvus."},"type":"%s",
                  "reason":"%s","involvedObject":{%s,"namespace":"%s"},"message":%s,"source":{"component":"helm-milvus"},
                  "firstTimestamp":"%s","lastTimestamp":"%s"}' \
                  "$$1" "$$2" "$$3" "$$POD_NAMESPACE" "$$(printf %s "$$4" | json_string)" "$$now" "$$now" >event.json
                kubectl create -f event.json >/dev/null 2>&1 || echo "(no Event could be recorded)"
              }
              stop() {
                printf '%s\n' "$$1" >&2
                event Warning PrepareFailed "\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"name\":\"$$POD_NAME\"" "$$1"
                exit 1
              }
              must() { k "$$@" || stop "ERROR  kubectl $$1 failed: $$(cause)
              Run the same command again, or helm milvus recover, to finish."; }
              refuse() { printf 'BLOCKED  StatefulSet %s/%s\n  %s\n  %s\n' "$$POD_NAMESPACE" "$$set" "$$1" "$$2" >>refusals; }

              QUANTITY='function bytes(q,  n, unit, i) {
                match(q, /^[+]?[0-9.]+([eE][-+]?[0-9]+)?/); n = substr(q, 1, RLENGTH) + 0; unit = substr(q, RLENGTH + 1)
                if (unit == "m") return n / 1000
                if (unit != "") for (i = index("KMGTPE", toupper(substr(unit, 1, 1))); i > 0; i--) n *= unit ~ /i/ ? 1024 : 1000
                return n }'
              smaller() { awk "$$QUANTITY"' BEGIN { exit !(bytes(ARGV[1]) < bytes(ARGV[2])) }' "$$1" "$$2"; }

              # Reads the live StatefulSet: its fields into variables; templates, managedFields and JSON into ./live.
              look() {
                fields='{.metadata.uid}|{.metadata.resourceVersion}|{.metadata.deletionTimestamp}'
                fields=$$fields'|{.metadata.annotations.helm-milvus/replaces}|{.spec.replicas}|{.spec.ordinals.start}'
                fields=$$fields'|{.spec.updateStrategy.rollingUpdate.partition}|{.status.currentRevision}/{.metadata.generation}'
                fields=$$fields'|{.status.updateRevision}/{.status.observedGeneration}|{.metadata.finalizers[*]}'
                must get "statefulset/$$set" --ignore-not-found -o "jsonpath=$$fields"'
              {range .spec.volumeClaimTemplates[*]}{.metadata.name}={.spec.resources.requests.storage} {end}
              {.metadata.managedFields}
              {@}'
                echo >>out
                mv out live
                IFS='|' read -r uid version deleting replaces replicas start partition current updated finalizers <live
              }

              # Whether the journal's StatefulSet is still wanted. It never comes back with fewer replicas than it has
              # pods, because scaling down can delete claims.
              has_orphans() {
                must patch --local -f replacement.json --type merge -p '{}' -o 'jsonpath={.spec.replicas} {.spec.ordinals.start}{"\n"}'
                read -r replicas start <out
                must get pods -o 'jsonpath={range .items[*]}{.metadata.name} {.metadata.deletionTimestamp}{.metadata.ownerReferences[*].uid}{"\n"}{end}'
                last=$$(awk -v prefix="$$set-" 'NF == 1 && index($$1, prefix) == 1 { print substr($$1, length(prefix) + 1) }' out |
                  grep -Ex '0|[1-9][0-9]*' | sort -n | tail -n 1)
                if [ -n "$$last" ] && [ "$$last" -ge $$(($${start:-0} + replicas)) ]; then
                  must patch --local -f replacement.json --type merge -p "{\"spec\":{\"replicas\":$$((last + 1 - $${start:-0}))}}" -o json
                  mv out replacement.json
                fi
                [ -n "$$last" ] || [ "$$replicas" = 0 ]
              }

              # Ends the change that old_uid, ./replacement.json and ./fields.json describe. $$1 is "ours" if this run began it.
              finish() {
                deadline=$$(($$(date +%s) + 120))
                while look && [ "$$uid" = "$$old_uid" ] && [ -n "$$deleting" ]; do
                  [ "$$(date +%s)" -lt "$$deadline" ] || stop "ERROR  StatefulSet $$set is still terminating; a finalizer holds it.
              When it is gone, run the same command again, or helm milvus recover."
                  sleep 0.1
                done
                if [ -z "$$uid" ] && { [ "$$1" = ours ] || has_orphans; }; then
                  k create -f replacement.json --validate=false || grep -q AlreadyExists err || must create -f replacement.json --validate=false
                  look
                fi
                if [ "$$replaces" = "$$old_uid" ]; then
                  printf '{"metadata":{"uid":"%s","managedFields":%s,"annotations":{"helm-milvus/replaces":null}}}' \
                    "$$uid" "$$(cat fields.json)" >patch.json
                  must patch "statefulset/$$set" --type merge --patch-file patch.json
                fi
                must delete "configmap/$$(cat "sets/$$set/journal")" --ignore-not-found --wait=false
              }

              settle() {
                must get "configmap/$$(cat "sets/$$set/journal")" --ignore-not-found \
                  -o 'jsonpath={.data.version}{"\n"}{.data.uid}{"\n"}{.data.managedFields}{"\n"}{.data.statefulSet}'
                [ -s out ] || return 0
                old_uid=$$(line 2 out)
                line 3 out >fields.json
                line '4,$$' out >replacement.json
                if [ "$$(line 1 out)" != 1 ] || [ -z "$$old_uid" ] || [ ! -s replacement.json ]; then
                  stop "ERROR  The journal in ConfigMap $$(cat "sets/$$set/journal") is damaged, or of a later version. Update helm-milvus."
                fi
                echo "StatefulSet $$set: settling the journal of an interrupted change"
                finish theirs
              }

              # Whether the API server sees no change in a JSON patch of immutable fields. An error is neither answer.
              changes_nothing() {
                printf '[%s]' "$$1" >patch.json
                k patch "statefulset/$$set" --dry-run=server --type json --patch-file patch.json && return 0
                grep -Eq 'updates to statefulset spec|immutable|does not match template' err ||
                  must patch "statefulset/$$set" --dry-run=server --type json --patch-file patch.json
                [ ! -s err ]
              }

              write_replacement() {
                line 4 live >live.json
                printf '{"metadata":{"uid":null,"resourceVersion":null,"creationTimestamp":null,"generation":null,
                  "managedFields":null,"annotations":{"helm-milvus/replaces":"%s"}},"status":null,
                  "spec":{"volumeClaimTemplates":%s}}' "$$uid" "$$(cat "sets/$$set/templates")" >patch.json
                must patch --local -f live.json --type merge --patch-file patch.json -o 'jsonpath={@}'
                mv out replacement.json
              }

              # grow k|must CLAIM FROM TO [FLAG]. The test keeps us from lowering a size that someone has raised since.
              grow() {
                path='"path":"/spec/resources/requests/storage"'
                "$$1" patch "persistentvolumeclaim/$$2" --type json $${5:+"$$5"} \
                  -p "[{\"op\":\"test\",$$path,\"value\":\"$$3\"},{\"op\":\"replace\",$$path,\"value\":\"$$4\"}]"
              }

              validate_claims() { # TEMPLATE SIZE
                if [ ! -e claims ]; then
                  # shellcheck disable=SC2016 # a Go template
                  must get persistentvolumeclaims -o 'go-template={{range .items}}{{.metadata.name}} {{
                    if .metadata.deletionTimestamp}}Terminating{{else}}{{.status.phase}}{{end}} {{.spec.resources.requests.storage}} {{
                    with .status.capacity}}{{.storage}}{{else}}0{{end}} ,{{range $$k, $$v := .metadata.labels}}{{$$k}}={{$$v}},{{end}}
              {{end}}'
                  mv out claims
                fi
                # Beyond the running ordinals, a claim with other labels is another StatefulSet's.
                awk -v prefix="$$1-$$set-" -v size="$$2" -v first="$${start:-0}" -v replicas="$$replicas" "$$QUANTITY"'
                  FILENAME != "claims" { count = split($$0, labels, ","); next }
                  { n = substr($$1, length(prefix) + 1) }
                  index($$1, prefix) != 1 || n !~ /^(0|[1-9][0-9]*)$$/ { next }
                  $$5 != "," && (n + 0 < first || n + 0 >= first + replicas) {
                    for (i = 1; i <= count; i++) if (!index($$5, "," labels[i] ",")) next }
                  bytes($$3) < bytes(size) && bytes($$4) < bytes(size) { print $$1, $$2, $$3 }' "sets/$$set/labels" claims >small
                while read -r claim phase from; do
                  if [ "$$phase" != Bound ]; then
                    refuse "$$1: claim $$claim must grow to $$2, but it is $$phase, not Bound." "See why with kubectl describe pvc $$claim."
                  elif grow k "$$claim" "$$from" "$$2" --dry-run=server; then
                    echo "$$claim $$from $$2" >>growth
                  else
                    refuse "$$1: claim $$claim cannot grow from $$from to $$2: $$(cause)" "Keep the size, or check that its StorageClass allows expansion."
                    break
                  fi
                done <small
              }

              validate() {
                look
                [ -n "$$uid" ] || return 0
                templates=/spec/volumeClaimTemplates
                if ! changes_nothing "$$(cat "sets/$$set/fixed")"; then
                  refuse "Its selector, serviceName or podManagementPolicy differs from the live one, and cannot be updated." \
                    "helm milvus preflight names the field. helm milvus upgrade can change podManagementPolicy."
                  return 0
                fi
                if changes_nothing "{\"op\":\"add\",\"path\":\"$$templates\",\"value\":$$(cat "sets/$$set/templates")}"; then return 0; fi

                count=$$(line 2 live | wc -w)
                operations=
                for pair in $$(line 2 live); do
                  if [ ! -e "sets/$$set/$${pair%=*}.size" ]; then
                    refuse "Claim template $${pair%=*} is removed or renamed, so its pods would start without their data." "Keep the template."
                    return 0
                  fi
                  operations="$$operations,{\"op\":\"add\",\"path\":\"$$templates/-\",\"value\":$$(cat "sets/$$set/$${pair%=*}.json")}"
                  for field in metadata spec/resources status; do
                    operations="$$operations,{\"op\":\"copy\",\"from\":\"$$templates/0/$$field\",\"path\":\"$$templates/$$count/$$field\"}"
                  done
                  operations="$$operations,{\"op\":\"remove\",\"path\":\"$$templates/0\"}"
                done
                if [ "$$(find "sets/$$set" -name '*.size' | wc -l)" -gt "$$count" ]; then
                  refuse "A claim template is added, and running pods get a new volume only by restarting." "Use helm milvus upgrade --restart-pods."
                elif ! changes_nothing "$${operations#,}" || [ "$$(legacy_classes "$$(line 4 live)")" != "$$(legacy_classes "$$(cat "sets/$$set/templates")")" ]; then
                  refuse "A claim template's storage class, access mode, volume mode or source changes; existing claims cannot follow." \
                    "Keep it as it was. If the claims already have the new value, use helm milvus upgrade."
                elif [ -n "$$deleting" ]; then
                  refuse "It is being deleted." "Wait until it is gone, and run the same command again."
                elif [ -n "$$finalizers" ]; then
                  refuse "The owner of its finalizer $$finalizers would take a replacement for the end of the application." \
                    "Change its storage through whatever set the finalizer."
                elif [ "$${partition:-0}" -gt 0 ] && [ "$$current" != "$$updated" ]; then
                  refuse "A partitioned rollout is under way, and a replacement would forget which pods to hold back." "Finish or undo the rollout first."
                else
                  for pair in $$(line 2 live); do
                    size=$$(cat "sets/$$set/$${pair%=*}.size")
                    if ! smaller "$$size" "$${pair#*=}"; then
                      validate_claims "$${pair%=*}" "$$size"
                    elif [ "$$KEEP_LARGER" = true ]; then
                      echo "WARNING  StatefulSet $$set: template $${pair%=*} goes from $${pair#*=} to $$size; its claims keep their size"
                    else
                      refuse "$${pair%=*}: $${pair#*=} -> $$size is smaller, and volumes cannot shrink." \
                        "Keep $${pair#*=}, or render with --keep-larger-volumes to change only the template."
                    fi
                  done
                  write_replacement
                  # Admission comes before the check for an existing name.
                  k create -f replacement.json --validate=false --dry-run=server || grep -q AlreadyExists err ||
                    refuse "The cluster would not let it be created again: $$(cause)" "Make the live StatefulSet meet that rule first."
                  line 2 live >"sets/$$set/validated"
                  changed="$$changed $$set"
                fi
              }
              # A class given by annotation is metadata to the API server's comparison.
              legacy_classes() { printf %s "$$1" | grep -o '"volume.beta.kubernetes.io/storage-class":"[^"]*"' | sort; }

              replace() {
                for _ in 1 2 3 4 5 6 7 8; do
                  look
                  if [ "$$(line 2 live)" != "$$(cat "sets/$$set/validated")" ] || [ -n "$$deleting" ] ||
                    { [ "$${partition:-0}" -gt 0 ] && [ "$$current" != "$$updated" ]; }; then
                    stop "ERROR  StatefulSet $$set was changed by someone else meanwhile. Run the same command again."
                  fi
                  old_uid=$$uid
                  write_replacement
                  line 3 live | sed 's/^$$/[{}]/' >fields.json
                  printf '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"%s","labels":{"helm-milvus/journal":"true"}},
                    "data":{"version":"1","uid":"%s","statefulSet":%s,"managedFields":%s}}' \
                    "$$(cat "sets/$$set/journal")" "$$uid" "$$(json_string <replacement.json)" "$$(json_string <fields.json)" >journal.json
                  must apply --server-side --force-conflicts --field-manager helm-milvus --validate=false -f journal.json
                  # The body overrides the query, so Orphan must stand here: without it, pods and claims would go too.
                  printf '{"apiVersion":"v1","kind":"DeleteOptions","propagationPolicy":"Orphan",
                    "preconditions":{"uid":"%s","resourceVersion":"%s"}}' "$$uid" "$$version" >delete.json
                  k delete --raw "/apis/apps/v1/namespaces/$$POD_NAMESPACE/statefulsets/$$set" -f delete.json || true
                  failure=$$(cause)
                  finish ours
                  if [ "$$uid" != "$$old_uid" ]; then
                    echo "StatefulSet $$set: replaced with its new claim templates; its pods kept running"
                    event Normal StorageChanged "\"apiVersion\":\"apps/v1\",\"kind\":\"StatefulSet\",\"name\":\"$$set\",\"uid\":\"$$uid\"" \
                      "Replaced with new claim templates; its pods kept running"
                    return 0
                  fi
                  case $$failure in *Conflict*) ;; *) break ;; esac
                done
                stop "ERROR  StatefulSet $$set could not be replaced, and is as it was: $$failure"
              }

              create_claim() { # [FLAG]
                owner=$$(cat "claim_$$claim/owner")
                if [ "$$owner" = helm ] && ! grep -q meta.helm.sh/release-namespace "claim_$$claim/json"; then
                  must annotate --local -f "claim_$$claim/json" "meta.helm.sh/release-namespace=$$POD_NAMESPACE" -o json
                  mv out "claim_$$claim/json"
                fi
                # The Role can limit creation to a name only for an apply. Its stale resourceVersion spares a claim that exists.
                k apply --server-side --field-manager "$$owner" --validate=false -f "claim_$$claim/json" "$$@" ||
                  grep -Eq 'has been modified|Apply failed with' err || stop "BLOCKED  Claim $$claim cannot be created: $$(cause)"
              }

              sets='' early='' changed='' absent='' names=''
              : >growth
              while [ $$# -gt 0 ]; do
                # A record with no namespace is for the release's, which is where a Job with none runs.
                case $$1 in set | claim) case $$2 in '' | "$$POD_NAMESPACE") here=true ;; *) here=false ;; esac ;; esac
                case $$1/$$here in
                  set/true)
                    set=$$3 sets="$$sets $$3" names="$$names statefulset/$$3 configmap/$$4"
                    mkdir -p "sets/$$set"
                    printf '%s\n' "$$4" >"sets/$$set/journal"
                    printf '%s\n' "StatefulSet $$3 $$5" >"sets/$$set/fingerprint"
                    printf '%s\n' "$$6" >"sets/$$set/templates"
                    printf '%s\n' "$$7" >"sets/$$set/fixed"
                    printf '%s\n' "$$8" >"sets/$$set/labels"
                    ;;
                  template/true)
                    printf '%s\n' "$$3" >"sets/$$set/$$2.size"
                    printf '%s\n' "$$4" >"sets/$$set/$$2.json"
                    ;;
                  claim/true)
                    early="$$early $$3" names="$$names persistentvolumeclaim/$$3"
                    mkdir -p "claim_$$3"
                    printf '%s\n' "$$4" >"claim_$$3/owner"
                    printf '%s\n' "$$5" >"claim_$$3/json"
                    ;;
                esac
                case $$1 in set) shift 8 ;; template) shift 4 ;; *) shift 5 ;; esac
              done

              # One call shows whether there is anything to do. The repeated name makes even one object a list.
              fingerprint='{.spec.serviceName} {.spec.podManagementPolicy} {.spec.selector} {.spec.volumeClaimTemplates}'
              # shellcheck disable=SC2086 # names are valid object names
              must get $$names $${names##* } --ignore-not-found \
                -o "jsonpath={range .items[*]}{.kind} {.metadata.name} $$fingerprint{\"\\n\"}{end}"
              sed 's/"creationTimestamp":null,//g' out >survey
              found() { awk -v kind="$$1" -v name="$$2" '$$1 == kind && $$2 == name { hit = 1 } END { exit !hit }' survey; }

              # A stopped pod has its grace period to put a deleted StatefulSet back.
              trap 'stopping=true' TERM INT
              stopping=false
              : >refusals
              for set in $$sets; do
                if found ConfigMap "$$(cat "sets/$$set/journal")"; then
                  settle
                  validate
                elif found StatefulSet "$$set" && ! grep -Fxqf "sets/$$set/fingerprint" survey; then
                  validate
                fi
              done
              for claim in $$early; do
                found PersistentVolumeClaim "$$claim" || absent="$$absent $$claim"
              done
              for claim in $$absent; do
                [ "$$(cat "claim_$$claim/owner")" != unknown ] || stop "BLOCKED  Claim $$claim must exist before a hook, but no label names the release that will own it.
                Give the name to the post-renderer: --post-renderer-args --release=NAME"
              done
              [ ! -s refusals ] || stop "$$(cat refusals)
              Nothing was changed."
              for claim in $$absent; do create_claim --dry-run=server; done
              [ "$$MODE" != check ] || exit 0

              for claim in $$absent; do
                create_claim
                echo "Claim $$claim: created"
              done
              while read -r claim from size; do
                grow must "$$claim" "$$from" "$$size"
                echo "Claim $$claim: $$from -> $$size"
              done <growth
              for set in $$changed; do
                [ "$$stopping" = false ] || stop "ERROR  The hook was stopped. Run the same command again to finish."
                replace
              done
              [ -n "$$absent$$changed" ] || echo "Nothing to do."
            - prepare
          env:
            - name: MODE
              value: upgrade
            - name: KEEP_LARGER
              value: "false"
            - name: HOME
              value: "/tmp"
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
          image: "docker.io/alpine/kubectl:1.35.2"
          name: prepare
          resources:
            limits:
              cpu: "1"
              memory: "512Mi"
            requests:
              cpu: "100m"
              memory: "128Mi"
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: "/tmp"
              name: tmp
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: db-prepare-6e7d7618
      volumes:
        - emptyDir: {}
          name: tmp
  ttlSecondsAfterFinished: 3600
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    helm.sh/hook: pre-rollback
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"
    helm.sh/hook-output-log-policy: "hook-succeeded,hook-failed"
    helm.sh/hook-weight: "-1"
  labels:
    helm-milvus/hook: prepare
  name: db-prepare-6e7d7618-rollback
spec:
  activeDeadlineSeconds: 900
  backoffLimit: 0
  template:
    metadata:
      annotations:
        linkerd.io/inject: disabled
      labels:
        helm-milvus/hook: prepare
        sidecar.istio.io/inject: "false"
    spec:
      automountServiceAccountToken: true
      containers:
        - args:
            - set
            - ""
            - db
            - helm-milvus-journal-db
            - "db Parallel {\"matchLabels\":{\"app\":\"db\"}} [{\"apiVersion\":\"v1\",\"kind\":\"PersistentVolumeClaim\",\"metadata\":{\"name\":\"data\"},\"spec\":{\"accessModes\":[\"ReadWriteOnce\"],\"resources\":{\"requests\":{\"storage\":\"1Gi\"}},\"volumeMode\":\"Filesystem\"},\"status\":{\"phase\":\"Pending\"}}]"
            - "[{\"apiVersion\":\"v1\",\"kind\":\"PersistentVolumeClaim\",\"metadata\":{\"name\":\"data\"},\"spec\":{\"accessModes\":[\"ReadWriteOnce\"],\"resources\":{\"requests\":{\"storage\":\"1Gi\"}},\"volumeMode\":\"Filesystem\"},\"status\":{\"phase\":\"Pending\"}}]"
            - "{\"op\":\"add\",\"path\":\"/spec/selector\",\"value\":{\"matchLabels\":{\"app\":\"db\"}}},{\"op\":\"add\",\"path\":\"/spec/serviceName\",\"value\":\"db\"},{\"op\":\"add\",\"path\":\"/spec/podManagementPolicy\",\"value\":\"Parallel\"}"
            - "app=db"
            - template
            - data
            - "1Gi"
            - "{\"apiVersion\":\"v1\",\"kind\":\"PersistentVolumeClaim\",\"metadata\":{\"name\":\"data\"},\"spec\":{\"accessModes\":[\"ReadWriteOnce\"],\"resources\":{\"requests\":{\"storage\":\"1Gi\"}},\"volumeMode\":\"Filesystem\"},\"status\":{\"phase\":\"Pending\"}}"
          command:
            - sh
            - "-c"
            - |
              #!/bin/sh
              # The prepare hook of helm-milvus. It needs only BusyBox and kubectl. Its arguments are records:
              #   set NAMESPACE NAME JOURNAL FINGERPRINT TEMPLATES FIXED_FIELDS SELECTOR_LABELS
              #   template NAME SIZE JSON        (of the set before it)
              #   claim NAMESPACE NAME OWNER JSON
              # MODE is upgrade, check (change nothing) or rollback. KEEP_LARGER=true lets a template shrink.
              set -euf
              # A failed pre-rollback hook would lock the release in pending-rollback.
              [ "$$MODE" != rollback ] || trap 'exit 0' EXIT
              work=$$(mktemp -d)
              cd "$$work"

              json_string() { printf '"%s"' "$$(sed 's/[\\"]/\\&/g' | tr '\000-\037' ' ' | sed 's/ *$$//')"; }
              line() { sed -n "$$1p" "$$2"; }

              # Runs kubectl with its output in ./out and ./err. Every write here is safe to repeat.
              k() {
                for pause in 1 2 4 0; do
                  kubectl "$$@" >out 2>err && return 0
                  grep -Eq 'InternalError|Unavailable|Timeout|TooManyRequests|connect|EOF' err || break
                  sleep "$$pause"
                done
                return 1
              }
              # The server may quote whole objects, and those may hold secrets.
              cause() { sed 's/\(Invalid value\): .*/\1/' err | tr '\n' ' ' | cut -c1-600; }

              event() { # TYPE REASON OBJECT MESSAGE
                now=$$(date -u +%Y-%m-%dT%H:%M:%SZ)
                printf '{"apiVersion":"v1","kind":"Event","metadata":{"generateName":"helm-milvus."},"type":"%s",
                  "reason":"%s","involvedObject":{%s,"namespace":"%s"},"message":%s,"source":{"component":"helm-milvus"},
                  "firstTimestamp":"%s","lastTimestamp":"%s"}' \
                  "$$1" "$$2" "$$3" "$$POD_NAMESPACE" "$$(printf %s "$$4" | json_string)" "$$now" "$$now" >event.json
                kubectl create -f event.json >/dev/null 2>&1 || echo "(no Event could be recorded)"
              }
              stop() {
                printf '%s\n' "$$1" >&2
                event Warning PrepareFailed "\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"name\":\"$$POD_NAME\"" "$$1"
                exit 1
              }
              must() { k "$$@" || stop "ERROR  kubectl $$1 failed: $$(cause)
              Run the same command again, or helm milvus recover, to finish."; }
              refuse() { printf 'BLOCKED  StatefulSet %s/%s\n  %s\n  %s\n' "$$POD_NAMESPACE" "$$set" "$$1" "$$2" >>refusals; }

              QUANTITY='function bytes(q,  n, unit, i) {
                match(q, /^[+]?[0-9.]+([eE][-+]?[0-9]+)?/); n = substr(q, 1, RLENGTH) + 0; unit = substr(q, RLENGTH + 1)
                if (unit == "m") return n / 1000
                if (unit != "") for (i = index("KMGTPE", toupper(substr(unit, 1, 1))); i > 0; i--) n *= unit ~ /i/ ? 1024 : 1000
                return n }'
              smaller() { awk "$$QUANTITY"' BEGIN { exit !(bytes(ARGV[1]) < bytes(ARGV[2])) }' "$$1" "$$2"; }

              # Reads the live StatefulSet: its fields into variables; templates, managedFields and JSON into ./live.
              look() {
                fields='{.metadata.uid}|{.metadata.resourceVersion}|{.metadata.deletionTimestamp}'
                fields=$$fields'|{.metadata.annotations.helm-milvus/replaces}|{.spec.replicas}|{.spec.ordinals.start}'
                fields=$$fields'|{.spec.updateStrategy.rollingUpdate.partition}|{.status.currentRevision}/{.metadata.generation}'
                fields=$$fields'|{.status.updateRevision}/{.status.observedGeneration}|{.metadata.finalizers[*]}'
                must get "statefulset/$$set" --ignore-not-found -o "jsonpath=$$fields"'
              {range .spec.volumeClaimTemplates[*]}{.metadata.name}={.spec.resources.requests.storage} {end}
              {.metadata.managedFields}
              {@}'
                echo >>out
                mv out live
                IFS='|' read -r uid version deleting replaces replicas start partition current updated finalizers <live
              }

              # Whether the journal's StatefulSet is still wanted. It never comes back with fewer replicas than it has
              # pods, because scaling down can delete claims.
              has_orphans() {
                must patch --local -f replacement.json --type merge -p '{}' -o 'jsonpath={.spec.replicas} {.spec.ordinals.start}{"\n"}'
                read -r replicas start <out
                must get pods -o 'jsonpath={range .items[*]}{.metadata.name} {.metadata.deletionTimestamp}{.metadata.ownerReferences[*].uid}{"\n"}{end}'
                last=$$(awk -v prefix="$$set-" 'NF == 1 && index($$1, prefix) == 1 { print substr($$1, length(prefix) + 1) }' out |
                  grep -Ex '0|[1-9][0-9]*' | sort -n | tail -n 1)
                if [ -n "$$last" ] && [ "$$last" -ge $$(($${start:-0} + replicas)) ]; then
                  must patch --local -f replacement.json --type merge -p "{\"spec\":{\"replicas\":$$((last + 1 - $${start:-0}))}}" -o json
                  mv out replacement.json
                fi
                [ -n "$$last" ] || [ "$$replicas" = 0 ]
              }

              # Ends the change that old_uid, ./replacement.json and ./fields.json describe. $$1 is "ours" if this run began it.
              finish() {
                deadline=$$(($$(date +%s) + 120))
                while look && [ "$$uid" = "$$old_uid" ] && [ -n "$$deleting" ]; do
                  [ "$$(date +%s)" -lt "$$deadline" ] || stop "ERROR  StatefulSet $$set is still terminating; a finalizer holds it.
              When it is gone, run the same command again, or helm milvus recover."
                  sleep 0.1
                done
                if [ -z "$$uid" ] && { [ "$$1" = ours ] || has_orphans; }; then
                  k create -f replacement.json --validate=false || grep -q AlreadyExists err || must create -f replacement.json --validate=false
                  look
                fi
                if [ "$$replaces" = "$$old_uid" ]; then
                  printf '{"metadata":{"uid":"%s","managedFields":%s,"annotations":{"helm-milvus/replaces":null}}}' \
                    "$$uid" "$$(cat fields.json)" >patch.json
                  must patch "statefulset/$$set" --type merge --patch-file patch.json
                fi
                must delete "configmap/$$(cat "sets/$$set/journal")" --ignore-not-found --wait=false
              }

              settle() {
                must get "configmap/$$(cat "sets/$$set/journal")" --ignore-not-found \
                  -o 'jsonpath={.data.version}{"\n"}{.data.uid}{"\n"}{.data.managedFields}{"\n"}{.data.statefulSet}'
                [ -s out ] || return 0
                old_uid=$$(line 2 out)
                line 3 out >fields.json
                line '4,$$' out >replacement.json
                if [ "$$(line 1 out)" != 1 ] || [ -z "$$old_uid" ] || [ ! -s replacement.json ]; then
                  stop "ERROR  The journal in ConfigMap $$(cat "sets/$$set/journal") is damaged, or of a later version. Update helm-milvus."
                fi
                echo "StatefulSet $$set: settling the journal of an interrupted change"
                finish theirs
              }

              # Whether the API server sees no change in a JSON patch of immutable fields. An error is neither answer.
              changes_nothing() {
                printf '[%s]' "$$1" >patch.json
                k patch "statefulset/$$set" --dry-run=server --type json --patch-file patch.json && return 0
                grep -Eq 'updates to statefulset spec|immutable|does not match template' err ||
                  must patch "statefulset/$$set" --dry-run=server --type json --patch-file patch.json
                [ ! -s err ]
              }

              write_replacement() {
                line 4 live >live.json
                printf '{"metadata":{"uid":null,"resourceVersion":null,"creationTimestamp":null,"generation":null,
                  "managedFields":null,"annotations":{"helm-milvus/replaces":"%s"}},"status":null,
                  "spec":{"volumeClaimTemplates":%s}}' "$$uid" "$$(cat "sets/$$set/templates")" >patch.json
                must patch --local -f live.json --type merge --patch-file patch.json -o 'jsonpath={@}'
                mv out replacement.json
              }

              # grow k|must CLAIM FROM TO [FLAG]. The test keeps us from lowering a size that someone has raised since.
              grow() {
                path='"path":"/spec/resources/requests/storage"'
                "$$1" patch "persistentvolumeclaim/$$2" --type json $${5:+"$$5"} \
                  -p "[{\"op\":\"test\",$$path,\"value\":\"$$3\"},{\"op\":\"replace\",$$path,\"value\":\"$$4\"}]"
              }

              validate_claims() { # TEMPLATE SIZE
                if [ ! -e claims ]; then
                  # shellcheck disable=SC2016 # a Go template
                  must get persistentvolumeclaims -o 'go-template={{range .items}}{{.metadata.name}} {{
                    if .metadata.deletionTimestamp}}Terminating{{else}}{{.status.phase}}{{end}} {{.spec.resources.requests.storage}} {{
                    with .status.capacity}}{{.storage}}{{else}}0{{end}} ,{{range $$k, $$v := .metadata.labels}}{{$$k}}={{$$v}},{{end}}
              {{end}}'
                  mv out claims
                fi
                # Beyond the running ordinals, a claim with other labels is another StatefulSet's.
                awk -v prefix="$$1-$$set-" -v size="$$2" -v first="$${start:-0}" -v replicas="$$replicas" "$$QUANTITY"'
                  FILENAME != "claims" { count = split($$0, labels, ","); next }
                  { n = substr($$1, length(prefix) + 1) }
                  index($$1, prefix) != 1 || n !~ /^(0|[1-9][0-9]*)$$/ { next }
                  $$5 != "," && (n + 0 < first || n + 0 >= first + replicas) {
                    for (i = 1; i <= count; i++) if (!index($$5, "," labels[i] ",")) next }
                  bytes($$3) < bytes(size) && bytes($$4) < bytes(size) { print $$1, $$2, $$3 }' "sets/$$set/labels" claims >small
                while read -r claim phase from; do
                  if [ "$$phase" != Bound ]; then
                    refuse "$$1: claim $$claim must grow to $$2, but it is $$phase, not Bound." "See why with kubectl describe pvc $$claim."
                  elif grow k "$$claim" "$$from" "$$2" --dry-run=server; then
                    echo "$$claim $$from $$2" >>growth
                  else
                    refuse "$$1: claim $$claim cannot grow from $$from to $$2: $$(cause)" "Keep the size, or check that its StorageClass allows expansion."
                    break
                  fi
                done <small
              }

              validate() {
                look
                [ -n "$$uid" ] || return 0
                templates=/spec/volumeClaimTemplates
                if ! changes_nothing "$$(cat "sets/$$set/fixed")"; then
                  refuse "Its selector, serviceName or podManagementPolicy differs from the live one, and cannot be updated." \
                    "helm milvus preflight names the field. helm milvus upgrade can change podManagementPolicy."
                  return 0
                fi
                if changes_nothing "{\"op\":\"add\",\"path\":\"$$templates\",\"value\":$$(cat "sets/$$set/templates")}"; then return 0; fi

                count=$$(line 2 live | wc -w)
                operations=
                for pair in $$(line 2 live); do
                  if [ ! -e "sets/$$set/$${pair%=*}.size" ]; then
                    refuse "Claim template $${pair%=*} is removed or renamed, so its pods would start without their data." "Keep the template."
                    return 0
                  fi
                  operations="$$operations,{\"op\":\"add\",\"path\":\"$$templates/-\",\"value\":$$(cat "sets/$$set/$${pair%=*}.json")}"
                  for field in metadata spec/resources status; do
                    operations="$$operations,{\"op\":\"copy\",\"from\":\"$$templates/0/$$field\",\"path\":\"$$templates/$$count/$$field\"}"
                  done
                  operations="$$operations,{\"op\":\"remove\",\"path\":\"$$templates/0\"}"
                done
                if [ "$$(find "sets/$$set" -name '*.size' | wc -l)" -gt "$$count" ]; then
                  refuse "A claim template is added, and running pods get a new volume only by restarting." "Use helm milvus upgrade --restart-pods."
                elif ! changes_nothing "$${operations#,}" || [ "$$(legacy_classes "$$(line 4 live)")" != "$$(legacy_classes "$$(cat "sets/$$set/templates")")" ]; then
                  refuse "A claim template's storage class, access mode, volume mode or source changes; existing claims cannot follow." \
                    "Keep it as it was. If the claims already have the new value, use helm milvus upgrade."
                elif [ -n "$$deleting" ]; then
                  refuse "It is being deleted." "Wait until it is gone, and run the same command again."
                elif [ -n "$$finalizers" ]; then
                  refuse "The owner of its finalizer $$finalizers would take a replacement for the end of the application." \
                    "Change its storage through whatever set the finalizer."
                elif [ "$${partition:-0}" -gt 0 ] && [ "$$current" != "$$updated" ]; then
                  refuse "A partitioned rollout is under way, and a replacement would forget which pods to hold back." "Finish or undo the rollout first."
                else
                  for pair in $$(line 2 live); do
                    size=$$(cat "sets/$$set/$${pair%=*}.size")
                    if ! smaller "$$size" "$${pair#*=}"; then
                      validate_claims "$${pair%=*}" "$$size"
                    elif [ "$$KEEP_LARGER" = true ]; then
                      echo "WARNING  StatefulSet $$set: template $${pair%=*} goes from $${pair#*=} to $$size; its claims keep their size"
                    else
                      refuse "$${pair%=*}: $${pair#*=} -> $$size is smaller, and volumes cannot shrink." \
                        "Keep $${pair#*=}, or render with --keep-larger-volumes to change only the template."
                    fi
                  done
                  write_replacement
                  # Admission comes before the check for an existing name.
                  k create -f replacement.json --validate=false --dry-run=server || grep -q AlreadyExists err ||
                    refuse "The cluster would not let it be created again: $$(cause)" "Make the live StatefulSet meet that rule first."
                  line 2 live >"sets/$$set/validated"
                  changed="$$changed $$set"
                fi
              }
              # A class given by annotation is metadata to the API server's comparison.
              legacy_classes() { printf %s "$$1" | grep -o '"volume.beta.kubernetes.io/storage-class":"[^"]*"' | sort; }

              replace() {
                for _ in 1 2 3 4 5 6 7 8; do
                  look
                  if [ "$$(line 2 live)" != "$$(cat "sets/$$set/validated")" ] || [ -n "$$deleting" ] ||
                    { [ "$${partition:-0}" -gt 0 ] && [ "$$current" != "$$updated" ]; }; then
                    stop "ERROR  StatefulSet $$set was changed by someone else meanwhile. Run the same command again."
                  fi
                  old_uid=$$uid
                  write_replacement
                  line 3 live | sed 's/^$$/[{}]/' >fields.json
                  printf '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"%s","labels":{"helm-milvus/journal":"true"}},
                    "data":{"version":"1","uid":"%s","statefulSet":%s,"managedFields":%s}}' \
                    "$$(cat "sets/$$set/journal")" "$$uid" "$$(json_string <replacement.json)" "$$(json_string <fields.json)" >journal.json
                  must apply --server-side --force-conflicts --field-manager helm-milvus --validate=false -f journal.json
                  # The body overrides the query, so Orphan must stand here: without it, pods and claims would go too.
                  printf '{"apiVersion":"v1","kind":"DeleteOptions","propagationPolicy":"Orphan",
                    "preconditions":{"uid":"%s","resourceVersion":"%s"}}' "$$uid" "$$version" >delete.json
                  k delete --raw "/apis/apps/v1/namespaces/$$POD_NAMESPACE/statefulsets/$$set" -f delete.json || true
                  failure=$$(cause)
                  finish ours
                  if [ "$$uid" != "$$old_uid" ]; then
                    echo "StatefulSet $$set: replaced with its new claim templates; its pods kept running"
                    event Normal StorageChanged "\"apiVersion\":\"apps/v1\",\"kind\":\"StatefulSet\",\"name\":\"$$set\",\"uid\":\"$$uid\"" \
                      "Replaced with new claim templates; its pods kept running"
                    return 0
                  fi
                  case $$failure in *Conflict*) ;; *) break ;; esac
                done
                stop "ERROR  StatefulSet $$set could not be replaced, and is as it was: $$failure"
              }

              create_claim() { # [FLAG]
                owner=$$(cat "claim_$$claim/owner")
                if [ "$$owner" = helm ] && ! grep -q meta.helm.sh/release-namespace "claim_$$claim/json"; then
                  must annotate --local -f "claim_$$claim/json" "meta.helm.sh/release-namespace=$$POD_NAMESPACE" -o json
                  mv out "claim_$$claim/json"
                fi
                # The Role can limit creation to a name only for an apply. Its stale resourceVersion spares a claim that exists.
                k apply --server-side --field-manager "$$owner" --validate=false -f "claim_$$claim/json" "$$@" ||
                  grep -Eq 'has been modified|Apply failed with' err || stop "BLOCKED  Claim $$claim cannot be created: $$(cause)"
              }

              sets='' early='' changed='' absent='' names=''
              : >growth
              while [ $$# -gt 0 ]; do
                # A record with no namespace is for the release's, which is where a Job with none runs.
                case $$1 in set | claim) case $$2 in '' | "$$POD_NAMESPACE") here=true ;; *) here=false ;; esac ;; esac
                case $$1/$$here in
                  set/true)
                    set=$$3 sets="$$sets $$3" names="$$names statefulset/$$3 configmap/$$4"
                    mkdir -p "sets/$$set"
                    printf '%s\n' "$$4" >"sets/$$set/journal"
                    printf '%s\n' "StatefulSet $$3 $$5" >"sets/$$set/fingerprint"
                    printf '%s\n' "$$6" >"sets/$$set/templates"
                    printf '%s\n' "$$7" >"sets/$$set/fixed"
                    printf '%s\n' "$$8" >"sets/$$set/labels"
                    ;;
                  template/true)
                    printf '%s\n' "$$3" >"sets/$$set/$$2.size"
                    printf '%s\n' "$$4" >"sets/$$set/$$2.json"
                    ;;
                  claim/true)
                    early="$$early $$3" names="$$names persistentvolumeclaim/$$3"
                    mkdir -p "claim_$$3"
                    printf '%s\n' "$$4" >"claim_$$3/owner"
                    printf '%s\n' "$$5" >"claim_$$3/json"
                    ;;
                esac
                case $$1 in set) shift 8 ;; template) shift 4 ;; *) shift 5 ;; esac
              done

              # One call shows whether there is anything to do. The repeated name makes even one object a list.
              fingerprint='{.spec.serviceName} {.spec.podManagementPolicy} {.spec.selector} {.spec.volumeClaimTemplates}'
              # shellcheck disable=SC2086 # names are valid object names
              must get $$names $${names##* } --ignore-not-found \
                -o "jsonpath={range .items[*]}{.kind} {.metadata.name} $$fingerprint{\"\\n\"}{end}"
              sed 's/"creationTimestamp":null,//g' out >survey
              found() { awk -v kind="$$1" -v name="$$2" '$$1 == kind && $$2 == name { hit = 1 } END { exit !hit }' survey; }

              # A stopped pod has its grace period to put a deleted StatefulSet back.
              trap 'stopping=true' TERM INT
              stopping=false
              : >refusals
              for set in $$sets; do
                if found ConfigMap "$$(cat "sets/$$set/journal")"; then
                  settle
                  validate
                elif found StatefulSet "$$set" && ! grep -Fxqf "sets/$$set/fingerprint" survey; then
                  validate
                fi
              done
              for claim in $$early; do
                found PersistentVolumeClaim "$$claim" || absent="$$absent $$claim"
              done
              for claim in $$absent; do
                [ "$$(cat "claim_$$claim/owner")" != unknown ] || stop "BLOCKED  Claim $$claim must exist before a hook, but no label names the release that will own it.
                Give the name to the post-renderer: --post-renderer-args --release=NAME"
              done
              [ ! -s refusals ] || stop "$$(cat refusals)
              Nothing was changed."
              for claim in $$absent; do create_claim --dry-run=server; done
              [ "$$MODE" != check ] || exit 0

              for claim in $$absent; do
                create_claim
                echo "Claim $$claim: created"
              done
              while read -r claim from size; do
                grow must "$$claim" "$$from" "$$size"
                echo "Claim $$claim: $$from -> $$size"
              done <growth
              for set in $$changed; do
                [ "$$stopping" = false ] || stop "ERROR  The hook was stopped. Run the same command again to finish."
                replace
              done
              [ -n "$$absent$$changed" ] || echo "Nothing to do."
            - prepare
          env:
            - name: MODE
              value: rollback
            - name: KEEP_LARGER
              value: "true"
            - name: HOME
              value: "/tmp"
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
          image: "docker.io/alpine/kubectl:1.35.2"
          name: prepare
          resources:
            limits:
              cpu: "1"
              memory: "512Mi"
            requests:
              cpu: "100m"
              memory: "128Mi"
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: "/tmp"
              name: tmp
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: db-prepare-6e7d7618
      volumes:
        - emptyDir: {}
          name: tmp
  ttlSecondsAfterFinished: 3600
