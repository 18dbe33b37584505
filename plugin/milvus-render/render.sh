#!/bin/sh
# The post-renderer that Helm 4 runs, which calls helm-milvus render. Helm 4 discards a post-renderer's standard error,
# so on failure this puts the message in a file, and on Helm's own standard error or the terminal.
set -u
cd -P "$(dirname "$0")" || exit 1
program=$PWD/../../bin/helm-milvus
cd "$OLDPWD" || exit 1

# Helm calls no post-renderer after a failure, so empty input is intended here.
{ message=$("$program" render --allow-empty "$@" 2>&1 >&3) && exit 0; } 3>&1

cache=${HELM_CACHE_HOME:-${XDG_CACHE_HOME:-${HOME:-}/.cache}/helm}
mkdir -p "$cache" && printf '%s\n' "$message" >"$cache/milvus-render.log"
printf '%s\n' "$message" >>"/proc/$PPID/fd/2" || printf '%s\n' "$message" >/dev/tty
exit 1
