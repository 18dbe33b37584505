like: https://github.com/epinio/epinio/issues/2085
what: The new pod reads a key that the Secret does not have.
expected: blocked
cluster:
- apiVersion: v1
  kind: Secret
  metadata: {name: db}
  stringData: {password: kept}
before:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    serviceName: db
    replicas: 1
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
          env:
          - name: POSTGRES_PASSWORD
            valueFrom:
              secretKeyRef: {name: db, key: password}
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
after:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    serviceName: db
    replicas: 1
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
          env:
          - name: POSTGRES_PASSWORD
            valueFrom:
              secretKeyRef: {name: db, key: password}
          - name: CLIENT_SECRET
            valueFrom:
              secretKeyRef: {name: db, key: client-secret}
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
