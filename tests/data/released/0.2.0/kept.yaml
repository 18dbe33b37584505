# helm milvus upgrade --move-volumes has moved two PVCs of one pod, and retained both old volumes.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t64716b79
  uid: 894d6b6a-b003-49e1-9259-0fba895e2481
  creationTimestamp: '2027-01-02T17:26:42Z'
  labels:
    kubernetes.io/metadata.name: t64716b79
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:42Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: t64716b79
  uid: 81540900-bf7d-437f-bb6f-e2d7d6e60df7
  creationTimestamp: '2027-01-02T17:26:42Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t64716b79
  uid: f0b34e67-c94d-4466-ae6e-8043a65c1d29
  creationTimestamp: '2027-01-02T17:26:42Z'
  labels:
    modifiedAt: '1798910802'
    name: r
    owner: helm
    status: superseded
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:50Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzh4VzcyL2JOaEQ5VjRqYlZ6bVJuQ2FPQ2ZSRDVxMkpNNmZManlKdTNRUUZUWjFscmhTcGlwUlh0OGovUHB3azYwZnFiTmluelJFQzZYeDhmSGQ4NzZ6dllFU0t3Q0dIQUpSWldlRGZZYVZ5NXovRm1HbTd4Umc0RE1QaGFCQkdnM0Q0TGhyeDRRbC9OVHdZaHVQeDZYZ1VSUXNJUUl0L3VTQkdKM09WZVdVTmNKZ2E1NFhXVE5vMDArZ1JBbkJlK01JQkIxZGttRHVNTVlhbkFPUmE1SjQ0cHVoRkxMeWcrN29FdS93RHBYY1F3QVp6VnlHSEI5RkIrTkoranZrMXNub1o4MnZobVdBZW5XZUoycUJqeWg5QUFDSlQ5dzNlWmtnc3RKV2ZnWnRDNndBOHBwa1dIaDN3ancyVkpuaFlveDlzUmFxSlIwa1o4TWo1NmNYbGVwbkdlam81bm4rWWY0MFc3NitLNWZEeXkyTCtOcFRibjhlckcrdG5kK0Z2ZU9TUytIeTgrRENQM0hUeUtsbTlMMk4rZW41ZkxDYVVsNDF3ZTFiY3AyOWNQTC8vTmpPM0dpOXUycnlMT0l2UGsyU21GK3ZseGIyVzIrUDB3MXk3NlVVMEp1eEYraVpiVHM2c3ZMak1sdVltbVpwTHZURDMzOFQ4MkV3bjArU3l3MCtldi9rbWorS05URyt5WnYzOCtEUGRUNUxYcnlHQTFNWmVsVTNvaXlBYTgrUG9ZRFFlajRlbjRkRUNuaDREMkFoZFVPT3FUanE1eGxUMG4xcTBNQ1FvdXQ2RklTOHZFdEpLNlJiaEgvYytQVDArQ1VlTFVrbldyRlJDOHRucGhzNnZkOWdpeTl6aEpvSUFQaXREc3I3end1T3EwSGZvcWRJZkpSZ3ZDZHBsS0NtWTJmaEtHSkZnaXNaZlc2M2tGamhjaTF4b2phU0dIRE90cEhEQW93QWNhcFRlNXFXNmhaZnJtVmlpZHZRb3Nxd0dKM1RNTjByaTIyYkhWb1BQamFGZlFLajVTV3U4VUFienFuYVZpZ1Nyc2prVlhkZVVDbVhJa0NpTFhQbnR4QnFQWDBzUENxM3RuOWU1MmlpTkNmN3FwTkNpY3RoS2FJY0JTSkdKcGRMS0t5eFp4TG5OZ0grRXM5a01Ib25KeHVvaXhTdGJtTHIvS2QxZUM3OEdEb2RVUnZtdkpWTStQUVg3RXJWTjJqeDZlSG9ramUzaG5SZm16TDIxNXRaYUQ5em5CWlpwTkgydWMwdUtvaXkvelFqcHRqQ2txVjl3SlFydDRlbXA1VDNSUXFYdmV2N2ZwNG1LY3ROMUlTVTZkMlhqY2duY29vam51Zkw0dTVFSWp5UUtaNHRjVmgzTDhVdUJ6cGYzenR1OE9xSG9YRlVIV1VVbVdqaFg2OEY1WVdLUngvVDlYanBsWi80RE5vOTBCWkFLbzFib1BIQVlEQVlQNWlkMlYrTHozUncrM0Q4N0gweHJUYzVxWno0WU1pWm5IVjgrbUYzTi9NRXdSa1Z6Rmk4ZkRCVmNodmE0a3JPZEtTbGg1MHJPSW5yYytiSmN6RmpIbW5XRUVaMXFFOHB1M0xrTDdRcmFBWFQ1MFVmM3dYcHdqRFc4NmRNNnRna05XT25ic2ljOGFrR3F5c204YmV5WkZ6cGJNdmFTbVRrcnpkeE43ZHE2aDhFWU9meFphTURPWnJNMjFMVjhKM1BBR2tkejFqcS9DMVdmWlMrNlo1bTJ5WStyT3NHWG05Q2RDNXpSWE9pMXJqTWZlaVhTb09Dc1B5Zm8rMzFEb2x3NCtGRUR6MnZyblhySG81MWo3MWwxRjI3czJpMnJkbTJQZEcxV3pxSnoxWFRtbVlFNTIvbjNiMWszdmYzZmthYS83dXRnVlAwK3VFekk4aTN0NU5Vb09sbU94dVZiWHFhM24xTDBhMHUvOU00SmVQb3JBQUQvL3lmOURqb2RDd0FB
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v2
  namespace: t64716b79
  uid: 6ea9e943-5676-4285-b427-4d5d3e525ebf
  creationTimestamp: '2027-01-02T17:26:50Z'
  labels:
    modifiedAt: '1798910802'
    name: r
    owner: helm
    status: deployed
    version: '2'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:50Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzh4V2IzUGF1QlArS2hyOTNocGlreEJpemZSRmZ0dzFJVWQ2K2RPRGxwTHBDSGt4dXNxU2E4bGNhWWZ2ZnJPMjhaK0VYTi9kSFBGa3BHWDMwYk9yZlJiL29Kb25RQm5OcUVlbFhodktmdEMxekt6N0hFR3F6QTRpeXVqQUg0eDZmdER6QisrREVSdWNzN05CZitDSDRVVTRDb0lGOWFqaVB3a1krdjFnRkFaK2VIcDJoZ0VSV0pISjFFbWpLYU4vcEhIR0l5RENKS2tDQjlTajFuR1hXOHBvamJyM3FOand6Q0hEQkJ5UHVPTzRyaEl3cXo5Qk9Fczl1b1hNbHJoK1ArajdMMDZiYU91NFVwYTREWkFxakxnTmQ0UVRCOWFSV0c3QkV1bjYxS004bGJNYWJ6dEFGc3FJTDVUcFhDbVBPa2hTeFIxWXlqN1ZWR3JqU1lYZTMvRkVJWStDTW9WVDZ5YlhONXRWRXFuSmVEai9PUDhXTEQ3YzVxdkJ6ZGZGL0owdmR2OFAxL2ZHVFIvOTMrRFV4dEZWdVBnNEQreGtmQmF2UHhRMk43bWE1WXN4K3FVajJGM21zK1N0amVhejcxUDlvT0Q2dnZHN2p0TG9LbzZuYXJGWlhjK1UyQTJUajNObEo5ZEJpTmlMNUcyNkdsOGFjWDJUcnZSOVBORTNhcUZuMy9sOHFDZmpTWHpUNGlldTNuNFhwOUZXSlBkcEhUOGZmc0gxT0g3emhubzBNWkdUUlJHNkxSQ0ViQmowUjJFWURpNzgwd1hkUDNsMHkxV09oU3NyYWNVR0V0N2ROV2krajFENHZQZDlWanpZUm11cEdvU2ZubjF4TVR6M1I0dWlrNHhleXhqYjU5QTNlSCtkeStacGFrKzJBZlhvRjZteHFSOGRkN0RPMVNNNHpQUmxDMFlyaExZcENEU21KcnJsbXNlUWdIWjNSa214bzR6ZThZd3JCZGdOR2FSS0NtNHBDenhxUVlGd0ppdTZtenV4bWZJVktJdGJucVlWT0tKRHRwVUMzdFVuTmozNFhCanFGWVNLbnpEYWNha2hLM09YQ1kraFRKdGgwbFZPQ1pjYTVRZ2l6NlRialkxMjhLM1FJRmZLL0hXWHlhMVVFTU92Vm5ERlM0V3R1YkxnVWNGVHZwSktPZ2tGaXlnektXV2Y2T1YwU3ArUXlkYW9QSUZiayt1cS9na3U3N2piVUVaUE1JM2lYME9tMk8yOVk0N0t4STBmYnZaUDJHTkhlR2U1dnJUdmpINHd4bEhtc2h3S041dzlkNW5CamtJdnQwc1I2U0hYMkZPL3dKcm55dEg5dnVFOVZsd203enY2UDlZVEplVzY2bHdJc1BiV1JFVUlmUUFlelRQcDRIY3RnRDVoVTFpVFo2S3NXQVpmYzdDdVdGdG5zdktHZ2l0WlhtUnBHU3R1YmRVUHhtMGd3eStQY2luSzhtOVRlY0xIb3duWGNnM1dVVVo3dmQ1Uy80ODhGdURzTUlGUGprL05wVzVFeVVpbHlhVkdTVExTVXVSU0h4Sm1TMDBJWnN4SXRGcHF6TFl3SGRFakl3YzVvc05CajR3RXVEMG9zZ2dtcENYS3lrS1FUbmtJZXRlNlBKZ09DUjBBMnZ6d283cGdIVGhDYXQ3NGFiUmFtM3FrVUd4UkV4WTBJR1htS052Rzlrd0ZyU01KZVUzR2pCUXlicnUyQmQzQklBUzEvY3pVSTVmVGFXTnFpNzNsMlNPMWxobHBOTitHcXU2eVl6MFNwa3o4TXFwbGZMMEk3WW5BQ0U2RVR1bGFrNkdUSW80SVJyb1RBcjgvTmg2S3dON0xIbmllVytmV1d3SnRYWHRIcHdkenJkVjJXcFZrTzZRcnBUSVNYTW02TXMvVXkwZ2gzbitrWEJmMnY4VVkvOXF2Z0lQeU44R21YQlJ2WnVkbm8rQjhOUXFMTjd0VTdUNG40RFlHZjkydDVYVC9kd0FBQVAvL1gyQTFrQThMQUFBPQ==
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t64716b79
  uid: 8e8c5eef-0929-48e4-b206-41e1f7d11b4a
  creationTimestamp: '2027-01-02T17:26:43Z'
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:42Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:42Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-c908f7bf-2744-43e1-b6d3-ac08733d17ae
  storageClassName: other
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
  name: data-db-0-kept-1b5e062f
  namespace: t64716b79
  uid: 296ed0f6-18e2-4761-ae56-a3da4764f650
  creationTimestamp: '2027-01-02T17:26:43Z'
  labels:
    helm-milvus/kept: '1'
  annotations:
    helm-milvus/followed-by: pvc-c908f7bf-2744-43e1-b6d3-ac08733d17ae
    helm-milvus/kept-by: move
    helm-milvus/kept-for: data-db-0
    helm-milvus/move-id: 2a83dec0
    helm-milvus/release: r
    pv.kubernetes.io/bind-completed: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/followed-by': {}, 'f:helm-milvus/kept-by': {}, 'f:helm-milvus/kept-for': {}, 'f:helm-milvus/move-id': {}, 'f:helm-milvus/release': {}}, 'f:labels': {.: {}, 'f:helm-milvus/kept': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-15c69596-d174-47cd-805c-0a8955265594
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
  name: log-db-0
  namespace: t64716b79
  uid: 01d86cb4-ffa2-41ce-a2cb-c94c60c57743
  creationTimestamp: '2027-01-02T17:26:49Z'
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:42Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:42Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-1370702c-4fcc-454a-b10e-9fe83ce9ef1f
  storageClassName: other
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
  name: log-db-0-kept-d222e34d
  namespace: t64716b79
  uid: f2690ba3-24a0-484c-8f18-2cec89c3e5b3
  creationTimestamp: '2027-01-02T17:26:43Z'
  labels:
    helm-milvus/kept: '1'
  annotations:
    helm-milvus/followed-by: pvc-1370702c-4fcc-454a-b10e-9fe83ce9ef1f
    helm-milvus/kept-by: move
    helm-milvus/kept-for: log-db-0
    helm-milvus/move-id: 2a83dec0
    helm-milvus/release: r
    pv.kubernetes.io/bind-completed: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:48Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:48Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/followed-by': {}, 'f:helm-milvus/kept-by': {}, 'f:helm-milvus/kept-for': {}, 'f:helm-milvus/move-id': {}, 'f:helm-milvus/release': {}}, 'f:labels': {.: {}, 'f:helm-milvus/kept': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-c50a52f0-d15d-458d-917b-9b7fdad2d596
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
kind: Pod
metadata:
  name: db-0
  generateName: db-
  namespace: t64716b79
  uid: a74087fc-3419-46bb-b531-0357ff80f1b7
  generation: 1
  creationTimestamp: '2027-01-02T17:26:49Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: db-75cfbf6bdc
    statefulset.kubernetes.io/pod-name: db-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 69eb3d98-9da2-404d-8a3d-19446e9a56e7
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"69eb3d98-9da2-404d-8a3d-19446e9a56e7"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}, 'k:{"mountPath":"/data/log"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}, 'k:{"name":"log"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: log
    persistentVolumeClaim:
      claimName: log-db-0
  - name: kube-api-access-kqljq
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: main
    image: app:1
    resources: {}
    volumeMounts:
    - name: data
      mountPath: /data/data
    - name: log
      mountPath: /data/log
    - name: kube-api-access-kqljq
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      allowPrivilegeEscalation: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  nodeName: node-3
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  hostname: db-0
  subdomain: db
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:26:49Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:26:49Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: t64716b79
  uid: 69eb3d98-9da2-404d-8a3d-19446e9a56e7
  generation: 1
  creationTimestamp: '2027-01-02T17:26:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t64716b79
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:26:42Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}, 'k:{"mountPath":"/data/log"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
      - name: main
        image: app:1
        resources: {}
        volumeMounts:
        - name: data
          mountPath: /data/data
        - name: log
          mountPath: /data/log
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: IfNotPresent
        securityContext:
          capabilities:
            drop:
            - ALL
          allowPrivilegeEscalation: false
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  volumeClaimTemplates:
  - kind: PersistentVolumeClaim
    apiVersion: v1
    metadata:
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      storageClassName: other
      volumeMode: Filesystem
    status:
      phase: Pending
  - kind: PersistentVolumeClaim
    apiVersion: v1
    metadata:
      name: log
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      storageClassName: other
      volumeMode: Filesystem
    status:
      phase: Pending
  serviceName: db
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      partition: 0
  revisionHistoryLimit: 10
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  currentReplicas: 1
  updatedReplicas: 1
  currentRevision: db-75cfbf6bdc
  updateRevision: db-75cfbf6bdc
  collisionCount: 0
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: db-75cfbf6bdc
  namespace: t64716b79
  uid: 8ae95427-81bd-47d4-aee0-5c18384fdd12
  creationTimestamp: '2027-01-02T17:26:42Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 75cfbf6bdc
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t64716b79
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 69eb3d98-9da2-404d-8a3d-19446e9a56e7
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"69eb3d98-9da2-404d-8a3d-19446e9a56e7"}': {}}}, 'f:revision': {}}}
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: db
      spec:
        containers:
        - image: app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data/data
            name: data
          - mountPath: /data/log
            name: log
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationGracePeriodSeconds: 30
revision: 1
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-1370702c-4fcc-454a-b10e-9fe83ce9ef1f
  uid: 22f34e98-cd30-4eb1-ab3e-fa34473ff430
  creationTimestamp: '2027-01-02T17:26:43Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: other-1370702c-4fcc-454a-b10e-9fe83ce9ef1f
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t64716b79
    name: log-db-0
    uid: 01d86cb4-ffa2-41ce-a2cb-c94c60c57743
    apiVersion: v1
    resourceVersion: '4112'
  persistentVolumeReclaimPolicy: Delete
  storageClassName: other
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:49Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-15c69596-d174-47cd-805c-0a8955265594
  uid: 75ff7692-a834-4812-8276-32c7fc9085d9
  creationTimestamp: '2027-01-02T17:26:42Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:42Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-15c69596-d174-47cd-805c-0a8955265594
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t64716b79
    name: data-db-0-kept-1b5e062f
    uid: 296ed0f6-18e2-4761-ae56-a3da4764f650
    apiVersion: v1
    resourceVersion: '4027'
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:43Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-c50a52f0-d15d-458d-917b-9b7fdad2d596
  uid: 49fffad3-2877-40bc-b8c5-a0c2467e1203
  creationTimestamp: '2027-01-02T17:26:42Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:42Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-c50a52f0-d15d-458d-917b-9b7fdad2d596
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t64716b79
    name: log-db-0-kept-d222e34d
    uid: f2690ba3-24a0-484c-8f18-2cec89c3e5b3
    apiVersion: v1
    resourceVersion: '4090'
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:43Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-c908f7bf-2744-43e1-b6d3-ac08733d17ae
  uid: 31992ef8-261f-4a71-b3fb-03a1957dfa0f
  creationTimestamp: '2027-01-02T17:26:43Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: other-c908f7bf-2744-43e1-b6d3-ac08733d17ae
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t64716b79
    name: data-db-0
    uid: 8e8c5eef-0929-48e4-b206-41e1f7d11b4a
    apiVersion: v1
    resourceVersion: '4047'
  persistentVolumeReclaimPolicy: Delete
  storageClassName: other
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:43Z'
