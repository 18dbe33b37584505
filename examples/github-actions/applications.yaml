# Checks a pull request with no cluster. It renders the Applications and HelmReleases in apps/ as their controllers
# do, with this repository's own files. Set the repository variable HELM_MILVUS_ARCHIVE to the URL of a release archive.
name: preflight of applications
on: pull_request
permissions:
  contents: read
jobs:
  preflight:
    runs-on: ubuntu-24.04
    defaults:
      run:
        shell: bash # which sets pipefail
    steps:
      - uses: actions/checkout@v4
        with:
          path: new
      - uses: actions/checkout@v4
        with:
          path: old
          ref: ${{ github.event.pull_request.base.sha }}
      - uses: azure/setup-helm@v4
        with:
          version: v3.19.0
      - name: Install the plugin
        working-directory: ${{ runner.temp }}
        run: |
          curl -fsSL -O "$ARCHIVE" -O "$ARCHIVE.sha256"
          sha256sum -c helm-milvus-*.tgz.sha256
          mkdir helm-milvus && tar -xzf helm-milvus-*.tgz -C helm-milvus
          helm plugin install ./helm-milvus
        env:
          ARCHIVE: ${{ vars.HELM_MILVUS_ARCHIVE }}
      - name: Preflight
        run: |
          mkdir -p old/apps new/apps
          repository=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY
          helm milvus preflight --offline --previous old/apps --manifests new/apps -o markdown \
            --previous-checkout "$repository=old" --checkout "$repository=new" | tee -a "$GITHUB_STEP_SUMMARY"
