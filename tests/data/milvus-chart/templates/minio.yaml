{{- with .Values.minio }}
{{- if .enabled }}
apiVersion: apps/v1
kind: {{ ternary "Deployment" "StatefulSet" (eq .mode "standalone") }}
metadata: {name: {{ $.Release.Name }}-minio, labels: {app: minio}}
spec:
  replicas: 1
  selector: {matchLabels: {app: minio}}
  template:
    metadata: {labels: {app: minio}}
    spec: {containers: [{name: minio, image: "{{ .image.repository }}:{{ .image.tag }}"}]}
{{- if .buckets }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $.Release.Name }}-minio-make-bucket-job
  labels: {app: minio-make-bucket-job}
  annotations: {helm.sh/hook: "post-install,post-upgrade"}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: mc, image: "{{ .mcImage.repository }}:{{ .mcImage.tag }}"}]}}}
{{- end }}
{{- end }}
{{- end }}
