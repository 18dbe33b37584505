apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  serviceName: db
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
        - name: db
          image: docker.io/library/busybox:1.37
          command: [sleep, infinity]
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: init
  annotations:
    argocd.argoproj.io/hook: PreSync
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: init
          image: docker.io/library/busybox:1.37
          command: [sh, -c, date >>/logs/init.log]
          volumeMounts: [{name: logs, mountPath: /logs}]
      volumes:
        - name: logs
          persistentVolumeClaim: {claimName: db-logs}
