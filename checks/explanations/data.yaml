# What `helm milvus checks ID` says of the checks in checks/data/. The build drops each line that begins with #.

claim-deleted:
  fault: >-
    A Bound PVC would be deleted, with its data. The PVC, its Namespace or all of its owners are dropped from
    the release or deleted as hooks, a StatefulSet's retention policy takes it in a scale-down or a deletion,
    or Argo CD is told to force its replacement. Helm's cleanup or rollback after a failure counts too.
  way-out: >-
    Keep the object in the release, or first protect it with the annotation that the finding gives. Otherwise
    take the cause away: make the hook an ordinary object, set the policy to Retain, take Force=true out, or
    leave out the flag that cleans up or rolls back.
  example: >-
    You turned off a part of the chart that declares the PVC my-logs, and want to keep the files. Protect it,
    then upgrade. The skip accepts that the workloads no longer mount it:
  commands: |
    kubectl annotate pvc my-logs helm.sh/resource-policy=keep
    helm milvus upgrade my zilliztech/milvus -f values.yaml --skip data-detached

data-detached:
  fault: >-
    A Bound PVC loses the last workload that mounts it, as after a rename, with persistence turned off, or in
    a reinstall of Milvus with other values. The data stays there, but the application starts without it, and
    looks empty.
  way-out: >-
    Keep the values that name the workload and turn its persistence on. If the data is no longer needed, give
    --skip data-detached.
  example: >-
    You set etcd.persistence.enabled=false, so etcd would start on an empty folder. Turn it on again:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.enabled=true

data-path:
  fault: >-
    A workload keeps its PVC, but would look for its data elsewhere: the mount is gone, its subPath has
    changed, or the application's data folder has. It would start empty, beside its old files.
  way-out: >-
    Keep the mount, its subPath and the data folder as they are. If you have moved the files, give --skip
    data-path.
  example: >-
    A new chart mounts the volume with the subPath data, and the files are at its root. If the chart has a
    value for that, empty it:
  commands: |
    helm milvus upgrade my ./chart -f values.yaml --set persistence.subPath=

store-version:
  fault: >-
    The new image of PostgreSQL, MinIO, etcd, MySQL, MongoDB, OpenSearch or Elasticsearch cannot read the
    files that the old one has left on the volume. It only warns where a hook or an init container seems to
    convert them.
  way-out: >-
    Keep the version, or take the way that the finding gives for that store, such as a version in between, or
    a dump and a restore. Once the files are ready, give --skip store-version.
  example: >-
    A new chart takes PostgreSQL from 14 to 17. Take the chart, and keep the major version:
  commands: |
    helm milvus upgrade my ./chart -f values.yaml --set postgresql.image.tag=14

first-start-value:
  fault: >-
    A password or a cluster id changes that a store takes only when it first starts. Its volume keeps the old
    one, so clients with the new one are locked out. It blocks if the chart has generated the new value, and
    warns if you have set it.
  way-out: >-
    Give the present value in the chart's values, or keep it in a Secret of your own. To really change it,
    change it in the running store too.
  example: >-
    The chart makes a random password at each rendering. Put the present one in a file, and give it by the
    chart's value for it:
  commands: |
    helm milvus upgrade my ./chart -f values.yaml --set-file postgresql.auth.password=password.txt

etcd-members:
  fault: >-
    etcd's quorum is at risk. It gets an even number of members, which survives no more failures than one
    fewer; or it loses several at once; or its pods would restart while one is not Ready.
  way-out: >-
    Choose an odd number. To scale down, take a snapshot and remove one member at a time. Before a restart,
    bring every member back.
  example: >-
    You set etcd.replicaCount=4 to survive two failures. That takes five:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.replicaCount=5

minio-pool:
  fault: >-
    The number of drives in an existing pool of MinIO changes, a pool is removed, or a single drive would join
    one. MinIO does not start on a pool of another size, and a removed pool takes its objects with it.
  way-out: >-
    Keep the numbers of servers and drives. For more room, grow the volumes or add a pool. If you have
    decommissioned a pool and it is empty, give --skip minio-pool.
  example: >-
    You raised minio.replicas from 4 to 6 for more room. Keep four, and grow their volumes:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set minio.replicas=4,minio.persistence.size=750Gi
