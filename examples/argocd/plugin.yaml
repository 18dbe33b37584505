# A config management plugin. The sidecar reads it from /home/argocd/cmp-server/config/plugin.yaml.
# An Application can set these under spec.source.plugin.env:
#   VALUES   values files, with commas between them
#   RELEASE  the release's name, if not the Application's
#   CONFIG   the config file of helm-milvus, if not helm-milvus.yaml beside Chart.yaml
apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: helm-milvus
spec:
  init:
    command: [bash, -euo, pipefail, -c]
    args:
      - |
        # Vendored charts are used as they are. Missing ones are fetched at the versions of Chart.lock.
        dependencies=$(helm dependency list --max-col-width 1000)
        grep -q $'\tmissing *$' <<<"$dependencies" || exit 0
        scratch=$(mktemp -d)
        trap 'rm -rf "$scratch"' EXIT
        export HELM_REPOSITORY_CONFIG=$scratch/repositories.yaml HELM_REPOSITORY_CACHE=$scratch
        count=0
        while IFS=$'\t' read -r _ _ url _; do
          [[ $url != http* ]] || helm repo add "r$((++count))" "${url%% *}"
        done <<<"$dependencies"
        helm dependency build
  generate:
    command: [bash, -euo, pipefail, -c]
    args:
      - |
        # The hook's image: the sidecar's own. With an empty one, the hook is the shell hook, on a stock image.
        export HELM_MILVUS_PLUGIN_IMAGE=${HELM_MILVUS_PLUGIN_IMAGE-registry.example.com/helm-milvus:0.2.0}
        config=${ARGOCD_ENV_CONFIG:-}
        [[ -n $config || ! -e helm-milvus.yaml ]] || config=helm-milvus.yaml
        # Outside Argo CD's own namespace, the application's name is NAMESPACE_NAME.
        helm template --namespace "$ARGOCD_APP_NAMESPACE" --include-crds \
          --kube-version "$KUBE_VERSION" --api-versions "$KUBE_API_VERSIONS" \
          ${ARGOCD_ENV_VALUES:+"--values=${ARGOCD_ENV_VALUES//, /,}"} -- "${ARGOCD_ENV_RELEASE:-${ARGOCD_APP_NAME#*_}}" . |
          helm-milvus render ${config:+"--config=$config"}
