# What `helm milvus checks ID` says of the checks in checks/storage/. The build drops each line that begins with #.

storage-resize:
  fault: >-
    Kubernetes lets a PVC grow, but not a StatefulSet's volumeClaimTemplates change. Plain Helm fails on that
    with "Forbidden: updates to statefulset spec", after it has applied the other objects. The check also
    warns where an automatic rollback could not undo the change, and where a chart's own hook replaces the
    StatefulSet but leaves its PVCs small.
  way-out: >-
    Upgrade through the plugin, or on Helm 4 add --post-renderer milvus-render. The plugin grows the PVCs and
    replaces the StatefulSet, and its pods keep running. Make a change that no rollback can undo in an upgrade
    of its own.
  example: >-
    You raised etcd.persistence.size from 10Gi to 20Gi. Apply it with the plugin:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi

storage-not-expandable:
  fault: >-
    A PVC must grow, and the server would refuse: its StorageClass does not allow expansion or no longer
    exists, its volume was made by hand, or it is not Bound.
  way-out: >-
    Keep the size, or set allowVolumeExpansion: true on the StorageClass if its driver supports that.
    Otherwise --move-volumes copies the data to larger volumes, and stops each replica while it is copied. A
    PVC that is not Bound needs its volume first.
  example: >-
    You raised etcd.persistence.size to 20Gi on the class local-path, which cannot grow a volume. Copy the
    data to new ones:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi --move-volumes

storage-growth:
  fault: >-
    A PVC would grow to more than 10 times its size. That is often a slip in the unit, and a volume cannot
    shrink again.
  way-out: >-
    Check the number and its unit. If you mean it, go on: in an upgrade this blocks only under --strict. In
    place of a rollback that would grow a PVC, upgrade with the old values and the size that you want.
  example: >-
    You wrote 20Ti for a volume of 10Gi, and meant 20Gi:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi

storage-shrink:
  fault: >-
    A PVC or a volumeClaimTemplate asks for less than it has, and volumes cannot shrink. Often a value was
    forgotten, a PVC was grown by hand, or the unit lacks its i: 10G is less than 10Gi.
  way-out: >-
    Set the size to the live one. To shrink only a volumeClaimTemplate and leave its PVCs as they are, give
    --keep-larger-volumes. To get smaller volumes, give --move-volumes, which copies the data.
  example: >-
    The volumes were grown to 20Gi, and your values file still says 10Gi. Give the live size, and put it in
    the file too:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi

storage-class-change:
  fault: >-
    The manifest names another StorageClass, access mode or volume mode than the PVCs have. A PVC cannot
    change any of these.
  way-out: >-
    Keep the old value. For another StorageClass or access mode, --move-volumes copies the data to new
    volumes, and stops each replica while it is copied. The volume mode cannot change that way.
  example: >-
    You changed etcd's class from standard to fast. Move its data there:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.storageClass=fast --move-volumes

claim-behind-template:
  fault: >-
    The volumes are not as their StatefulSet says: PVCs are smaller than their volumeClaimTemplate, a PVC has
    not reached the size that it asked for, or pods lack the volume of an added template. It blocks only if
    the change would restart a pod whose volume has failed to grow on its node, since that pod could not mount
    it again.
  way-out: >-
    The plugin's upgrade grows PVCs that lag, where their class allows it; Helm and the hook do not. Add
    --restart-pods if the driver grows only offline, or if pods lack a volume. Where growth has failed on the
    node, restart nothing until the driver's error is mended, or move the PVC to a new volume.
  example: >-
    Someone deleted the StatefulSet but not its pods to get a size of 20Gi past Helm, and the PVCs still have
    10Gi. Upgrade with the same values:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml

storage-quota:
  fault: >-
    The new and growing PVCs together need more than a ResourceQuota has left, overall or for their
    StorageClass, or one is outside a LimitRange. The server would accept some and refuse the rest. In a move,
    the old volumes count as well.
  way-out: >-
    Ask for less, or have the quota or the range changed.
  example: >-
    Three PVCs go from 10Gi to 20Gi, and the quota has 15Gi left. See what is free, and ask for what fits:
  commands: |
    kubectl describe quota
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=15Gi

claim-cannot-bind:
  fault: >-
    A new PVC would stay Pending, and its pod with it. Its StorageClass does not exist or makes no volumes, or
    it names none and the cluster has no default; and no free PersistentVolume matches it.
  way-out: >-
    Name a StorageClass that exists, or create a volume for the PVC.
  example: >-
    You install on a cluster with no default StorageClass. Choose one, for each volume that the report names:
  commands: |
    kubectl get storageclass
    helm milvus upgrade my zilliztech/milvus -f values.yaml --install --set etcd.persistence.storageClass=standard,minio.persistence.storageClass=standard

claim-missing:
  fault: >-
    A pod mounts a PVC that will not exist in time. Either nothing creates it, or a hook Job mounts it and
    Helm would create it only once that Job has finished, and so waits until its timeout.
  way-out: >-
    The plugin creates a PVC ahead of the hook if the release declares it or it is a logs PVC, and the verdict
    is then needs-plugin. Any other you must create first, or name correctly.
  example: >-
    A chart's pre-install Job writes to the PVC my-logs, which the same chart declares. Install through the
    plugin:
  commands: |
    helm milvus upgrade --install my ./chart -f values.yaml

storage-move:
  fault: >-
    This is no fault. With --move-volumes, it lists the PVCs whose data will be copied to new volumes, which
    plain Helm cannot do. Each replica is down while it is copied, so a single replica means downtime.
  way-out: >-
    Take a backup, and run the change through the plugin. The old volumes stay, and cost money, until you free
    them with the commands that helm milvus status prints.
  example: >-
    You want MinIO's volumes of 500Gi to have 100Gi. Read the steps, then take them:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set minio.persistence.size=100Gi --move-volumes --dry-run
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set minio.persistence.size=100Gi --move-volumes

move-refused:
  fault: >-
    A move could not be finished safely. The account lacks a right, a replica is not Ready, a disruption
    budget lets no pod go, the volume is a block volume or has other users, the copy's pod or PVC would not
    be admitted, or the StorageClass's pathPattern would give the copy a folder that other volumes use.
  way-out: >-
    Remove the obstacle that the finding names. A move needs an account that may get and patch
    PersistentVolumes, get StorageClasses and edit the namespace. For a block volume, use a backup and a
    restore.
  example: >-
    You move etcd to the class fast while one of its pods is down. Find out why, bring it back, and move then:
  commands: |
    helm milvus status my
    helm milvus move my-etcd --storage-class fast

move-contested:
  fault: >-
    An operator, Argo CD or Flux manages what is to move. It could create a PVC anew in mid-move, or put the
    old storage back.
  way-out: >-
    Turn the application's automated sync off, suspend Flux's object or stop the operator, until the move is
    done and its source has the new storage. The check cannot see a stopped operator: give --skip
    move-contested then.
  example: >-
    Flux manages the release. Suspend it and move; resume only once the new class is in Git:
  commands: |
    flux suspend helmrelease my
    helm milvus move my-etcd --storage-class fast

restore-inconsistent:
  fault: >-
    move --restore-old-data would take a PVC back to older data, while another PVC of the same pod stays at
    today's data or goes back to a different moment. A store whose journal and data files disagree may not
    start, or may lose writes.
  way-out: >-
    To get the old size or StorageClass back, move again, which copies today's data. If the volumes do not
    depend on each other, as when one holds only logs, give --skip restore-inconsistent.
  example: >-
    You moved only the bookies' ledgers to the class fast, and want them on standard again:
  commands: |
    helm milvus move my-pulsarv3-bookie --claim my-pulsarv3-bookie-ledgers --storage-class standard

move-in-progress:
  fault: >-
    A move of the release's volumes is running, or was interrupted. One replica may be down, with its pod and
    PVC shown as Terminating, and an upgrade now would get in the move's way.
  way-out: >-
    Wait if it is still running. Otherwise finish it with recover, or abort it with move --undo. Remove no
    finalizer: they keep the pod from starting on an empty volume.
  example: >-
    Your connection dropped during a move of my-etcd. Finish it:
  commands: |
    helm milvus recover my-etcd
