# With no apiVersion, this is a command plugin on Helm 3 and on Helm 4.
name: milvus
version: 0.2.0
usage: check a Helm upgrade against the live cluster, and make the storage changes that Helm cannot
description: Checks a Helm upgrade against the live cluster, and makes the storage changes that Helm cannot.
command: $HELM_PLUGIN_DIR/bin/helm-milvus
hooks:
  install: exec "$HELM_PLUGIN_DIR/plugin/install.sh" --new
  update: exec "$HELM_PLUGIN_DIR/plugin/install.sh"
  # Helm removes the plugin's folder first, so this cannot be a script in it.
  delete: link="${HELM_PLUGIN_DIR%/*}/milvus-render"; if [ -L "$link" ]; then rm "$link"; fi
