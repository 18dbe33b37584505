#!/bin/sh
# Builds bin/helm-milvus, unless it was built from these sources.
set -eu
cd -P "$(dirname "$0")/../.."

changed_sources() {
  find . \( -name '.?*' -o -name bin -o -name build -o -name tests \) -prune -o -newer bin/helm-milvus \
    \( -name '*.[ch]pp' -o -name '*.sh' -o -name '*.cmake' -o -name CMakeLists.txt -o -name plugin.yaml \) -print
}

# A link leads to a downloaded release, whose age says nothing about these sources.
if [ -L bin/helm-milvus ] || [ ! -x bin/helm-milvus ] || [ -n "$(changed_sources)" ]; then
  echo "Building helm-milvus. This takes a few minutes."
  scripts/build
  touch bin/helm-milvus
  rm -rf bin/release.*
fi
