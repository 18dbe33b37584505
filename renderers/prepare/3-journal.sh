# This part of the shell hook writes the journal, a ConfigMap from which a deleted StatefulSet can be created again, and
# finishes or recovers a replacement. It mirrors journal.cpp and recovery.cpp in lib/operations/replace/.

write_replacement() {
  line 4 live >live.json
  printf '{"metadata":{"uid":null,"resourceVersion":null,"creationTimestamp":null,"generation":null,
    "managedFields":null,"annotations":{"helm-milvus/replaces":"%s"}},"status":null,
    "spec":{"volumeClaimTemplates":%s}}' "$uid" "$(cat "sets/$set/templates")" >patch.json
  must patch --local -f live.json --type merge --patch-file patch.json -o 'jsonpath={@}'
  mv out replacement.json
}

# An apply is read as YAML, which changes or refuses these characters unless they are escaped.
escape_for_yaml() {
  {
    printf 's/\177/\\\\u007f/g\ns/\357\273\277/\\\\ufeff/g\ns/\357\277\276/\\\\ufffe/g\ns/\357\277\277/\\\\uffff/g\n'
    for n in $(seq 128 159); do printf 's/\302%b/\\\\u%04x/g\n' "\\0$(printf %o "$n")" "$n"; done
  } >escapes.sed
  LC_ALL=C sed -f escapes.sed "$1"
}

# From ./live, writes ./replacement.json, ./managers and ./journal.json. With a stale resourceVersion,
# the journal cannot overwrite that of another run.
draft_journal() {
  write_replacement
  line '6,$' live | tr '\n' , | sed 's/,$//' >managers
  printf '[%s]' "$(cat managers)" >managers.json
  printf '{"apiVersion":"v1","kind":"ConfigMap",
    "metadata":{"name":"%s","resourceVersion":"1","labels":{"helm-milvus/journal":"true"}},
    "data":{"version":"2","uid":"%s","statefulSet":%s,"managedFields":%s,"pinnedTo":"","inRelease":"%s"}}' \
    "$(cat "sets/$set/journal")" "$uid" "$(escape_for_yaml replacement.json | json_string)" \
    "$(escape_for_yaml managers.json | json_string)" "$BY_HELM" >journal.json
}

# Widens ./replacement.json to take in every pod that is there, because scaling down can delete PVCs.
# Fails if the user has removed the application, which leaves neither pods nor PVCs.
prepare_replay() {
  must patch --local -f replacement.json --type merge -p '{}' \
    -o 'jsonpath={.spec.replicas}|{.spec.ordinals.start}|{.spec.volumeClaimTemplates[*].metadata.name}{"\n"}'
  IFS='|' read -r replicas start template_names <out
  must get pods -l "$(cat "sets/$set/labels")" -o 'jsonpath={range .items[*]}{.metadata.name} {.metadata.deletionTimestamp}{.metadata.ownerReferences[*].uid}{"\n"}{end}'
  awk -v prefix="$set-" 'NF == 1 && index($1, prefix) == 1 { print substr($1, length(prefix) + 1) }' out |
    grep -Ex '0|[1-9][0-9]*' | sort -n >ordinals
  if [ ! -s ordinals ]; then
    if [ "$replicas" = 0 ] || [ -z "$template_names" ]; then return 0; fi
    list_claims
    [ -n "$(for name in $template_names; do claims_of "$name"; done)" ]
    return
  fi
  first=${start:-0} end=$((${start:-0} + replicas)) lowered=
  [ "$(line '$' ordinals)" -lt "$end" ] || end=$(($(line '$' ordinals) + 1))
  [ "$(line 1 ordinals)" -ge "$first" ] || first=$(line 1 ordinals) lowered=",\"ordinals\":{\"start\":$first}"
  must patch --local -f replacement.json --type merge -p "{\"spec\":{\"replicas\":$((end - first))$lowered}}" -o 'jsonpath={@}'
  mv out replacement.json
}

# Whether ./managers has an entry of the same manager and time as this live one, with all of its fields. Times are
# in whole seconds, so they alone do not show every write.
is_in_journal() {
  awk '{ gsub(/[}],[{]"apiVersion"/, "}\n{\"apiVersion\""); print }' managers | grep -F "\"manager\":${1##*\"manager\":}" >same &&
    printf '%s\n' "$1" | awk -F '[{},]' '{ for (i = 1; i <= NF; i++) if ($i != "" && (seen[$i] += NR == 1 ? 1 : -1) < 0) exit 1 }' same -
}

# Takes the next of our traces off the live StatefulSet: first a suspended policy, then the annotation and our
# entry in managedFields. A manager that has written meanwhile, as by scaling it, keeps its fields.
restore() {
  line '6,$' live | grep -Ev '"manager":"(helm-milvus|kubectl-create)"' >others || true
  operations=
  for pair in "whenDeleted=$when_deleted" "whenScaled=$when_scaled"; do
    when=${pair%=*}
    if [ "$uid" = "$old_uid" ] && [ "${pair#*=}" != Delete ] && grep -q "\"$when\":\"Delete\"" replacement.json &&
      ! grep -q "\"f:$when\"" others; then
      operations="$operations,{\"op\":\"add\",\"path\":\"/spec/persistentVolumeClaimRetentionPolicy/$when\",\"value\":\"Delete\"}"
    fi
  done
  if [ -z "$operations" ]; then
    # An entry in the journal is whole, where the live one may have lost fields to us. But it is stale if its
    # manager has written since. Of two entries for one manager the server keeps the last, and one empty entry
    # alone clears the list.
    while IFS= read -r entry; do
      is_in_journal "$entry" || printf '%s\n' "$entry"
    done <others >newer
    entries=$(echo | cat managers - newer | grep -vx -e '{}' -e '' | tr '\n' , | sed 's/,$//')
    [ -n "$entries" ] || entries='{}'
    operations=",{\"op\":\"add\",\"path\":\"/metadata/managedFields\",\"value\":[$entries]}"
    operations=$operations',{"op":"remove","path":"/metadata/annotations/helm-milvus~1replaces"}'
  fi
  printf '[{"op":"test","path":"/metadata/uid","value":"%s"},{"op":"test","path":"/metadata/generation","value":%s}%s]' \
    "$uid" "$generation" "$operations" >patch.json
  patch_set --type json
}

# The CLI may have given the PVCs an ownerReference to their Namespace. This removes it from those that are in use.
unpin() {
  list_claims
  # shellcheck disable=SC2046 # names are valid object names
  remove_owner "$pinned_to" $(for pair in $(line 2 live); do claims_of "${pair%=*}"; done |
    awk -v pin="=$pinned_to," '$7 == "used" && index($6, pin) && !index($6, ",Pod=") { print $1 }')
}

# Ends the change that old_uid, journal_version, pinned_to, ./replacement.json and ./managers describe.
# $1 is true if this run has sent the deletion. Sets is_replacement.
finish() {
  patience=240 finish_by=$(($(now) + 240)) is_replacement=false
  while :; do
    look
    if [ "$uid" = "$old_uid" ] && [ -n "$deleting" ]; then
      echo "it is still terminating. A finalizer holds it, or the garbage collector is stalled." >err
    elif [ -z "$uid" ]; then
      [ "$1" = true ] || prepare_replay || break
      create -f replacement.json || ! lacks_permission || failed create
    elif [ "$replaces" = "$old_uid" ]; then
      [ "$uid" = "$old_uid" ] || is_replacement=true
      restore || ! lacks_permission || failed patch
    else
      break
    fi
    [ "$(now)" -lt "$finish_by" ] || stop "ERROR  StatefulSet $set: $(cause)
Run the same command again, or helm milvus recover, to finish."
    [ ! -s err ] || sleep 0.1
  done
  if [ -n "$uid" ] && [ -n "$pinned_to" ]; then unpin; fi
  # If the journal has changed, it is another run's.
  remove "$(journal_path)" "\"preconditions\":{\"resourceVersion\":\"$journal_version\"}" ||
    grep -Eq '\((Conflict|NotFound)\)' err || failed delete
  patience=30 unrecovered=false
}

# Recovers an interrupted replacement of $set from its journal, if it has one.
recover() {
  must get "configmap/$(cat "sets/$set/journal")" --ignore-not-found \
    -o 'jsonpath={.data.version}|{.data.uid}|{.metadata.resourceVersion}|{.data.pinnedTo}{"\n"}{.data.managedFields}{"\n"}{.data.statefulSet}'
  [ -s out ] || return 0
  IFS='|' read -r format old_uid journal_version pinned_to <out
  line 2 out | sed 's/^\[//; s/]$//' >managers
  line '3,$' out >replacement.json
  if { [ "$format" != 1 ] && [ "$format" != 2 ]; } || [ -z "$old_uid" ] || [ ! -s replacement.json ]; then
    stop "ERROR  The journal in ConfigMap $(cat "sets/$set/journal") is damaged, or of a later version. Update helm-milvus."
  fi
  echo "StatefulSet $set: recovering from an interrupted change"
  unrecovered=true
  look
  if [ -z "$uid" ] || [ "$uid" = "$old_uid" ] || [ "$replaces" = "$old_uid" ]; then outlast_helm || true; fi
  # A client-side write of Retain over our Retain leaves no trace, so the manifest must be asked.
  read -r _ wanted_when_scaled wanted_when_deleted _ <"sets/$set/facts"
  for pair in "whenDeleted=$when_deleted/$wanted_when_deleted" "whenScaled=$when_scaled/$wanted_when_scaled"; do
    when=${pair%=*}
    if [ "$uid/$deleting/${pair#*=}" = "$old_uid//Retain/Retain" ] && grep -q "\"$when\":\"Delete\"" replacement.json; then
      sed -i "s/\"$when\":\"Delete\"/\"$when\":\"Retain\"/" replacement.json
      echo "WARNING  StatefulSet $set: $when was Delete, and stays Retain, as in its newer manifest"
    fi
  done
  finish false
}
