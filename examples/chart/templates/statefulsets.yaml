{{ include "vectors.statefulSet" (dict "root" . "name" "etcd" "namespace" .Release.Namespace
  "values" .Values.etcd "volumes" (dict "data" .Values.etcd.size)) }}
---
{{/* Like the Milvus chart's MinIO, this one names no namespace. */}}
{{ include "vectors.statefulSet" (dict "root" . "name" "minio"
  "values" .Values.minio "volumes" (dict "export" .Values.minio.size)) }}
---
{{ include "vectors.statefulSet" (dict "root" . "name" "bookie" "namespace" .Release.Namespace
  "values" .Values.bookie "volumes" (dict "journal" .Values.bookie.journalSize "ledgers" .Values.bookie.ledgersSize)) }}
