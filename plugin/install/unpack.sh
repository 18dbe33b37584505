#!/bin/sh
# The install hook of the folder helm-milvus/ in a release archive. Given the archive as a file, Helm 4 installs only
# that folder, and keeps a copy of the archive beside it. This takes the rest of the plugin from that copy.
set -eu
cd "$HELM_PLUGIN_DIR"
HELM_PLUGIN_DIR=$PWD # it may have been relative
archive=${HELM_PLUGIN_DIR%/*}/milvus-$(sed -n 's/^version: *//p' plugin.yaml).tgz
if [ ! -f "$archive" ]; then
  [ ! -L "$HELM_PLUGIN_DIR" ] || rm "$HELM_PLUGIN_DIR" # Helm's link to the user's folder
  echo "helm-milvus: nothing was installed. This is a part of the unpacked archive; install the folder above it." >&2
  exit 1
fi
rm plugin/install.sh # this script, which makes way for the real hook
if ! tar -xzof "$archive"; then
  rm -rf "$HELM_PLUGIN_DIR"
  echo "helm-milvus: nothing was installed. Unpack the archive into a folder yourself, and install that folder." >&2
  exit 1
fi
exec plugin/install.sh "$@"
