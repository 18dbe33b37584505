{{- /* The soak's proxy refuses this, but not its dry run, so Helm fails after it has applied the rest. */}}
{{- if .Values.fails }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: failure
  annotations:
    helm.sh/hook: post-upgrade
{{- end }}
