like: https://github.com/helm/charts/issues/6859
what: The chart makes a new random password, and the database keeps the old one on its volume.
expected: warned
before:
- apiVersion: v1
  kind: Secret
  metadata: {name: db}
  stringData: {password: first-random}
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
- apiVersion: v1
  kind: Secret
  metadata: {name: db}
  stringData: {password: second-random}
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
