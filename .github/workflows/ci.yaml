name: ci
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  # It answers first, and shows that the quick tier needs no more than it installs.
  quick:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && scripts/test
  ci:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && .ci/run
  macos:
    runs-on: macos-15 # arm64
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test all
      - name: Install the release archive with Helm, and render the example chart through it
        run: |
          brew install helm
          helm plugin install "$(scripts/package --no-build)" --verify=false
          helm template my examples/chart --post-renderer milvus-render >rendered.yaml
          grep -q helm-milvus/hook rendered.yaml
          helm milvus preflight --offline --previous rendered.yaml --manifests rendered.yaml
