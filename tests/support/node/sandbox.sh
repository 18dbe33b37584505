#!/bin/bash
# Namespaces and cgroups in which a kubelet can run without changing the machine.
#   sandbox.sh hold FOLDER             makes them, prints a line, and removes them when its input ends
#   sandbox.sh enter FOLDER COMMAND... runs a command in them
set -euo pipefail
mode=$1 folder=$2
shift 2
PATH=$PATH:/usr/sbin:/sbin
controllers=(blkio cpu cpuacct cpuset devices freezer memory pids systemd)

join_cgroups() {
  for link in "$folder"/cgroups/*; do echo "$BASHPID" >"$link/cgroup.procs"; done
}

# Each is below the caller's own cgroup, whose limits therefore go on holding.
make_cgroups() {
  mkdir "$folder/cgroups"
  for controller in "${controllers[@]}"; do
    own=$(sed -En "s/^[0-9]+:([^:]*,|name=)?$controller(,[^:]*)?://p" /proc/self/cgroup)
    cgroup=/sys/fs/cgroup/$controller${own%/}/${folder##*/}
    mkdir -p "$cgroup"
    ln -s "$cgroup" "$folder/cgroups/$controller"
  done
  for setting in cpuset.cpus cpuset.mems; do
    cat "$folder/cgroups/cpuset/../$setting" >"$folder/cgroups/cpuset/$setting"
  done
}

remove_cgroups() {
  for link in "$folder"/cgroups/*; do
    for _ in {1..300}; do
      [[ -d $link ]] || break
      find "$(readlink "$link")" -depth -type d -delete 2>/dev/null || sleep 0.1
    done
  done
}

hide_other_cgroups() {
  mount --mkdir -t tmpfs cgroups /run/cgroups
  for controller in "${controllers[@]}"; do
    mount --mkdir --bind "$folder/cgroups/$controller" "/run/cgroups/$controller"
  done
  umount --recursive /sys/fs/cgroup
  mount -t sysfs -o ro sysfs /sys
  mount --move /run/cgroups /sys/fs/cgroup
}

# Only net.* belongs to a namespace. The kubelet would set the others, so it is shown the values that it wants.
protect_kernel_settings() {
  mount --bind /proc/sys/net /proc/sys/net
  mount --rbind /proc/sys /proc/sys
  mount -o remount,bind,ro /proc/sys
  while read -r setting value; do
    echo "$value" >"/run/${setting##*/}"
    mount --bind "/run/${setting##*/}" "/proc/sys/$setting"
  done <<END
kernel/keys/root_maxbytes 25000000
kernel/keys/root_maxkeys 1000000
kernel/panic 10
kernel/panic_on_oops 1
vm/overcommit_memory 1
vm/panic_on_oom 0
END
  [[ ! -w /proc/sys/vm/swappiness ]]
}

make_network() {
  hostname node-0
  ip link set lo up
  ip address add 10.96.0.1/32 dev lo
  ip link add pods up type bridge
  ip address add 10.244.0.1/24 dev pods
}

case $mode in
  hold)
    trap remove_cgroups EXIT
    make_cgroups
    (
      join_cgroups
      echo "$BASHPID" >"$folder/pid"
      exec unshare --cgroup --ipc --mount --net --pid --uts --fork --kill-child --mount-proc "$0" init "$folder"
    )
    ;;
  init)
    [[ $$ == 1 ]]
    mount -t tmpfs run /run
    hide_other_cgroups
    protect_kernel_settings
    for path in /var/lib /var/log; do
      mkdir -p "$folder$path"
      mount --bind "$folder$path" "$path"
    done
    mount --make-rshared / # among our own copies only, since unshare has made them private
    make_network
    echo ready
    read -r _ || true # and reap orphans meanwhile
    ;;
  enter)
    join_cgroups
    init=$(pgrep --parent "$(<"$folder/pid")")
    exec nsenter --target "$init" --cgroup --ipc --mount --net --pid --uts --wdns="$folder" \
      env "PATH=$(<"$folder/path"):$PATH" "$@"
    ;;
esac
