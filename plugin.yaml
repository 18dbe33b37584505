# With no apiVersion, this is a command plugin on Helm 3 and on Helm 4.
name: milvus
version: 0.2.0
usage: make an upgrade either succeed or stop before it has changed anything
description: Storage changes and preflight checks for Milvus and other charts with StatefulSets
command: $HELM_PLUGIN_DIR/bin/helm-milvus
hooks:
  install: exec "$HELM_PLUGIN_DIR/plugin/install.sh" --new
  update: exec "$HELM_PLUGIN_DIR/plugin/install.sh"
  # Helm removes the plugin's folder first, so this cannot be a script in it.
  delete: link="${HELM_PLUGIN_DIR%/*}/milvus-render"; if [ -L "$link" ]; then rm "$link"; fi
