#!/bin/sh
# Prints this machine's SYSTEM-ARCH, as the names of the release archives have it.
set -eu
echo "$(uname -s)-$(uname -m)" | tr '[:upper:]' '[:lower:]' | sed 's/x86_64$/amd64/; s/aarch64$/arm64/'
