# The PVCs of a Milvus that helm milvus upgrade took to 2.6.15, after helm uninstall.
---
kind: Namespace
apiVersion: v1
metadata:
  name: tbbd3b808
  uid: cdbcdfd9-77e5-47ed-9c21-a10f5bab4d14
  creationTimestamp: '2027-01-02T17:25:51Z'
  labels:
    kubernetes.io/metadata.name: tbbd3b808
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: tbbd3b808
  uid: b796e516-99ad-4bd7-9c91-bd92ab904ba7
  creationTimestamp: '2027-01-02T17:25:51Z'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-r-etcd-0
  namespace: tbbd3b808
  uid: 6722fe93-4685-41f1-87a1-beef3ca1d1a5
  creationTimestamp: '2027-01-02T17:25:52Z'
  labels:
    app: etcd
  annotations:
    helm-milvus/last-used-by: '{"deployed":{"brokers":["r-pulsar-proxy"],"bundled":["pulsar"],"location":{"minio.bucketName":"mine","minio.rootPath":"file"},"mixedCoordinator":true,"mode":"cluster","queue":"pulsar","version":"2.6.15"},"format":1,"name":"r-milvus","ran":{"brokers":["r-pulsar-proxy"],"bundled":["pulsar"],"location":{"minio.bucketName":"mine","minio.rootPath":"file"},"mixedCoordinator":true,"mode":"cluster","queue":"pulsar","version":"2.6.15"}}'
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:53Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:helm-milvus/last-used-by': {}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-6722fe93-4685-41f1-87a1-beef3ca1d1a5
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-r-pulsar-0
  namespace: tbbd3b808
  uid: 1775b508-4e78-44b8-a390-a4fd67ffa73b
  creationTimestamp: '2027-01-02T17:25:52Z'
  labels:
    app: pulsar
  annotations:
    helm-milvus/last-used-by: '{"deployed":{"brokers":["r-pulsar-proxy"],"bundled":["pulsar"],"location":{"minio.bucketName":"mine","minio.rootPath":"file"},"mixedCoordinator":true,"mode":"cluster","queue":"pulsar","version":"2.6.15"},"format":1,"name":"r-milvus","ran":{"brokers":["r-pulsar-proxy"],"bundled":["pulsar"],"location":{"minio.bucketName":"mine","minio.rootPath":"file"},"mixedCoordinator":true,"mode":"cluster","queue":"pulsar","version":"2.6.15"}}'
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:53Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:helm-milvus/last-used-by': {}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-1775b508-4e78-44b8-a390-a4fd67ffa73b
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-1775b508-4e78-44b8-a390-a4fd67ffa73b
  uid: b75b1fa6-4ac6-4af9-bec3-ca4c1e347cf0
  creationTimestamp: '2027-01-02T17:25:52Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-1775b508-4e78-44b8-a390-a4fd67ffa73b
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: tbbd3b808
    name: data-r-pulsar-0
    uid: 1775b508-4e78-44b8-a390-a4fd67ffa73b
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:52Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-6722fe93-4685-41f1-87a1-beef3ca1d1a5
  uid: 2ba0d078-99a0-4be9-b8a7-e144c69a1a14
  creationTimestamp: '2027-01-02T17:25:52Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-6722fe93-4685-41f1-87a1-beef3ca1d1a5
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: tbbd3b808
    name: data-r-etcd-0
    uid: 6722fe93-4685-41f1-87a1-beef3ca1d1a5
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:52Z'
