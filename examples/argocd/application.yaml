apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: vectors
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/deployments.git
    path: chart
    plugin:
      name: helm-milvus
      env:
        - {name: VALUES, value: values.yaml}
  destination:
    server: https://kubernetes.default.svc
    namespace: vectors
