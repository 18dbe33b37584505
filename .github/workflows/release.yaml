name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  package:
    strategy:
      matrix:
        # The glibc of the container, or the macOS of the runner, is the oldest that the archive runs on.
        include:
          - {runner: ubuntu-24.04, container: "debian:12"}
          - {runner: ubuntu-24.04-arm, container: "debian:12"}
          - {runner: macos-15, container: ""}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
      - run: test "v$(bin/helm-milvus version)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/
  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Sign, if the repository has a key
        run: |
          [ -n "$KEY" ] || { echo "::notice::There is no secret SIGNING_KEY, so this release is not signed." && exit 0; }
          export GNUPGHOME="$RUNNER_TEMP/gnupg"
          mkdir -m 700 "$GNUPGHOME"
          printenv KEY | gpg --batch --import
          printenv PASSPHRASE >"$GNUPGHOME/passphrase"
          for archive in dist/helm-milvus-*.tgz; do
            scripts/sign "$archive" --batch --pinentry-mode loopback --passphrase-file "$GNUPGHOME/passphrase"
          done
        env:
          KEY: ${{ secrets.SIGNING_KEY }}
          PASSPHRASE: ${{ secrets.SIGNING_PASSPHRASE }}
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
