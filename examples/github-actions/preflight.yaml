# Checks a pull request that changes chart/ or values.yaml, with no cluster. The names are those of the Application in
# examples/argocd. Set the repository variable HELM_MILVUS_ARCHIVE to the URL of a release archive.
name: preflight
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
          # If a dependency is not vendored, add its repository here, with helm repo add.
          [ ! -e new/chart/helm-milvus.yaml ] || export HELM_MILVUS_CONFIG=new/chart/helm-milvus.yaml
          # As Argo CD renders every sync: as an install.
          for side in old new; do
            [ -d "$side/chart/charts" ] || helm dependency build "$side/chart"
            values=$side/values.yaml
            [ -e "$values" ] || values=$side/chart/values.yaml
            helm template vectors "$side/chart" -n vectors -f "$values" --include-crds |
              helm milvus render --target argocd --release-namespace vectors >"$side.yaml"
          done
          helm milvus preflight -n vectors --offline --previous old.yaml --manifests new.yaml -o markdown |
            tee -a "$GITHUB_STEP_SUMMARY"
