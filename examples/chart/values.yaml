image: docker.io/library/busybox:1.37

etcd:
  replicas: 3
  size: 10Gi
  storageClass: ""
  priorityClassName: ""

minio:
  replicas: 2
  size: 50Gi
  storageClass: ""
  priorityClassName: ""

bookie:
  replicas: 2
  journalSize: 10Gi
  ledgersSize: 20Gi
  storageClass: ""
  priorityClassName: ""

# A hook Job that mounts the logs PVC. Plain Helm creates that PVC only after the Job has finished.
init:
  enabled: true

logs:
  size: 1Gi
  storageClass: ""
