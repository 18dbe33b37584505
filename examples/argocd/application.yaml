apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: vectors
  namespace: argocd
  annotations:
    # A server-side diff fails on a changed volumeClaimTemplate, and no sync would start.
    argocd.argoproj.io/compare-options: ServerSideDiff=false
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
  # The server adds these two fields. With server-side apply, Argo CD would show them as OutOfSync for ever.
  ignoreDifferences:
    - group: apps
      kind: StatefulSet
      jqPathExpressions:
        - .spec.volumeClaimTemplates[]?.apiVersion
        - .spec.volumeClaimTemplates[]?.kind
  syncPolicy:
    automated: {prune: true, selfHeal: true}
    # The next commit waits until a refused one has had its retries. Leave retry.refresh off: it can carry a
    # new commit into a self-heal, which runs no hooks.
    retry: {limit: 1}
