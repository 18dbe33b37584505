{{- range $app := list "etcd" "pulsar" "pulsarv3" "kafka" }}
{{- $values := get $.Values $app }}
{{- $name := printf "%s-%s" $.Release.Name $app }}
{{- $isPulsar := hasPrefix "pulsar" $app }}
{{- if $values.enabled }}
---
apiVersion: v1
kind: Service
metadata: {name: {{ $name }}{{ if ne $app "etcd" }}-proxy{{ end }}}
spec: {clusterIP: None, selector: {app: {{ $app }}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {app: {{ $app }}{{ if $isPulsar }}, component: bookie{{ end }}}
spec:
  replicas: {{ $values.replicaCount | default 1 }}
  serviceName: {{ $name }}
  selector: {matchLabels: {app: {{ $app }}}}
  template:
    metadata: {labels: {app: {{ $app }}}}
    spec: {containers: [{name: main, image: "app:1"}]}
  {{- if dig "persistence" "enabled" true $values }}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: {{ dig "persistence" "size" "1Gi" $values }}}}
        {{- with dig "persistence" "storageClass" "" $values }}
        storageClassName: {{ . }}
        {{- end }}
  {{- end }}
{{- if and $isPulsar (or $.Release.IsInstall $values.initialize) }}
---
apiVersion: batch/v1
kind: Job
metadata: {name: {{ $name }}-init, labels: {app: {{ $app }}}}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "app:1"}]}}}
{{- end }}
{{- end }}
{{- end }}
