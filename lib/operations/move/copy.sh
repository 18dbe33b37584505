#!/bin/bash
# The helper pods of a move run this script to measure, check or copy a volume. It needs bash, and GNU
# coreutils, findutils, diffutils and sed. The first argument is the mode:
#   owner    reports the user and group that own the data in /from.
#   measure  reports the size of the data in /from. The application may still be writing to it.
#   check    fails unless /to is empty, and writes nothing to it.
#   copy     copies /from to /to, and compares the two.
# SUB_PATHS has a pattern for find on each line.
# ATTEMPT is the same for all pods that copy to one PVC, and differs for any other.
# Progress goes to the log as lines of JSON, and the result to the termination message.
# The exit code of a failure tells whether /to may be deleted:
#   1  /to was not seen empty.
#   3  /to was seen empty, and holds only what this script wrote.
#   4  /to holds other data.
#   5  /to is /from, contains it or lies inside it.
set -euo pipefail
export LC_ALL=C
mode=$1 from=${2:-/from} to=${3:-/to} result=${4:-/dev/termination-log}
work=$(mktemp -d)

failure=1
fail() { # MESSAGE [EXIT_CODE]
  { echo "$1" && head -n 3 "$work/errors"; } | cut -c 1-600 | paste -sd ' ' >"$result"
  exit "${2:-$failure}"
}
exec 2>"$work/errors"
trap 'fail "a command failed:"' ERR
[[ $(cp --version) == *GNU* ]] || fail "the image lacks GNU coreutils."

# The filesystem's own lost+found is left out, unless it has visible entries.
skipped=// marker=.helm-milvus-unfinished-${ATTEMPT:-}
[[ -n $(ls -A "$from/lost+found" 2>/dev/null) ]] || skipped=./lost+found
entries() { # FOLDER EXPRESSION...
  (cd "$1" && find . -mindepth 1 -ignore_readdir_race \( -path "$skipped" -o -path "./$marker" \) -prune -o "${@:2}")
}

# The kubelet creates the folder of a subPath as root. A non-root copy makes its own user the owner.
sub_paths=(-false)
while IFS= read -r pattern; do
  [[ -z $pattern ]] || ((EUID == 0)) || sub_paths+=(-o -path "$pattern")
done <<<"${SUB_PATHS:-}"
is_sub_path=(-type d \( "${sub_paths[@]}" \))

refuse_if_any() { # PROBLEM TEST...
  local found
  found=$(entries "$from" \( "${@:2}" \) -printf '%P (owner %U:%G, mode %m)' -quit)
  [[ -z $found ]] || fail "user $(id -u) $1 $found. Give it to that user, or remove it."
}

inspect() {
  refuse_if_any "cannot read" ! -type l ! -readable -o -type d ! -executable
  ((EUID != 0)) || return 0
  local foreign=()
  for group in $(id -G); do foreign+=(! -gid "$group"); done
  refuse_if_any "cannot keep the owner of" \( ! -uid "$EUID" -o "${foreign[@]}" \) ! \( -uid 0 "${is_sub_path[@]}" \)
}

# Files come and go while the application runs, and inspect has looked for those that cannot be read.
kibibytes() { (cd "$from" && { du -sk --exclude="$skipped" . 2>/dev/null || true; }) | cut -f 1; }
filesystem() { df -k --output="$1" "$to" | tail -n 1; }

if [[ $mode == owner ]]; then
  echo "owner $(entries "$from" -printf '%U %G' -quit)" >"$result"
  exit 0
fi
if [[ $mode == measure ]]; then
  inspect
  echo "holds $(kibibytes)" >"$result"
  exit 0
fi

on_new_volume() { # EXPRESSION...: for all but the marker and lost+found itself, if that is a folder
  (cd "$to" && find . -mindepth 1 -path ./lost+found -type d \( -readable -executable -o -prune \) -o \
    -path "./$marker" -o "$@")
}

refuse_overlap() { fail "the new volume $1 the old one. Choose a StorageClass that gives each PVC its own storage." 5; }

refuse_if_it_contains_old_volume() {
  [[ ! $to -ef $from ]] || refuse_overlap "is the same folder as"
  [[ -z $(find "$to/" -type d -samefile "$from/" -print -quit 2>/dev/null || true) ]] || refuse_overlap contains
}

require_empty() {
  local found
  found=$(on_new_volume -print -quit) || fail "user $(id -u) cannot tell whether the new volume is empty:"
  [[ -n $found ]] || return 0
  refuse_if_it_contains_old_volume
  fail "the new volume is not empty." 4
}

# The marker says that a pod of this attempt has seen the volume empty. Without it, nothing is ever removed.
[[ -n ${ATTEMPT:-} ]] || fail "ATTEMPT is not set."
unfinished=$to/$marker
[[ -e $unfinished ]] || require_empty
if [[ $mode == check ]]; then
  echo "holds 0" >"$result"
  exit 0
fi
: >"$unfinished" || fail "user $(id -u) cannot write to the new volume:"

# Two mounts of one filesystem need not have the same device number, but both show the marker.
if [[ -n $(find "$from/" -name "$marker" -print -quit 2>/dev/null || true) ]]; then
  rm "$unfinished"
  refuse_overlap "is, or lies inside,"
fi
if [[ -n $(on_new_volume -print -quit) ]]; then
  refuse_if_it_contains_old_volume
  on_new_volume -type d -exec chmod u+rwx {} \;
  on_new_volume -exec rm -rf {} + -prune
  require_empty
fi
failure=3

inspect
total=$(kibibytes)
((total <= $(filesystem avail))) ||
  fail "the new volume is too small: it has $(($(filesystem avail) / 1024))Mi free for $((total / 1024))Mi."

report() { printf '{"stage":"%s","done":%d,"total":%d}\n' "$1" "$2" "$total"; }
used_before=$(filesystem used)
while report copying $(($(filesystem used) - used_before)); do sleep 1; done &
reporter=$!

# --preserve=xattr makes a failure to keep extended attributes an error, which --archive alone would ignore.
entries "$from" -print0 -prune | (cd "$from" && xargs -0 -r -s 1000000 cp --archive --preserve=xattr -t "$to") ||
  fail "the copy failed:"
# fsGroup sets the setgid bit on the top folder. New folders inherit it, and cp does not clear it.
entries "$from" -type d ! -perm -g=s -print0 | (cd "$to" && xargs -0 -r chmod g-s)
entries "$from" "${is_sub_path[@]}" -exec chmod --reference={} "$to/{}" \;
sync --file-system "$to"
kill "$reporter"
report verifying "$total"

# Drop large files from the page cache, so that the checksums are of what is on the disk.
entries "$to" -type f -size +8M -exec dd if={} iflag=nocache count=0 status=none \;

describe() { # FOLDER: a record for each entry, and one for the content of each file
  entries "$1" "${is_sub_path[@]}" -printf '%p\t%y %m %Ts\0' -o \
    -type d -printf '%p\t%y %m %U %G %Ts\0' -o -printf '%p\t%y %m %U %G %Ts %n %s %l\0' | sort -z
  entries "$1" -type f -print0 | sort -z | (cd "$1" && xargs -0 -r b2sum --zero)
}
describe "$from" >"$work/from" &
describe "$to" >"$work/to"
wait $!
cmp -s "$work/from" "$work/to" ||
  fail "the copy differs from the original in $(comm -z -23 --nocheck-order "$work/from" "$work/to" | head -z -n 1 |
    tr -d '\0' | sed -E 's/^[0-9a-f]{128}  //; s/^\.\///; s/\t.*//')."

rm "$unfinished"
if [[ -O $to ]] || ((EUID == 0)); then # else the top folder is the storage driver's to set up
  ((EUID != 0)) || chown --reference="$from" "$to"
  chmod "00$(stat -c %a "$from")" "$to"
  touch --reference="$from" "$to"
fi
sync --file-system "$to"
echo "verified $total" >"$result"
