# What `helm milvus checks ID` says of the checks in checks/operators/. The build drops each line that begins with #.

operator-storage-change:
  fault: >-
    A Milvus, AWX or KubeBlocks resource asks for storage that its operator cannot give it: a smaller size,
    growth that the StorageClass does not allow, a size that the operator cannot apply to its StatefulSet, or
    for Milvus another StorageClass. The server accepts the resource, and the operator keeps failing.
  way-out: >-
    For a larger size, resize the StatefulSet first, and apply the resource right afterwards. For another
    class, stop the operator, move the volumes, and apply the resource before you start it again. Otherwise
    keep the old value.
  example: >-
    You raised the storage of an AWX's PostgreSQL to 20Gi. Grow it first:
  commands: |
    helm milvus resize awx-postgres-15 --claim postgres-15 --size 20Gi
    kubectl apply -f awx.yaml
