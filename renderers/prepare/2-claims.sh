# This part of the shell hook reads, grows and creates PVCs.

# Writes to ./claims a line for each PVC: NAME PHASE REQUEST CAPACITY ,LABEL=VALUE,... ,OWNER_KIND=UID,...
list_claims() {
  # shellcheck disable=SC2016 # a Go template
  must get persistentvolumeclaims -o 'go-template={{range .items}}{{.metadata.name}} {{
    if .metadata.deletionTimestamp}}Terminating{{else}}{{.status.phase}}{{end}} {{.spec.resources.requests.storage}} {{
    with .status.capacity}}{{.storage}}{{else}}0{{end}} ,{{range $k, $v := .metadata.labels}}{{$k}}={{$v}},{{end}} ,{{
    range .metadata.ownerReferences}}{{.kind}}={{.uid}},{{end}}
{{end}}'
  mv out claims
}

# claims_of TEMPLATE: those lines for one template of $set, with a last word that says whether it is in use.
# Beyond the running ordinals, a PVC with other labels is another StatefulSet's.
claims_of() {
  awk -v prefix="$1-$set-" -v first="${start:-0}" -v replicas="$replicas" '
    FILENAME != "claims" { count = split($0, labels, ","); next }
    { n = substr($1, length(prefix) + 1); used = n + 0 >= first && n + 0 < first + replicas }
    index($1, prefix) != 1 || n !~ /^(0|[1-9][0-9]*)$/ { next }
    $5 != "," && !used { for (i = 1; i <= count; i++) if (!index($5, "," labels[i] ",")) next }
    { print $0, used ? "used" : "spare" }' "sets/$set/labels" claims
}

# small_claims TEMPLATE SIZE: NAME PHASE REQUEST of each PVC that is smaller than SIZE.
small_claims() {
  claims_of "$1" | awk -v size="$2" "$QUANTITY"' bytes($3) < bytes(size) && bytes($4) < bytes(size) { print $1, $2, $3 }'
}

# grow CLAIM FROM TO [FLAG]. The test keeps us from lowering a size that someone has raised since.
grow() {
  path='"path":"/spec/resources/requests/storage"'
  k patch "persistentvolumeclaim/$1" --type json ${4:+"$4"} \
    -p "[{\"op\":\"test\",$path,\"value\":\"$2\"},{\"op\":\"replace\",$path,\"value\":\"$3\"}]" && return 0
  # The answer to an earlier try may have been lost, or a scale-down may have taken the PVC.
  mv err refusal
  must get "persistentvolumeclaim/$1" --ignore-not-found -o 'jsonpath={.spec.resources.requests.storage}'
  mv refusal err
  [ ! -s out ] || ! smaller "$(cat out)" "$3"
}

# A replica that was added just before the replacement got its PVC from the old volumeClaimTemplate.
grow_latecomers() { # TEMPLATE SIZE
  bound_by=$(($(now) + 20))
  while list_claims && small_claims "$1" "$2" >small && grep -q ' Pending ' small && [ "$(now)" -lt "$bound_by" ]; do
    sleep 1
  done
  while read -r claim phase from; do
    [ "$phase" != Terminating ] || continue
    if grow "$claim" "$from" "$2"; then
      echo "PVC $claim: $from -> $2"
    else
      echo "WARNING  PVC $claim cannot go from $from to $2: $(cause). helm milvus upgrade tries again."
    fi
  done <small
}

# remove_owner UID CLAIM... removes an ownerReference. A cluster may forbid this write. The orphan deletion then removes
# the reference, or else the PVC keeps it.
remove_owner() {
  [ $# -gt 1 ] || return 0
  owners="{\"metadata\":{\"ownerReferences\":[{\"\$patch\":\"delete\",\"uid\":\"$1\"}]}}"
  shift
  k patch persistentvolumeclaims "$@" -p "$owners" || grep -Eq "$VERDICT" err || failed patch
}

create_claim() { # [FLAG]
  owner=$(cat "claim_$claim/owner")
  if [ "$owner" = helm ] && ! grep -q meta.helm.sh/release-namespace "claim_$claim/json"; then
    must annotate --local -f "claim_$claim/json" "meta.helm.sh/release-namespace=${release_namespace:-$namespace}" -o json
    mv out "claim_$claim/json"
  fi
  # The Role can limit creation to a name only for an apply. With a stale resourceVersion,
  # the apply cannot overwrite a PVC that exists.
  k apply --server-side --field-manager "$owner" --validate=false -f "claim_$claim/json" "$@" ||
    grep -Eq 'has been modified|Apply failed with' err || stop "BLOCKED  PVC $claim cannot be created: $(cause)"
}
