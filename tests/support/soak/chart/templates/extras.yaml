{{- range until (int .Values.extras) }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: extra-{{ . }}
spec:
  storageClassName: standard
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 50Mi
{{- end }}
