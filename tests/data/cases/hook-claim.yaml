like: https://github.com/argoproj/argo-cd/issues/3846
what: The claim is a hook, and is deleted before every upgrade.
expected: blocked
before:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    annotations: {helm.sh/hook: 'pre-install,pre-upgrade'}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: db}
  spec:
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - name: db
          image: postgres:16.4
          volumeMounts:
          - {name: data, mountPath: /var/lib/postgresql/data}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
after:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    annotations: {helm.sh/hook: 'pre-install,pre-upgrade'}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: db}
  spec:
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - name: db
          image: postgres:16.6
          volumeMounts:
          - {name: data, mountPath: /var/lib/postgresql/data}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
