# This part of the shell hook sorts its arguments by target namespace, and finds the release's namespace.
# The arguments are these records, with one argument for each field:
#   set NAMESPACE NAME JOURNAL FINGERPRINT TEMPLATES FIXED_FIELDS SELECTOR_LABELS FACTS
#       where FACTS is: its replicas or "unset", its whenScaled and whenDeleted, and whether a chart's hook deletes it
#   template NAME SIZE JSON        (of the set before it)
#   move NAMESPACE JOURNAL         (of a move of a PVC that the manifests declare or mount)
#   claim NAMESPACE NAME OWNER JSON
#   size NAMESPACE NAME SIZE MAY_BE_LARGER   (of a PVC that the sync will apply)
# A long list comes as "packed DATA" instead, which is those fields as lines, in gzip and base64.
if [ "$1" = packed ]; then printf %s "$2" | base64 -d | gunzip; else printf '%s\n' "$@"; fi >records

# A target is the working folder of one target namespace. Its file ./lists holds its variables between the phases.
targets=
save_lists() { echo "$namespace|$sets|$early|$sized|$changed|$absent" >lists; }
at_each_target() { # PHASE
  for target in $targets; do
    cd "$work/$target"
    IFS='|' read -r namespace sets early sized changed absent <lists
    "$1"
    save_lists
  done
}

# store FILE...: the next fields go into these files, if the record is for this target.
store() {
  for file; do
    IFS= read -r field
    [ "$here" = false ] || printf '%s\n' "$field" >"$file"
  done
}

# open_target NAMESPACE NAMED: takes the records that name NAMED, and in the release's namespace those that name none.
open_target() {
  namespace=$1 sets='' early='' sized='' changed='' absent='' names='' moves=''
  cd "$(mktemp -d "$work/XXXXXX")"
  targets="$targets ${PWD##*/}"
  while read -r record; do
    if [ "$record" != template ]; then
      read -r named
      case ${named:-"none in $namespace"} in "$2" | "none in $release_namespace") here=true ;; *) here=false ;; esac
    fi
    read -r name
    case $record in
      set)
        set=$name
        mkdir -p "sets/$set"
        store "sets/$set/journal" "sets/$set/fingerprint" "sets/$set/templates" "sets/$set/fixed" "sets/$set/labels" "sets/$set/facts"
        [ "$here" = false ] || sets="$sets $set" names="$names StatefulSet/$set ConfigMap/$(cat "sets/$set/journal")"
        [ "$here" = false ] || moves="$moves ConfigMap/$(sed s/-journal-/-move-/ "sets/$set/journal")"
        ;;
      template) store "sets/$set/$name.size" "sets/$set/$name.json" ;;
      move) [ "$here" = false ] || moves="$moves ConfigMap/$name" ;;
      claim)
        mkdir -p "claim_$name"
        store "claim_$name/owner" "claim_$name/json"
        [ "$here" = false ] || early="$early $name" names="$names PersistentVolumeClaim/$name"
        ;;
      size)
        store "size_$name" "larger_$name"
        [ "$here" = false ] || sized="$sized $name" names="$names PersistentVolumeClaim/$name"
        ;;
    esac
  done <"$work/records"
  save_lists
}

# After a read has failed: returns if the server has refused it. If not, an earlier pod may have left a journal, so
# Helm must not go on, and another pod must look.
require_verdict() { grep -Eq "$VERDICT" err || { unrecovered=true && failed get; }; }

# find_release NAMESPACE...: sets $release_namespace to the one in which Helm has put RELEASE_ROLE, if any. Helm makes
# that Role after the one in this pod's namespace, which is asked first. An older one is left by a killed Helm, perhaps
# for a release elsewhere.
run_began=
find_release() {
  for namespace; do
    get_each '{.metadata.name} {.metadata.creationTimestamp}' "Role/$ACCOUNT" "Role/$RELEASE_ROLE" || { require_verdict && continue; }
    [ "$namespace" != "$POD_NAMESPACE" ] || run_began=$(sed -n "s/^$ACCOUNT //p" out)
    if [ -n "$run_began" ] && awk -v role="$RELEASE_ROLE" -v since="$run_began" '$1 == role && $2 >= since { hit = 1 } END { exit !hit }' out; then
      release_namespace=$namespace
      return 0
    fi
  done
}

# Sets $noted to the releases' namespaces in Helm's annotations on our live workloads in this pod's namespace.
read_noted_namespaces() {
  namespace=$POD_NAMESPACE
  cd "$work"
  # shellcheck disable=SC2046,SC2086 # names are valid object names
  get_each '{.metadata.annotations.meta\.helm\.sh/release-namespace}' $(printf ' StatefulSet/%s' $own_sets) \
    $(for name in $DEPLOYMENTS; do echo "Deployment/$name"; done) || require_verdict
  noted=$(sed -En '/^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/p' out | sort -u)
}
