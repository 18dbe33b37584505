# This part of the shell hook runs the phases: recover, validate, grow and replace. Each phase ends in every target
# namespace (a "target") before the next begins in any.

MOVE_JOURNAL='^ConfigMap helm-milvus-move-'
found() { awk -v kind="$1" -v name="$2" '$1 == kind && $2 == name { hit = 1 } END { exit !hit }' survey; }

# A ServiceAccount of the user's own may lack the permission to read some journals of moves. kubectl prints those
# that it could read even then.
read_survey() {
  line='{.kind} {.metadata.name} {.spec.serviceName} {.spec.podManagementPolicy} {.spec.selector} {.spec.volumeClaimTemplates}'
  # shellcheck disable=SC2086 # names are valid object names
  if get_each "$line" $names $moves; then return 0; fi
  lacks_permission || return 1
  grep "$MOVE_JOURNAL" out >readable || true
  : >out
  # shellcheck disable=SC2086 # names are valid object names
  [ -z "$names" ] || get_each "$line" $names || return 1
  cat readable >>out
  echo "(this ServiceAccount has no RBAC permission to look for a move in progress)"
}

# Opens a target, and recovers its interrupted replacements. One request shows whether there is anything to do.
survey_target() {
  open_target "$@"
  : >survey
  [ -n "$names$moves" ] || return 0
  if ! read_survey; then
    require_verdict
    mv err "$work/denied"
    return 0
  fi
  sed 's/"creationTimestamp":null,//g' out >survey
  for set in $sets; do
    if found ConfigMap "$(cat "sets/$set/journal")"; then recover; fi
  done
  # In another namespace FINISH_ROLE has no owner, and an earlier pod may have left it.
  [ -z "$sets" ] || [ "$namespace" = "$POD_NAMESPACE" ] || elsewhere="$elsewhere $namespace"
}

# The release's namespace is none that the manifests name, or Helm's timeout has ended and its Roles are gone.
survey_release_elsewhere() {
  read_noted_namespaces
  # shellcheck disable=SC2086 # valid names
  find_release $noted
  if [ -n "$release_namespace" ]; then
    survey_target "$release_namespace" -
  elif [ "$MODE" != install ]; then
    # Even so, an earlier pod's journal there must be recovered.
    for release_namespace in $noted; do survey_target "$release_namespace" -; done
    is_lost=true
  fi
}

# Helm would create a PVC that a move has temporarily deleted, so this also stops a rollback.
refuse_during_move() {
  grep -q "$MOVE_JOURNAL" survey || return 0
  stops_rollback=true
  stop "BLOCKED  A move of volumes is under way, or was interrupted. helm milvus status says how to finish it.
Nothing was changed."
}

validate_target() {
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
    [ "$(cat "claim_$claim/owner")" != unknown ] || stop "BLOCKED  PVC $claim must exist before a hook, but no label names the release that will own it.
  Give the name to the post-renderer: --post-renderer-args --release=NAME"
  done
  cat refusals >>"$work/refusals"
  [ -z "$changed" ] || will_replace=true
}

try_claims() { for claim in $absent; do create_claim --dry-run=server; done; }

ready_target() {
  # A later pod finds its way to any other target through its own.
  if [ -n "$changed" ] || [ "$will_replace/$namespace" = "true/$POD_NAMESPACE" ]; then outlast_helm || failed apply; fi
  [ -n "$changed" ] || return 0
  set=${changed##* }
  require_controllers
}

name_target() { [ -z "$elsewhere" ] || [ -z "$absent$changed" ] || echo "In namespace $namespace:"; }

grow_target() {
  name_target
  for claim in $absent; do
    create_claim
    echo "PVC $claim: created"
  done
  while read -r claim from size; do
    grow "$claim" "$from" "$size" || failed patch
    echo "PVC $claim: $from -> $size"
  done <growth
}

replace_at_target() {
  name_target
  for set in $changed; do replace; done
  [ -z "$absent$changed" ] || is_idle=false
}

# Every journal is recovered before anything else can stop the script.
is_lost=false will_replace=false
if [ -z "${RELEASE_ROLE:-}" ]; then
  # A Job with no namespace runs in the release's, and only such a Job has records with none.
  release_namespace=$POD_NAMESPACE
  survey_target "$POD_NAMESPACE" "$POD_NAMESPACE"
else
  release_namespace='' own_sets=''
  # shellcheck disable=SC2086 # valid names
  find_release $NAMESPACES
  for place in $NAMESPACES; do
    survey_target "$place" "$place"
    [ "$place" != "$POD_NAMESPACE" ] || own_sets=$sets
  done
  [ -n "$release_namespace" ] || survey_release_elsewhere
fi
at_each_target refuse_during_move
if [ -e "$work/denied" ]; then mv "$work/denied" err && failed get; fi
way_out="Give it to the post-renderer: --post-renderer-args --release-namespace=NAMESPACE"
[ "$MODE" != rollback ] || way_out="If their volumeClaimTemplates differ, use helm milvus rollback."
[ "$is_lost" = false ] || stop "BLOCKED  Some StatefulSets or PVCs name no namespace, and nothing of the release in $POD_NAMESPACE shows which one they are in.
  $way_out
Nothing was changed."
at_each_target validate_target
[ ! -s "$work/refusals" ] || stop "$(cat "$work/refusals")
Nothing was changed."
at_each_target try_claims
[ "$MODE" != check ] || exit 0

at_each_target ready_target
[ "$stopping" = false ] || stop "ERROR  The hook was stopped. Nothing was changed."
is_idle=true
at_each_target grow_target
at_each_target replace_at_target
[ "$is_idle" = false ] || echo "Nothing to do."
