# A config management plugin. The sidecar reads it from /home/argocd/cmp-server/config/plugin.yaml.
apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: helm-milvus
spec:
  init:
    command: [helm, dependency, update]
  generate:
    command: [bash, -o, pipefail, -c]
    args:
      - >-
        helm template "${ARGOCD_ENV_RELEASE:-$ARGOCD_APP_NAME}" . --namespace "$ARGOCD_APP_NAMESPACE" --include-crds
        --kube-version "$KUBE_VERSION" --api-versions "$KUBE_API_VERSIONS" --values "${ARGOCD_ENV_VALUES:-values.yaml}"
        | helm-milvus render
