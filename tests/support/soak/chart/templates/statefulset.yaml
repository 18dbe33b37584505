{{- $era := int .Values.era }}
{{- $labels := ternary (dict "app" "db") (dict "name" "db" "era" (print "e" $era)) (eq (mod $era 3) 0) }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  {{- with .Values.replicas }}
  replicas: {{ . }}
  {{- end }}
  serviceName: db-{{ div $era 2 }}
  podManagementPolicy: {{ .Values.management }}
  {{- if .Values.when_deleted }}
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: {{ .Values.when_deleted }}
    whenScaled: {{ .Values.when_scaled }}
  {{- end }}
  selector:
    matchLabels: {{ toJson $labels }}
  template:
    metadata:
      labels: {{ toJson $labels }}
    spec:
      # The scheduler would make each new pod wait a second for its claim.
      nodeName: node-0
      containers:
        - name: main
          image: {{ .Values.image }}
          volumeMounts:
            - {name: data, mountPath: /data}
            {{- if .Values.has_logs }}
            - {name: logs, mountPath: /logs}
            {{- end }}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        storageClassName: {{ .Values.storage_class }}
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: {{ .Values.size }}Mi
    {{- if .Values.has_logs }}
    - metadata:
        name: logs
      spec:
        storageClassName: {{ .Values.storage_class }}
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 50Mi
    {{- end }}
