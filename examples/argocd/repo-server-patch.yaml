# kubectl -n argocd create configmap helm-milvus --from-file plugin.yaml
# kubectl -n argocd patch deployment argocd-repo-server --patch-file repo-server-patch.yaml
spec:
  template:
    spec:
      containers:
        - name: helm-milvus
          image: registry.example.com/helm-milvus:0.2.0 # built from this project's Dockerfile; name it in plugin.yaml too
          command: [/var/run/argocd/argocd-cmp-server]
          securityContext: {runAsNonRoot: true, runAsUser: 999}
          volumeMounts:
            - {name: var-files, mountPath: /var/run/argocd}
            - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
            - {name: helm-milvus, mountPath: /home/argocd/cmp-server/config/plugin.yaml, subPath: plugin.yaml}
            - {name: helm-milvus-tmp, mountPath: /tmp}
      volumes:
        - {name: helm-milvus, configMap: {name: helm-milvus}}
        - {name: helm-milvus-tmp, emptyDir: {}}
