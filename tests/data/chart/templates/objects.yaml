{{- range .Values.objects }}
---
{{ toYaml . }}
{{- end }}
{{ .Values.text }}
{{- with .Values.fail }}{{ fail (print "refusing " $.Values.password) }}{{ end }}
