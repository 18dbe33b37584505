apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus
  annotations:
    config.kubernetes.io/function: |
      exec:
        path: ./render.sh
data: # the options of helm milvus render
  target: argocd
  logs-size: 2Gi
