#!/bin/sh
# Helm's install and update hook. Downloads or builds the binary, and registers milvus-render on Helm 4.
# Usage: install.sh [--new]    where --new means an install, not an update
set -eu
cd "$HELM_PLUGIN_DIR"
HELM_PLUGIN_DIR=$PWD # it may have been relative
occasion=${1:-}

# Helm keeps a plugin whose hook has failed, lists it as installed, and refuses to install it again.
stop() {
  if [ "$occasion" = --new ]; then
    rm -rf "$HELM_PLUGIN_DIR" # for a user's own folder, this removes only Helm's link
    echo "helm-milvus: nothing was installed. To try again, run the same helm plugin install." >&2
  else
    # Helm removes the old program, with git clean, before it runs the hook of an update.
    [ -x bin/helm-milvus ] || echo "helm-milvus: the plugin has no program for now." >&2
    echo "helm-milvus: to try again, run helm plugin update milvus. For an earlier release, uninstall it and install with --version." >&2
  fi
  exit 1
}

if [ ! -f CMakeLists.txt ]; then
  # A release archive has the program and no sources.
  if ! bin/helm-milvus version >/dev/null; then
    echo "helm-milvus: this archive's program does not run here. Use the one for $(plugin/install/platform.sh), or install from source." >&2
    stop
  fi
elif [ -L "$HELM_PLUGIN_DIR" ]; then
  # Helm links to a folder, and copies a git URL. Whoever installs a folder wants the sources that are in it.
  plugin/install/build.sh || stop
else
  status=0
  trap stop HUP INT TERM
  plugin/install/download.sh || status=$?
  trap - HUP INT TERM
  case $status in
    0) ;;
    100)
      occasion= # the folder stays if the build fails, since its scripts/setup may be the fix
      plugin/install/build.sh || stop
      ;;
    *) stop ;;
  esac
fi

# Helm 3 always sets HELM_BIN. Helm 4 may not, and the helm on PATH may be another one, so ask our parent.
helm=/proc/$PPID/exe
[ -x "$helm" ] || helm=$(command -v "$(ps -o comm= -p $PPID)" || true) # macOS has no /proc
[ -x "$helm" ] || helm=${HELM_BIN:-}
if [ -n "$helm" ] && "$helm" version --short | grep -q '^v3\.'; then
  echo "Post-renderer: --post-renderer $HELM_PLUGIN_DIR/bin/helm-milvus"
else
  link=${HELM_PLUGIN_DIR%/*}/milvus-render
  [ ! -L "$link" ] || rm "$link"
  [ ! -e "$link" ] || { echo "helm-milvus: $link is in the way. Remove it." >&2 && stop; }
  ln -s "${HELM_PLUGIN_DIR##*/}/plugin/milvus-render" "$link"
  echo "Post-renderer: --post-renderer milvus-render"
  echo "Helm 3 cannot load a plugins folder that holds a Helm 4 plugin. If you use both, give each its own HELM_DATA_HOME."
fi
