#!/bin/sh
# Prints the URL that has a folder vVERSION for each release of the clone in the current folder: HELM_MILVUS_MIRROR, or
# else where GitHub puts those of its origin. Prints nothing if the origin is no URL. The URL keeps its credentials.
set -eu

if [ -n "${HELM_MILVUS_MIRROR:-}" ]; then
  case $HELM_MILVUS_MIRROR in
    *[?#]* | *[[:cntrl:]]*) ;;
    http://?* | https://?* | file:///*) printf '%s\n' "$HELM_MILVUS_MIRROR" | sed 's|/*$||' && exit ;;
  esac
  # The value may hold a password, so it is not repeated.
  echo "helm-milvus: HELM_MILVUS_MIRROR must be an https://, http:// or file:/// URL, with no ?, # or line break." >&2
  exit 1
fi

# The user name and the port of SSH mean nothing to the web server of the same host.
git config --get remote.origin.url | sed -E -n '
  s|/+$||
  s|\.git$||
  s#^(ssh|git|git\+ssh)://([^/]*@)?([^/:]+)(:[0-9]*)?/#https://\3/#
  \|://|!s|^([^/:]*@)?([^/:]+):/?|https://\2/|
  s#^(https?|file)://.*#&/releases/download#p'
