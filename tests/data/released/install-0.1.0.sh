#!/bin/sh
# The install hook of release 0.1.0.
# Helm's install and update hook. Builds the program if needed, and registers milvus-render on Helm 4.
set -eu
cd "$HELM_PLUGIN_DIR"

# A release archive has the program and no sources.
if [ -f CMakeLists.txt ] && { [ ! -x bin/helm-milvus ] ||
  [ -n "$(find CMakeLists.txt kube storage renderers checks plugin -type f -newer bin/helm-milvus)" ]; }; then
  echo "Building helm-milvus. This takes a few minutes."
  scripts/build
  touch bin/helm-milvus
fi

# Helm 3 always sets HELM_BIN. Helm 4 may not, and the helm on PATH may be another one, so ask our parent.
helm=/proc/$PPID/exe
[ -x "$helm" ] || helm=${HELM_BIN:-}
if [ -n "$helm" ] && "$helm" version --short | grep -q '^v3\.'; then
  echo "Post-renderer: --post-renderer $HELM_PLUGIN_DIR/bin/helm-milvus"
else
  link=${HELM_PLUGIN_DIR%/*}/milvus-render
  [ ! -L "$link" ] || rm "$link"
  [ ! -e "$link" ] || { echo "helm-milvus: $link is in the way. Remove it, then run helm plugin update milvus." >&2 && exit 1; }
  ln -s "${HELM_PLUGIN_DIR##*/}/plugin/milvus-render" "$link"
  echo "Post-renderer: --post-renderer milvus-render"
  echo "Helm 3 cannot load a plugins folder that holds a Helm 4 plugin. If you use both, give each its own HELM_DATA_HOME."
fi
