{{- /* As in the Milvus chart, most workloads then name the namespace, so the hook must find the release's. */}}
{{- if .Values.has_named }}
{{- range list "a" "b" }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: named-{{ . }}
  namespace: {{ $.Release.Namespace }}
spec:
  replicas: 0
  serviceName: named
  selector:
    matchLabels: {named: "{{ . }}"}
  template:
    metadata:
      labels: {named: "{{ . }}"}
    spec:
      containers:
        - {name: main, image: "app:1"}
{{- end }}
{{- end }}
