{{- define "vectors.labels" -}}
app.kubernetes.io/instance: {{ .root.Release.Name }}
app.kubernetes.io/component: {{ .name }}
{{- end }}

{{- define "vectors.claimSpec" -}}
accessModes: [ReadWriteOnce]
{{- with .storageClass }}
storageClassName: {{ . }}
{{- end }}
resources:
  requests:
    storage: {{ .size | quote }}
{{- end }}

{{- define "vectors.statefulSet" -}}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ .root.Release.Name }}-{{ .name }}
  {{- with .namespace }}
  namespace: {{ . }}
  {{- end }}
  labels: {{- include "vectors.labels" . | nindent 4 }}
spec:
  replicas: {{ .values.replicas }}
  serviceName: {{ .root.Release.Name }}-{{ .name }}
  podManagementPolicy: Parallel
  selector:
    matchLabels: {{- include "vectors.labels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "vectors.labels" . | nindent 8 }}
    spec:
      {{- with .values.priorityClassName }}
      priorityClassName: {{ . | quote }}
      {{- end }}
      containers:
        - name: {{ .name }}
          image: {{ .root.Values.image }}
          command: [sleep, infinity]
          volumeMounts:
            {{- range $volume, $_ := .volumes }}
            - {name: {{ $volume }}, mountPath: /{{ $volume }}}
            {{- end }}
  volumeClaimTemplates:
    {{- range $volume, $size := .volumes }}
    - metadata:
        name: {{ $volume }}
      spec: {{- include "vectors.claimSpec" (dict "size" $size "storageClass" $.values.storageClass) | nindent 8 }}
    {{- end }}
{{- end }}
