like: https://github.com/openabdev/openab/issues/247
what: The chart renames its claim, so Helm deletes the old one.
expected: blocked
before:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: app}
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
          persistentVolumeClaim: {claimName: app}
after:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: app-main}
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
          persistentVolumeClaim: {claimName: app-main}
