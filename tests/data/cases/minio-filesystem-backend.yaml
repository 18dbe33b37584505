like: https://github.com/kubermatic/kubermatic/issues/12430
what: A single-drive MinIO moves to a release that no longer reads its filesystem backend.
expected: blocked
before:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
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
          image: minio/minio:RELEASE.2022-03-17T06-34-49Z
          volumeMounts:
          - {name: data, mountPath: /data}
          args: [server, /data]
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
          image: minio/minio:RELEASE.2023-03-20T20-16-18Z
          volumeMounts:
          - {name: data, mountPath: /data}
          args: [server, /data]
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
