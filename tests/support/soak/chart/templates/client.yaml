{{- /* It needs the StatefulSet, so a staged upgrade rolls it second. Only such an upgrade changes its image. */}}
apiVersion: v1
kind: Service
metadata:
  name: db
spec:
  ports: [{port: 80}]
  selector: {statefulset.kubernetes.io/pod-name: db-0}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: client
spec:
  selector:
    matchLabels: {client: db}
  template:
    metadata:
      labels: {client: db}
    spec:
      nodeName: node-0
      containers:
        - name: main
          image: {{ .Values.client_image }}
          env: [{name: DB_HOST, value: db}]
