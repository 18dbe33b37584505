# This part of the shell hook waits for the controllers, and deletes a StatefulSet without its pods and PVCs in order to
# replace it. It mirrors garbage_collector.cpp and replace.cpp in lib/operations/replace/.

# When its timeout ends, Helm deletes this pod's Role. A second one, which the pod owns, lets it finish what it
# has begun. That one cannot delete a StatefulSet, so nothing new is begun. An owner must be in the same namespace,
# so in any other the script deletes the Role as it leaves.
outlast_helm() {
  if [ -z "$FINISH_ROLE" ] || [ -e finish-role.json ]; then return 0; fi
  rule() { printf ',{"apiGroups":["%s"],"resources":["%s"],"verbs":[%s],"resourceNames":%s}' "$@"; }
  # shellcheck disable=SC2046,SC2086 # names are valid object names
  rules=$(
    rule apps statefulsets '"get","patch"' "$(json_list $sets)"
    rule apps statefulsets '"create"' '[]'
    rule '' configmaps '"get","patch","delete"' "$(json_list helm-milvus-probe $(for each in $sets; do cat "sets/$each/journal"; done))"
    rule '' pods '"list"' '[]'
    rule '' events '"create"' '[]'
    [ -z "$(find sets -name '*.size')" ] || rule '' persistentvolumeclaims '"get","list","patch"' '[]'
    if [ "$namespace" != "$POD_NAMESPACE" ]; then
      rule "$RBAC" roles '"delete"' "$(json_list "$FINISH_ROLE")"
    elif [ -n "${DEPLOYMENTS:-}" ]; then
      rule apps deployments '"get"' "$(json_list $DEPLOYMENTS)"
    fi
  )
  owner=$(printf '{"apiVersion":"v1","kind":"Pod","name":"%s","uid":"%s"}' "$POD_NAME" "$POD_UID")
  [ "$namespace" = "$POD_NAMESPACE" ] || owner=''
  head='"apiVersion":"'$RBAC'/v1","metadata":{"name":"'$FINISH_ROLE'","ownerReferences":'
  printf '{%s[%s]},"kind":"Role","rules":[%s]}' "$head" "$owner" "${rules#,}" >finish-role.json
  apply -f finish-role.json -o 'jsonpath={.metadata.uid}' || return 1
  owner=${owner:-$(printf '{"apiVersion":"%s/v1","kind":"Role","name":"%s","uid":"%s"}' "$RBAC" "$FINISH_ROLE" "$(cat out)")}
  printf '{%s[%s]},"kind":"RoleBinding","roleRef":{"apiGroup":"%s","kind":"Role","name":"%s"},
    "subjects":[{"kind":"ServiceAccount","name":"%s","namespace":"%s"}]}' \
    "$head" "$owner" "$RBAC" "$FINISH_ROLE" "$ACCOUNT" "$POD_NAMESPACE" >finish-binding.json
  apply -f finish-binding.json
}

# A quota goes on counting a deleted ConfigMap for a moment, so this waits for room.
write_config_map() { # FILE FIELD
  room_by=$(($(now) + 30))
  until apply -f "$1" -o "jsonpath={.metadata.$2}"; do
    if ! grep -q 'exceeded quota' err || [ "$(now)" -ge "$room_by" ]; then return 1; fi
    sleep 1
  done
}

# Writes to ./out a line for each pod of $set: its UID, and whether it is where the set wants it.
take_census() {
  must get pods -l "$(cat "sets/$set/labels")" -o \
    'jsonpath={range .items[*]}{.metadata.name} {.metadata.uid} {.metadata.deletionTimestamp}{.metadata.ownerReferences[*].uid}{"\n"}{end}'
  awk -v prefix="$set-" -v first="${start:-0}" -v replicas="$replicas" -v owner="$uid" '
    { n = substr($1, length(prefix) + 1) }
    index($1, prefix) == 1 && n ~ /^[0-9]+$/ { print $2, ($3 == owner && n + 0 >= first && n + 0 < first + replicas) }' out >pods
  mv pods out
}

# A slow controller can write the last status of a deleted StatefulSet onto its replacement.
has_foreign_status() { [ "${observed:-0}" -gt "$generation" ]; }

# Waits until the controller has acted on the StatefulSet whose IDENTITY is $1, and leaves its pods in ./census.
# Fails if someone changes it meanwhile, or with $failure set if the controller does not act.
await_rest() {
  began=$(now) changed_at=$began quiet=0
  ! has_foreign_status || quiet=10
  rm -f census
  while look && [ "$(line 3 live)" = "$1" ]; do
    take_census
    # The garbage collector needs a moment to learn of a new pod. Without a status to go by, so does the controller.
    if [ -e census ] && ! cmp -s out census; then changed_at=$(now) quiet=$((quiet > 3 ? quiet : 3)); fi
    [ "${ready:-0}" = "$replicas" ] || quiet=$((quiet > 3 ? quiet : 3))
    ! has_foreign_status || quiet=10
    mv out census
    # A pod that is missing is about to be created, unless a full disk or a quota keeps it down for good.
    if [ "${observed:-0}" -ge "$generation" ] && { [ $(($(now) - began)) -gt 20 ] ||
      { [ "$(grep -c ' 1$' census)/$(grep -c . census)" = "$replicas/$replicas" ] && [ $(($(now) - changed_at)) -ge "$quiet" ]; }; }; then
      return 0
    fi
    if [ $(($(now) - began)) -gt 60 ]; then
      failure="its controller has not acted for 60 s. Is kube-controller-manager running?"
      return 1
    fi
    sleep 0.2
  done
  return 1
}

# Stops unless the controller has seen $set, and the garbage collector deletes a ConfigMap whose owner does not exist.
require_controllers() {
  failure=
  look
  [ -z "$uid" ] || await_rest "$(line 3 live)" || [ -z "$failure" ] || stop "ERROR  StatefulSet $set: $failure
Nothing was changed."
  echo '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"helm-milvus-probe",
    "ownerReferences":[{"apiVersion":"v1","kind":"ConfigMap","name":"helm-milvus-absent","uid":"absent"}]}}' >probe.json
  if ! write_config_map probe.json uid; then
    lacks_permission || failed apply
    echo "(this ServiceAccount has no RBAC permission to test the garbage collector)"
    return 0
  fi
  probe_uid=$(cat out) gone_by=$(($(now) + 30))
  while must get configmap/helm-milvus-probe --ignore-not-found -o 'jsonpath={.metadata.uid}' && [ "$(cat out)" = "$probe_uid" ]; do
    if [ "$(now)" -ge "$gone_by" ]; then
      k delete configmap/helm-milvus-probe --wait=false || true
      stop "ERROR  The cluster's garbage collector is stalled, so StatefulSet $set would stay terminating if it were replaced.
A CRD whose conversion webhook is down can cause that; see the log of kube-controller-manager.
Nothing was changed."
    fi
    sleep 0.2
  done
}

# Suspends the policy of the StatefulSet in ./live, and sets $suspended to its IDENTITY then. Fails if it is no
# longer the one that the journal was made from, or with $failure set.
suspend_policy() {
  journalled=$(line 3 live)
  for _ in 1 2 3 4 5 6 7 8; do
    look
    [ "$(line 3 live)" = "$journalled" ] || return 1
    write_suspension
    if patch_set --type merge -o "jsonpath=$IDENTITY"; then
      suspended=$(cat out)
      return 0
    fi
    grep -Eq '\((Conflict|NotFound)\)' err || failure=$(cause)
    [ -z "$failure" ] || return 1
  done
  return 1
}

# Deletes the StatefulSet in ./live, unless someone changes it or the journal first. Sets $sent, and $failure
# if it is not worth another try.
delete_safely() {
  suspend_policy || return 0
  for _ in 1 2 3 4 5 6 7 8; do
    await_rest "$suspended" || return 0
    case $when_deleted$when_scaled in *Delete*) failure="an admission webhook keeps its retention policy at Delete" && return 0 ;; esac
    # Under Retain the controller takes itself out of the PVCs' owners, but it skips some.
    list_claims
    # shellcheck disable=SC2046 # names are valid object names
    remove_owner "$uid" $(awk -v owner="=$uid," 'index($6, owner) { print $1 }' claims)
    must get "configmap/$(cat "sets/$set/journal")" --ignore-not-found -o 'jsonpath={.metadata.resourceVersion}'
    if [ "$(cat out)" != "$journal_version" ] || [ "$stopping" = true ]; then return 0; fi
    take_census
    cmp -s out census || continue
    sent=true
    if remove "$(set_path)" "$ORPHAN,\"preconditions\":{\"uid\":\"$uid\",\"resourceVersion\":\"$version\"}"; then return 0; fi
    grep -Eq '\((Conflict|NotFound)\)' err || failure=$(cause)
    [ -z "$failure" ] || return 0
  done
}

report_replacement() {
  if [ "$is_replacement" = false ]; then
    has_wanted_templates || stop "ERROR  Someone else created StatefulSet $set again first, with other volumeClaimTemplates.
Run the same command again."
    echo "StatefulSet $set: someone else created it again first, with the new volumeClaimTemplates"
    return 0
  fi
  outcome="its pods kept running" label=
  [ "$(line 5 live)" = "$old_pod_template" ] ||
    outcome="its pod template has been changed, as by an admission webhook, so its pods restart" label="WARNING  "
  echo "${label}StatefulSet $set: replaced with its new volumeClaimTemplates; $outcome"
  event Normal StorageChanged "\"apiVersion\":\"apps/v1\",\"kind\":\"StatefulSet\",\"name\":\"$set\",\"uid\":\"$uid\"" \
    "Replaced with new volumeClaimTemplates; $outcome"
}

replace() {
  for _ in 1 2 3 4 5 6 7 8; do
    [ "$stopping" = false ] || stop "ERROR  The hook was stopped. Run the same command again to finish."
    look
    if [ "$(line 2 live)" != "$(cat "sets/$set/validated")" ] || [ -n "$deleting$finalizers" ] ||
      is_in_partitioned_rollout || recreation_deletes_claims; then
      break
    fi
    old_uid=$uid old_pod_template=$(line 5 live) pinned_to='' sent=false failure=''
    draft_journal
    unrecovered=true
    if ! write_config_map journal.json resourceVersion; then
      failure=$(cause)
      unrecovered=false
      recover
      case $failure in *'has been modified'*) continue ;; *) stop "ERROR  The journal of StatefulSet $set cannot be written: $failure" ;; esac
    fi
    journal_version=$(cat out)
    delete_safely
    finish "$sent"
    if [ "$uid" != "$old_uid" ] && [ -n "$uid" ]; then
      report_replacement
      # Whatever comes next, such as a hook of the chart, may delete it again without waiting.
      await_rest "$(line 3 live)" || true
      while read -r name size; do grow_latecomers "$name" "$size"; done <"sets/$set/grown"
      return 0
    fi
    [ -z "$failure" ] || stop "ERROR  StatefulSet $set could not be replaced, and is as it was: $failure"
  done
  stop "ERROR  StatefulSet $set was changed by someone else meanwhile. Run the same command again, or helm milvus upgrade."
}
