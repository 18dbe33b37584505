like: https://github.com/2i2c-org/infrastructure/issues/4810
what: A claim grows on a class that cannot expand.
expected: blocked
before:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: fixed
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
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 2Gi}
    storageClassName: fixed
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
