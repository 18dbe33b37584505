# This part of the shell hook validates the change of each StatefulSet and PVC with dry runs. Nothing here writes.

refuse() { printf 'BLOCKED  StatefulSet %s/%s\n  %s\n  %s\n' "$namespace" "$set" "$1" "$2" >>refusals; }

# After a dry run has failed: refuses with the server's verdict, or stops if it gave none.
refuse_as_told() {
  grep -Eq "$VERDICT|failed calling webhook" err || failed "--dry-run=server"
  refuse "$1: $(cause)" "${2:-Have that rule, RBAC permission or quota changed, or leave the storage as it is.}"
}

# Whether the API server sees no change in a JSON patch of immutable fields. An error is neither answer.
changes_nothing() {
  printf '[%s]' "$1" >patch.json
  patch_set --dry-run=server --type json && return 0
  grep -Eq 'updates to statefulset spec|immutable|does not match template|volume(Mounts|Devices).*Not found' err || failed patch
  return 1
}
has_wanted_templates() {
  changes_nothing "{\"op\":\"add\",\"path\":\"/spec/volumeClaimTemplates\",\"value\":$(cat "sets/$set/templates")}"
}

# A StorageClass given by annotation is metadata to the API server's comparison.
legacy_classes() { grep -o '"volume.beta.kubernetes.io/storage-class":"[^"]*"' | sort; }

is_in_partitioned_rollout() {
  [ "${partition:-0}" -gt 0 ] && [ "$current/$generation" != "$updated/$observed" ]
}

# Whether PVCs could be deleted if Helm or a GitOps controller found the StatefulSet absent and created it
# from a manifest. Mirrors recreation_deletes_claims in lib/plan/diff.cpp.
recreation_deletes_claims() {
  read -r count wanted_when_scaled _ <"sets/$set/facts"
  [ "$when_scaled" = Delete ] || [ "$wanted_when_scaled" = Delete ] || return 1
  if [ "$count" = unset ]; then
    count=1
  else
    line '6,$' live | grep -v '"subresource":"status"' | grep '"f:replicas"' >scalers || true
    if [ -z "$(line 6 live)" ] || { [ -s scalers ] && ! grep -qv '"manager":"[^"]*helm' scalers; }; then return 1; fi
  fi
  [ "$replicas" -gt "$count" ] || { [ "$BY_HELM" = true ] && [ "$replicas" -gt 1 ]; }
}

# Writes the merge patch that readies this version of the StatefulSet for deletion, by marking it and setting Retain.
write_suspension() {
  policy=
  [ "$when_deleted" != Delete ] || policy=',"whenDeleted":"Retain"'
  [ "$when_scaled" != Delete ] || policy=$policy',"whenScaled":"Retain"'
  printf '{"metadata":{"resourceVersion":"%s","annotations":{"helm-milvus/replaces":"%s"}}%s}' "$version" "$uid" \
    "${policy:+,\"spec\":{\"persistentVolumeClaimRetentionPolicy\":{${policy#,}\}\}}" >patch.json
}

# What an admission webhook must leave alone, a line each: the pods' spec, the ordinals and the policy.
ADMITTED=$POD_SPEC'{"\n"}{.spec.replicas} {.spec.ordinals.start}{"\n"}{.spec.persistentVolumeClaimRetentionPolicy}{"\n"}'

# Writes to ./admitted those lines and the volumeClaimTemplates, as the replacement would have them after the
# webhooks. It is tried under another name, because the answer for a name in use shows no object.
admit_replacement() {
  other_name=$(printf %.40s "$set")-dry-run
  must patch --local -f replacement.json --type merge -p "{\"metadata\":{\"name\":\"$other_name\"}}" -o 'jsonpath={@}'
  mv out renamed.json
  if ! create -f renamed.json --dry-run=server -o "jsonpath=$ADMITTED{.spec.volumeClaimTemplates}"; then
    grep -Eq "$VERDICT|failed calling webhook" err || failed create
    must patch --local -f replacement.json --type merge -p '{}' -o "jsonpath=$ADMITTED{.spec.volumeClaimTemplates}"
  fi
  if grep -qF "$other_name" replacement.json; then mv out admitted; else sed "s/$other_name/$set/g" out >admitted; fi
}

# judge_admission FILE WHEN_DELETED WHEN_SCALED: refuses if admission changes the pods, or sets Delete beyond this
# policy.
judge_admission() {
  harm='' other_way=''
  if [ "$(line 2 "$1")" != "$replicas $start" ]; then
    harm="change its number of replicas"
  elif { [ "$2" != Delete ] && line 3 "$1" | grep -q 'whenDeleted":"Delete'; } ||
    { [ "$3" != Delete ] && line 3 "$1" | grep -q 'whenScaled":"Delete'; }; then
    harm="set its retention policy to Delete"
  elif [ "$(line 1 "$1")" != "$(line 5 live)" ]; then
    harm="change its pod template, so all its pods would restart"
    other_way=", or allow the restart with helm milvus upgrade --restart-pods"
  fi
  [ -z "$harm" ] || refuse "It must be replaced, and an admission webhook or policy would $harm." "Exempt it from that webhook$other_way."
  [ -z "$harm" ]
}

validate_writes() {
  write_suspension
  # Admission comes before the checks for a name in use and for a stale version, so a conflict is a pass.
  if ! create -f replacement.json --dry-run=server && ! grep -q AlreadyExists err; then
    refuse_as_told "The cluster would not let it be created again"
  elif ! apply -f journal.json --dry-run=server && ! grep -q 'has been modified' err; then
    refuse_as_told "The cluster refuses the ConfigMap of its journal"
  elif ! remove "$(set_path)?dryRun=All" "$ORPHAN"',"dryRun":["All"]'; then
    refuse_as_told "It must be replaced, and the cluster refuses to delete it"
  elif ! remove "$(journal_path)?dryRun=All" '"dryRun":["All"]' && ! grep -q '(NotFound)' err; then
    refuse_as_told "The cluster would not let its journal be removed"
  elif ! judge_admission admitted "$when_deleted" "$when_scaled"; then
    return 0
  elif patch_set --type merge --dry-run=server -o "jsonpath=$ADMITTED"; then
    judge_admission out Retain Retain || true
  elif ! grep -q '(Conflict)' err; then
    refuse_as_told "The cluster refuses to set its retention policy to Retain"
  fi
}

validate_growth() { # TEMPLATE SIZE
  [ -e claims ] || list_claims
  echo "$1 $2" >>"sets/$set/grown"
  small_claims "$1" "$2" >small
  while read -r claim phase from; do
    if [ "$phase" != Bound ]; then
      refuse "$1: PVC $claim must grow to $2, but it is $phase, not Bound." "See why with kubectl describe pvc $claim."
    elif grow "$claim" "$from" "$2" --dry-run=server; then
      echo "$claim $from $2" >>growth
    else
      refuse_as_told "$1: PVC $claim cannot grow from $from to $2" "Keep the size, or check that its StorageClass allows expansion."
      break
    fi
  done <small
}

# A rollback grows no PVC, since the size in an old revision may be one that never worked.
validate_sizes() {
  : >"sets/$set/grown"
  for pair in $(line 2 live); do
    size=$(cat "sets/$set/${pair%=*}.size")
    if smaller "${pair#*=}" "$size" && [ "$MODE" != rollback ]; then
      validate_growth "${pair%=*}" "$size"
    elif ! smaller "$size" "${pair#*=}"; then
      continue
    elif [ "$KEEP_LARGER" = true ]; then
      echo "WARNING  StatefulSet $set: volumeClaimTemplate ${pair%=*} goes from ${pair#*=} to $size; its PVCs keep their size"
    else
      refuse "${pair%=*}: ${pair#*=} -> $size is smaller, and volumes cannot shrink." \
        "Keep ${pair#*=}, or render with --keep-larger-volumes to change only the volumeClaimTemplate. helm milvus upgrade --move-volumes copies the data to smaller ones."
    fi
  done
}

# Whether each PVC of $sized that exists would take its size.
validate_claim_sizes() {
  [ -n "$sized" ] || return 0
  # shellcheck disable=SC2046,SC2086 # names are valid object names
  get_each '{.metadata.name} {.spec.resources.requests.storage}' $(printf ' PersistentVolumeClaim/%s' $sized) || failed get
  sort -u out >sizes
  while read -r claim from; do
    size=$(cat "size_$claim")
    smaller "$from" "$size" || { smaller "$size" "$from" && grep -q false "larger_$claim"; } || continue
    ! k patch "persistentvolumeclaim/$claim" --dry-run=server --type merge \
      -p "{\"spec\":{\"resources\":{\"requests\":{\"storage\":\"$size\"}}}}" || continue
    grep -Eq "$VERDICT|failed calling webhook" err || failed "--dry-run=server"
    printf 'BLOCKED  PersistentVolumeClaim %s/%s\n  It cannot go from %s to %s: %s\n  %s\n' "$namespace" "$claim" "$from" "$size" "$(cause)" \
      "Keep its size at $from. If Argo CD is set to leave a larger PVC alone, render with --skip storage-shrink." >>refusals
  done <sizes
}

validate() {
  look
  [ -n "$uid" ] || return 0
  if ! changes_nothing "$(cat "sets/$set/fixed")"; then
    if grep -q ' true$' "sets/$set/facts"; then
      echo "StatefulSet $set: left to the chart's own hook, which deletes it"
    else
      refuse "Its selector, serviceName or podManagementPolicy differs from the live one, and cannot be updated." \
        "helm milvus preflight names the field. helm milvus upgrade can change podManagementPolicy, and with --recreate the others."
    fi
    return 0
  fi
  if has_wanted_templates; then return 0; fi

  # A patch that puts in the wanted templates, but with the live metadata and sizes.
  templates=/spec/volumeClaimTemplates
  template_count=$(line 2 live | wc -w)
  operations=
  for pair in $(line 2 live); do
    if [ ! -e "sets/$set/${pair%=*}.size" ]; then
      refuse "volumeClaimTemplate ${pair%=*} is removed or renamed, so its pods would start without their data." "Keep it under its old name."
      return 0
    fi
    operations="$operations,{\"op\":\"add\",\"path\":\"$templates/-\",\"value\":$(cat "sets/$set/${pair%=*}.json")}"
    for field in metadata spec/resources status; do
      operations="$operations,{\"op\":\"copy\",\"from\":\"$templates/0/$field\",\"path\":\"$templates/$template_count/$field\"}"
    done
    operations="$operations,{\"op\":\"remove\",\"path\":\"$templates/0\"}"
  done
  draft_journal
  admit_replacement
  if [ "$(find "sets/$set" -name '*.size' | wc -l)" -gt "$template_count" ]; then
    refuse "A volumeClaimTemplate is added, and running pods get a new volume only by restarting." "Use helm milvus upgrade --restart-pods."
  elif ! changes_nothing "${operations#,}" || [ "$(legacy_classes <live.json)" != "$(line 4 admitted | legacy_classes)" ]; then
    refuse "A volumeClaimTemplate's StorageClass, access mode, volume mode or source changes; existing PVCs cannot follow." \
      "Keep it as it was. If the PVCs already have the new value, use helm milvus upgrade; if not, add --move-volumes."
  elif [ -n "$deleting" ]; then
    refuse "It is being deleted." "Wait until it is gone, and run the same command again."
  elif [ -n "$finalizers" ]; then
    refuse "It must be replaced, but it has the finalizer $finalizers. The controller behind that would treat the deletion as an uninstall, and may clean up the data." \
      "Change its storage through whatever set the finalizer."
  elif is_in_partitioned_rollout; then
    refuse "A partitioned rollout is under way, and a replacement would forget which pods to hold back." "Finish or undo the rollout first."
  elif recreation_deletes_claims; then
    refuse "whenScaled is Delete, and the manifest may not hold its $replicas replicas. If this hook were killed, it could be created again with fewer, which deletes PVCs." \
      "Use helm milvus upgrade or rollback, or without Helm, helm milvus resize first. Or set whenScaled: Retain in an upgrade of its own."
  else
    validate_sizes
    validate_writes
    line 2 live >"sets/$set/validated"
    changed="$changed $set"
  fi
}
