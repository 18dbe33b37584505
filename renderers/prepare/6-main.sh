# The arguments are records, one field each:
#   set NAMESPACE NAME JOURNAL FINGERPRINT TEMPLATES FIXED_FIELDS SELECTOR_LABELS FACTS
#       where FACTS is: its replicas or "unset", its whenScaled and whenDeleted, and whether a chart's hook deletes it
#   template NAME SIZE JSON        (of the set before it)
#   claim NAMESPACE NAME OWNER JSON
#   size NAMESPACE NAME SIZE MAY_BE_LARGER   (of a PVC that the sync will apply)
# Many come as "packed DATA" instead, which is those fields as lines, in gzip and base64.
if [ "$1" = packed ]; then printf %s "$2" | base64 -d | gunzip; else printf '%s\n' "$@"; fi >records

# store FILE...: the next fields go into these files, if the record is for this namespace.
store() {
  for file; do
    IFS= read -r field
    [ "$here" = false ] || printf '%s\n' "$field" >"$file"
  done
}

sets='' early='' sized='' changed='' absent='' names='' moves=''
while read -r record; do
  if [ "$record" != template ]; then
    read -r namespace
    # A record with no namespace is for the release's, which is where a Job with none runs.
    case $namespace in '' | "$POD_NAMESPACE") here=true ;; *) here=false ;; esac
  fi
  read -r name
  case $record in
    set)
      set=$name
      mkdir -p "sets/$set"
      store "sets/$set/journal" "sets/$set/fingerprint" "sets/$set/templates" "sets/$set/fixed" "sets/$set/labels" "sets/$set/facts"
      [ "$here" = false ] || sets="$sets $set" names="$names statefulset/$set configmap/$(cat "sets/$set/journal")"
      [ "$here" = false ] || moves="$moves configmap/$(sed s/-journal-/-move-/ "sets/$set/journal")"
      ;;
    template) store "sets/$set/$name.size" "sets/$set/$name.json" ;;
    claim)
      mkdir -p "claim_$name"
      store "claim_$name/owner" "claim_$name/json"
      [ "$here" = false ] || early="$early $name" names="$names persistentvolumeclaim/$name" moves="$moves configmap/helm-milvus-move-pvc.$name"
      ;;
    size)
      store "size_$name" "larger_$name"
      [ "$here" = false ] || sized="$sized $name" names="$names persistentvolumeclaim/$name" moves="$moves configmap/helm-milvus-move-pvc.$name"
      ;;
  esac
done <records

# One call shows whether there is anything to do. It names two objects at least, so that it gets a list.
fingerprint='{.spec.serviceName} {.spec.podManagementPolicy} {.spec.selector} {.spec.volumeClaimTemplates}'
survey() { k get "$@" --ignore-not-found -o "jsonpath={range .items[*]}{.kind} {.metadata.name} $fingerprint{\"\\n\"}{end}"; }
# An account of the user's own may have just the rights that were needed before there were moves.
# shellcheck disable=SC2086 # names are valid object names
if ! survey $names $moves && ! { lacks_right && survey $names ${names##* } && echo "(this account may not look for a move in progress)"; }; then
  # An earlier pod may have left a journal, so Helm must not go on. Without the right to read, a retry cannot help.
  grep -Eq "$VERDICT" err || unsettled=true
  failed get
fi
sed 's/"creationTimestamp":null,//g' out >survey
found() { awk -v kind="$1" -v name="$2" '$1 == kind && $2 == name { hit = 1 } END { exit !hit }' survey; }

# Every journal is settled before anything else can stop the script.
for set in $sets; do
  if found ConfigMap "$(cat "sets/$set/journal")"; then settle; fi
done
if grep -q '^ConfigMap helm-milvus-move-' survey; then
  stop "BLOCKED  A move of volumes is under way, or was interrupted. helm milvus status says how to finish it.
Nothing was changed."
fi
rm -f claims
: >growth
: >refusals
for set in $sets; do
  if found ConfigMap "$(cat "sets/$set/journal")" ||
    { found StatefulSet "$set" && ! grep -Fxq "StatefulSet $set $(cat "sets/$set/fingerprint")" survey; }; then
    validate
  fi
done
validate_claim_sizes
for claim in $early; do
  found PersistentVolumeClaim "$claim" || absent="$absent $claim"
done
for claim in $absent; do
  [ "$(cat "claim_$claim/owner")" != unknown ] || stop "BLOCKED  Claim $claim must exist before a hook, but no label names the release that will own it.
  Give the name to the post-renderer: --post-renderer-args --release=NAME"
done
[ ! -s refusals ] || stop "$(cat refusals)
Nothing was changed."
for claim in $absent; do create_claim --dry-run=server; done
[ "$MODE" != check ] || exit 0

if [ -n "$changed" ]; then
  outlast_helm || failed apply
  set=${changed##* }
  require_controllers
fi
[ "$stopping" = false ] || stop "ERROR  The hook was stopped. Nothing was changed."
for claim in $absent; do
  create_claim
  echo "PVC $claim: created"
done
while read -r claim from size; do
  grow "$claim" "$from" "$size" || failed patch
  echo "PVC $claim: $from -> $size"
done <growth
for set in $changed; do replace; done
[ -n "$absent$changed" ] || echo "Nothing to do."
