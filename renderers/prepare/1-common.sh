#!/bin/sh
# The shell hook is the files of this folder, joined. It grows PVCs and replaces StatefulSets before new manifests are
# applied, and needs only BusyBox and kubectl. This part has the exit handling and the helpers around kubectl.
#   MODE          upgrade, install, check (change nothing) or rollback
#   KEEP_LARGER   true lets a volumeClaimTemplate shrink
#   BY_HELM       true if Helm runs it, and not a GitOps controller
#   FINISH_ROLE   if set, Helm deletes the Role of the ServiceAccount ACCOUNT when its timeout ends
#   RELEASE_ROLE  if set, this pod serves all of NAMESPACES, and the release's, which is the one with this Role
#   DEPLOYMENTS   with RELEASE_ROLE, the release's Deployments in this pod's namespace
# Exit code 1 fails the Job. After any other failure, another pod follows.
set -euf
unrecovered=false stops_rollback=false elsewhere=
leave() {
  code=$?
  [ "$unrecovered" = false ] || exit 75
  for namespace in $elsewhere; do k delete "role/$FINISH_ROLE" --wait=false --ignore-not-found || true; done
  # A failed pre-rollback hook would lock the release in pending-rollback, which is better only than losing data.
  [ "$MODE" != rollback ] || [ "$stops_rollback" = true ] || exit 0
  exit $((code != 0))
}
trap leave EXIT
# A stopped pod has its grace period to create a deleted StatefulSet again.
stopping=false
trap 'stopping=true' TERM INT
work=$(mktemp -d)
cd "$work"
namespace=$POD_NAMESPACE

now() { date +%s; }
line() { sed -n "$1p" "$2"; }
json_string() { printf '"%s"' "$(sed 's/[\\"]/\\&/g' | tr '\000-\037' ' ' | sed 's/ *$//')"; }
json_list() { printf '"%s",' "$@" | sed 's/.*/[&]/; s/,]$/]/'; }

# Runs kubectl in $namespace with its output in ./out and ./err, and repeats it for $patience seconds until the
# server has given a definite answer. Every write here is safe to repeat.
patience=30
VERDICT='^Error from server \((Forbidden|NotFound|Conflict|AlreadyExists|BadRequest|Invalid|Unauthorized|RequestEntityTooLarge)\)'
VERDICT=$VERDICT'|^The .* is invalid|^error: You must be logged in|Apply failed with|has been modified|denied the request'
k() {
  give_up_at=
  until kubectl --namespace="$namespace" "$@" >out 2>err; do
    give_up_at=${give_up_at:-$(($(now) + patience))}
    if grep -Eq "$VERDICT" err || [ "$(now)" -ge "$give_up_at" ]; then return 1; fi
    sleep 1
  done
}
lacks_permission() { grep -Eq 'User ".*" cannot ' err; }
# The server may quote whole objects, and those may hold secrets.
cause() { sed 's/\(Invalid value\): .*/\1/' err | tr '\n' ' ' | cut -c1-600; }

event() { # TYPE REASON OBJECT MESSAGE
  time=$(date -u +%Y-%m-%dT%H:%M:%SZ)
  printf '{"apiVersion":"v1","kind":"Event","metadata":{"generateName":"helm-milvus."},"type":"%s",
    "reason":"%s","involvedObject":{%s,"namespace":"%s"},"message":%s,"source":{"component":"helm-milvus"},
    "firstTimestamp":"%s","lastTimestamp":"%s"}' \
    "$1" "$2" "$3" "$namespace" "$(printf %s "$4" | json_string)" "$time" "$time" >event.json
  kubectl --namespace="$namespace" create -f event.json --validate=false >/dev/null 2>&1 || echo "(no Event could be recorded)"
}
stop() {
  printf '%s\n' "$1" >&2
  namespace=$POD_NAMESPACE
  event Warning PrepareFailed "\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"name\":\"$POD_NAME\"" "$1"
  exit 1
}
failed() {
  remedy="Run the same command again, or helm milvus recover, to finish."
  [ -n "$FINISH_ROLE" ] || ! lacks_permission || remedy="Give ServiceAccount $ACCOUNT that RBAC permission; the edit role has all that the hook needs."
  stop "ERROR  kubectl $1 failed: $(cause)
$remedy"
}
must() { k "$@" || failed "$1"; }

# get_each JSONPATH KIND/NAME...: a line in ./out for each object that exists. Given as arguments, all but the first
# ten of a kind would wait a fifth of a second each for kubectl's rate limit.
get_each() {
  shown=$1
  shift
  for each; do
    case $each in StatefulSet/* | Deployment/*) group=apps/ ;; Role/*) group=$RBAC/ ;; *) group= ;; esac
    printf '{"apiVersion":"%sv1","kind":"%s","metadata":{"name":"%s"}}\n' "$group" "${each%/*}" "${each#*/}"
  done >wanted.json
  : >empty.json # from a single file, a single object would not come as a list
  k get -f wanted.json -f empty.json --ignore-not-found -o "jsonpath={range .items[*]}$shown{\"\\n\"}{end}"
}

apply() { k apply --server-side --force-conflicts --field-manager helm-milvus --validate=false "$@"; }
create() { k create --field-manager helm-milvus --validate=false "$@"; }
patch_set() { k patch "statefulset/$set" --field-manager helm-milvus --patch-file patch.json "$@"; }
# remove PATH FIELDS. The body overrides the query, so Orphan and dryRun must stand among the fields.
remove() {
  printf '{"apiVersion":"v1","kind":"DeleteOptions",%s}' "$2" >delete.json
  k delete --raw "$1" -f delete.json
}
set_path() { echo "/apis/apps/v1/namespaces/$namespace/statefulsets/$set"; }
journal_path() { echo "/api/v1/namespaces/$namespace/configmaps/$(cat "sets/$set/journal")"; }
RBAC=rbac.authorization.k8s.io
ORPHAN='"propagationPolicy":"Orphan"'

QUANTITY='function bytes(q,  n, unit, i) {
  match(q, /^[+]?[0-9.]+([eE][-+]?[0-9]+)?/); n = substr(q, 1, RLENGTH) + 0; unit = substr(q, RLENGTH + 1)
  if (unit == "m") return n / 1000
  if (unit != "") for (i = index("KMGTPE", toupper(substr(unit, 1, 1))); i > 0; i--) n *= unit ~ /i/ ? 1024 : 1000
  return n }'
smaller() { awk "$QUANTITY"' BEGIN { exit !(bytes(ARGV[1]) < bytes(ARGV[2])) }' "$1" "$2"; }

# Reads the live StatefulSet $set: some fields into variables, and into the lines of ./live
#   2 its templates as NAME=SIZE   3 all that others could change, but its status   4 its JSON
#   5 what makes its pods restart  6 and on, the entries of managedFields
IDENTITY='{.metadata.uid} {.metadata.generation} {.metadata.labels} {.metadata.annotations} {.metadata.finalizers}'
POD_SPEC='{.spec.template} {.spec.updateStrategy}'
look() {
  fields='{.metadata.uid}|{.metadata.resourceVersion}|{.metadata.deletionTimestamp}'
  fields=$fields'|{.metadata.annotations.helm-milvus/replaces}|{.spec.replicas}|{.spec.ordinals.start}'
  fields=$fields'|{.spec.updateStrategy.rollingUpdate.partition}|{.status.currentRevision}|{.status.updateRevision}'
  fields=$fields'|{.metadata.generation}|{.status.observedGeneration}|{.status.readyReplicas}'
  fields=$fields'|{.spec.persistentVolumeClaimRetentionPolicy.whenDeleted}'
  fields=$fields'|{.spec.persistentVolumeClaimRetentionPolicy.whenScaled}|{.metadata.finalizers[*]}'
  must get "statefulset/$set" --ignore-not-found -o "jsonpath=$fields"'
{range .spec.volumeClaimTemplates[*]}{.metadata.name}={.spec.resources.requests.storage} {end}
'"$IDENTITY"'
{@}
'"$POD_SPEC"'{range .metadata.managedFields[*]}{"\n"}{@}{end}'
  echo >>out
  mv out live
  IFS='|' read -r uid version deleting replaces replicas start partition current updated generation observed \
    ready when_deleted when_scaled finalizers <live
}
