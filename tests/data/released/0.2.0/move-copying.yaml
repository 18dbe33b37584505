# helm milvus move to another StorageClass, killed in the phase copying.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t92e2a5d6
  uid: ad093549-e33b-494a-ac6b-991ec1216c27
  creationTimestamp: '2027-01-02T17:26:01Z'
  labels:
    kubernetes.io/metadata.name: t92e2a5d6
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: t92e2a5d6
  uid: 34817e72-6f7f-42f8-aaed-188815d11490
  creationTimestamp: '2027-01-02T17:26:01Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t92e2a5d6
  uid: 6e804f66-c335-4199-8b9f-3b03fd21fb84
  creationTimestamp: '2027-01-02T17:26:01Z'
  labels:
    modifiedAt: '1798910761'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzVSV2YyL2JOaEQ5S3NUdFh6bVJuRG1KQ2ZTUHpGc1RaMDZYSDBYY3VnNEttanJMWENsU0ZTbXZidUh2UGh3dFcxS2FZSmdqQk5MNStQanU3ajFhUDhDSUhJRkRDUkVvczdUQWY4QlNsYzUvVHJIUWRvTXBjT2pIL2JOZW5QVGkvdnZralBkUGVad2NuWnlleE9mRHdYQUdFV2p4Ly9KVGRMSlVoVmZXQUlleGNWNW96YVROQzQwZUlRTG5oYThjY0RpQWJpT1FLMUY2NHBlakY2bndndTVyK25ieE4wcnZJSUkxbG02SEd4OGxSL0ZydXpubVY4anFaY3l2aEdlQ2VYU2VaV3FOamlsL0JCR0lRajBlOE5aOVlxR3QvQUxjVkZwSDRERXZ0UERvZ0g4NlVEa0VqMnYwbzQzSU5mRUlsQUZQbkI5ZlhhOFdlYXJIbzhIMDQvUmJNdnR3VXkzNjExOW4wM2V4M1B3MlhONVpQM21JLzhRVGw2V1h3OW5IYWVMR28xK3o1WWNROCtQTHgybzJvcnppRERjWDFXUCsxcVhUeCs4VGM2L3g2cTdKdTBxTDlETExKbnEyV2x3OWFya1o1QituMm8ydmtpRmh6L0szeFdKMFllWFZkYkV3ZDluWVhPdVplZnd1cGdNekhvMno2eFkvZWZuMnV6eEoxeksvS3c3cnA0TXZkRC9LM3J5QkNIS2JlaFdhMEZWQU11U0Q1T2hzT0J6MnorT1RHV3lmSWxnTFhWSGpkcDEwY29XNTZENDFhSEZNVUhTOWoyTWVMcExSVXVrRzRULzNQajhmbk1abnM2QWthNVlxSS9uc2RVUHo2d3hiRklVN1hpY1F3UmRsU05NUFhuaGNWdm9CUFZYNnN3VFRCVUc3QWlVRkM1dmVDQ015ek5INFc2dVYzQUNIVzFFS3JaSFVVR0tobFJRT2VCS0JRNDNTMnpLb1czaTVtb2dGYWtlUG9paHFjRUxIY3Ewa3ZqdnMyR2p3dVRIMEt3ZzFQMm1ORjhwZ3VhdGQ1U0xEWGRtY2lxNXJ5b1V5WkVlVVZhbjhabVNOeDIvQmcwSnIrODl0cWRaS1k0Wi9PQ20wMkRsc0tiVERDS1FveEVKcDVSVUdGbWxwQytDZjRHSXlnU2Rpc3JhNnl2SEdWcWJ1ZjA2M3Q4S3ZnTU14bFJIK05XVEMwL2FKeFBNQ29iSXlGKzZkTmZmV2V1QytyRENrMGFGeVcxcVNDbVg1VFVGUTk1VWhzZnlPUzFGcEQ5dHRRMmlraGNyZmQ0ejkwckFEbDZhZFFrcDA3c2FtWVFuY28waW5wZkw0bDVFSVR6UnRaNnRTN2xwUjR0Y0tuUS8zenR0eTEvcmtVZ1VpVDNSRmtBdWpsdWc4Y09qMWVuUHpDM3NJQ0h4L2FCMi9mTkRNVGFOanptb1p6dzJwbUxPV2lPZG1YeGFmRzhhb0xzN1N4ZHhRU1NIMGdvUTUyeXVZRXZZUzVpeWh4NzJJdzJMR1dqcXVJNHpvN0RhaDdJT1U5NkY5UVh1QU5qLzY2QzVZQjQ2eEEyLzZOUEkraEhvc2lEejBoQ2NOeUs1eVVub1RlNmF2MXBhTXZhWjh6b0x5MjZsdEQzUXdHQ003UEF2MTJNVmswb1RhL21obDl0akJKNXcxTm1sRDFiTnNSVit2cDIwYnpzZzJuUzYwN05OaFN6N2lyR3NqK3Y0bEQ0V0Z2Wi9IK1p4bVo0QXRRN1VtMlBIVlBuendWcnVzMm1JZDByWFhPRXN1MWR6UVgvdDlJZGtkTks0UU12eU1EL3ZZRjRQME5Md0dGSHJ6T1VlL3N2UlQ0SnlBN2I4QkFBRC8vMWNWS0VBNkNRQUE=
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-move-db
  namespace: t92e2a5d6
  uid: b0ad801d-c095-4ab6-bc21-90a9fdb0221c
  creationTimestamp: '2027-01-02T17:26:01Z'
  labels:
    helm-milvus/move: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:claim': {}, 'f:image': {}, 'f:kind': {}, 'f:known': {}, 'f:name': {}, 'f:phase': {}, 'f:queue': {}, 'f:release': {}, 'f:run': {}, 'f:templates': {}, 'f:transfer': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move': {}}}}}
data:
  claim: data-db-0
  image: docker.io/library/debian:12-slim
  kind: StatefulSet
  known: '["data-db-0"]'
  name: db
  phase: copying
  queue: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data-db-0","namespace":"t92e2a5d6"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other"}}]'
  release: r
  run: b22e51071b9a2b1a
  templates: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other","volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
  transfer: '{"claim":{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","volume.beta.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test","volume.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test"},"creationTimestamp":"2027-01-02T17:26:01Z","finalizers":["kubernetes.io/pvc-protection"],"labels":{"app":"db"},"managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{},"f:volume.beta.kubernetes.io/storage-provisioner":{},"f:volume.kubernetes.io/storage-provisioner":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{},"f:volumeName":{}}},"manager":"kube-controller-manager","operation":"Update","time":"2027-01-02T17:26:01Z"},{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:26:01Z"}],"name":"data-db-0","namespace":"t92e2a5d6","resourceVersion":"3262","uid":"6dd19183-4a99-42e3-a7b2-333793fb7685"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"standard","volumeMode":"Filesystem","volumeName":"pvc-6dd19183-4a99-42e3-a7b2-333793fb7685"}},"failure":"","hadPod":true,"helper":{"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"cluster-autoscaler.kubernetes.io/safe-to-evict":"false","karpenter.sh/do-not-disrupt":"true","linkerd.io/inject":"disabled"},"labels":{"helm-milvus/move-helper":"pod","sidecar.istio.io/inject":"false"},"name":"helm-milvus-move","namespace":"t92e2a5d6"},"spec":{"affinity":{},"automountServiceAccountToken":false,"containers":[{"command":["true"],"env":[{"name":"SUB_PATHS","value":""}],"image":"docker.io/library/debian:12-slim","name":"move","resources":{"limits":{"cpu":"1","memory":"512Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsGroup":0,"runAsNonRoot":true,"runAsUser":1001,"seccompProfile":{"type":"RuntimeDefault"}},"terminationMessagePolicy":"FallbackToLogsOnError"}],"enableServiceLinks":false,"restartPolicy":"Never","schedulerName":"default-scheduler","securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"serviceAccountName":"default","terminationGracePeriodSeconds":1,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]}},"newVolume":{"name":"pvc-27af41d4-0a68-4114-b050-b6638aee388d","policy":"Delete"},"oldVolume":{"name":"pvc-6dd19183-4a99-42e3-a7b2-333793fb7685","policy":"Delete"},"replica":"db-0","statefulSet":"db","wasHeld":false}'
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t92e2a5d6
  uid: 6dd19183-4a99-42e3-a7b2-333793fb7685
  creationTimestamp: '2027-01-02T17:26:01Z'
  deletionTimestamp: '2027-01-02T17:26:02Z'
  deletionGracePeriodSeconds: 0
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  - helm-milvus/move
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"helm-milvus/move"': {}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-6dd19183-4a99-42e3-a7b2-333793fb7685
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
  name: data-db-0-copy-2b093e17
  namespace: t92e2a5d6
  uid: 27af41d4-0a68-4114-b050-b6638aee388d
  creationTimestamp: '2027-01-02T17:26:02Z'
  labels:
    helm-milvus/move-helper: copy
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-27af41d4-0a68-4114-b050-b6638aee388d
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
  name: data-db-0-kept-2b093e17
  namespace: t92e2a5d6
  uid: 88d6e1b4-465b-4713-b1ea-e65daedbbdcc
  creationTimestamp: '2027-01-02T17:26:02Z'
  labels:
    helm-milvus/move-helper: source
  annotations:
    helm-milvus/kept-by: move
    helm-milvus/kept-for: data-db-0
    helm-milvus/move-id: ea775201
    helm-milvus/release: r
    pv.kubernetes.io/bind-completed: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/kept-by': {}, 'f:helm-milvus/kept-for': {}, 'f:helm-milvus/move-id': {}, 'f:helm-milvus/release': {}}, 'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-6dd19183-4a99-42e3-a7b2-333793fb7685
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
  namespace: t92e2a5d6
  uid: 55aa98bb-1aed-4714-a821-6cde5ef58b52
  generation: 2
  creationTimestamp: '2027-01-02T17:26:01Z'
  deletionTimestamp: '2027-01-02T17:26:02Z'
  deletionGracePeriodSeconds: 0
  labels:
    app: db
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: b20589bb-15c8-4f63-a21b-ae0e211c97df
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - helm-milvus/move
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"b20589bb-15c8-4f63-a21b-ae0e211c97df"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"helm-milvus/move"': {}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-qzjwt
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
    - name: kube-api-access-qzjwt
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
  nodeName: node-1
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
  phase: Failed
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:26:02Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: helm-milvus-copy-28391af3
  namespace: t92e2a5d6
  uid: e14e2759-55d8-474b-b50b-5ddc2280abf8
  generation: 1
  creationTimestamp: '2027-01-02T17:26:02Z'
  labels:
    helm-milvus/move-helper: pod
    sidecar.istio.io/inject: 'false'
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
    karpenter.sh/do-not-disrupt: 'true'
    linkerd.io/inject: disabled
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cluster-autoscaler.kubernetes.io/safe-to-evict': {}, 'f:karpenter.sh/do-not-disrupt': {}, 'f:linkerd.io/inject': {}}, 'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}, 'f:sidecar.istio.io/inject': {}}}, 'f:spec': {'f:affinity': {}, 'f:automountServiceAccountToken': {}, 'f:containers': {'k:{"name":"move"}': {.: {}, 'f:command': {}, 'f:env': {.: {}, 'k:{"name":"SUB_PATHS"}': {.: {}, 'f:name': {}}}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}, 'f:readOnlyRootFilesystem': {}, 'f:runAsGroup': {}, 'f:runAsNonRoot': {}, 'f:runAsUser': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/from"}': {.: {}, 'f:mountPath': {}, 'f:name': {}, 'f:readOnly': {}}, 'k:{"mountPath":"/tmp"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}, 'k:{"mountPath":"/to"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:serviceAccount': {}, 'f:serviceAccountName': {}, 'f:terminationGracePeriodSeconds': {}, 'f:tolerations': {}, 'f:volumes': {.: {}, 'k:{"name":"from"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}, 'f:readOnly': {}}}, 'k:{"name":"tmp"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}, 'k:{"name":"to"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: tmp
    emptyDir: {}
  - name: from
    persistentVolumeClaim:
      claimName: data-db-0-kept-2b093e17
      readOnly: true
  - name: to
    persistentVolumeClaim:
      claimName: data-db-0-copy-2b093e17
  containers:
  - name: move
    image: docker.io/library/debian:12-slim
    command:
    - bash
    - -c
    - |
      set -euo pipefail
      export LC_ALL=C
      mode=$$1 from=$${2:-/from} to=$${3:-/to} result=$${4:-/dev/termination-log}
      work=$$(mktemp -d)

      fail() {
        { echo "$$1" && head -n 3 "$$work/errors"; } | cut -c 1-600 | paste -sd ' ' >"$$result"
        exit 1
      }
      exec 2>"$$work/errors"
      trap 'fail "a command failed:"' ERR
      [[ $$(cp --version) == *GNU* ]] || fail "the image lacks GNU coreutils."

      skipped=// marker=.helm-milvus-unfinished
      [[ -n $$(ls -A "$$from/lost+found" 2>/dev/null) ]] || skipped=./lost+found
      entries() { # FOLDER EXPRESSION...
        (cd "$$1" && find . -mindepth 1 -ignore_readdir_race \( -path "$$skipped" -o -path "./$$marker" \) -prune -o "$${@:2}")
      }

      sub_paths=(-false)
      while IFS= read -r pattern; do
        [[ -z $$pattern ]] || ((EUID == 0)) || sub_paths+=(-o -path "$$pattern")
      done <<<"$${SUB_PATHS:-}"
      is_sub_path=(-type d \( "$${sub_paths[@]}" \))

      refuse_if_any() { # PROBLEM TEST...
        local found
        found=$$(entries "$$from" \( "$${@:2}" \) -printf '%P (owner %U:%G, mode %m)' -quit)
        [[ -z $$found ]] || fail "user $$(id -u) $$1 $$found. Give it to that user, or remove it."
      }

      inspect() {
        refuse_if_any "cannot read" ! -type l ! -readable -o -type d ! -executable
        ((EUID != 0)) || return 0
        local foreign=()
        for group in $$(id -G); do foreign+=(! -gid "$$group"); done
        refuse_if_any "cannot keep the owner of" \( ! -uid "$$EUID" -o "$${foreign[@]}" \) ! \( -uid 0 "$${is_sub_path[@]}" \)
      }

      kibibytes() { (cd "$$from" && { du -sk --exclude="$$skipped" . 2>/dev/null || true; }) | cut -f 1; }
      filesystem() { df -k --output="$$1" "$$to" | tail -n 1; }

      if [[ $$mode == owner ]]; then
        echo "owner $$(entries "$$from" -printf '%U %G' -quit)" >"$$result"
        exit 0
      fi
      inspect
      total=$$(kibibytes)
      if [[ $$mode == measure ]]; then
        echo "holds $$total" >"$$result"
        exit 0
      fi

      unfinished=$$to/$$marker
      if [[ -e $$unfinished ]]; then
        entries "$$to" -path ./lost+found -prune -o -type d -exec chmod u+rwx {} \;
        entries "$$to" ! -path ./lost+found -exec rm -rf {} + -prune
        rm "$$unfinished"
      fi
      [[ -z $$(entries "$$to" -path ./lost+found -prune -o -print -quit) ]] || fail "the new volume is not empty."
      ((total <= $$(filesystem avail))) ||
        fail "the new volume is too small: it has $$(($$(filesystem avail) / 1024))Mi free for $$((total / 1024))Mi."

      : >"$$unfinished" || fail "user $$(id -u) cannot write to the new volume:"

      report() { printf '{"stage":"%s","done":%d,"total":%d}\n' "$$1" "$$2" "$$total"; }
      used_before=$$(filesystem used)
      while report copying $$(($$(filesystem used) - used_before)); do sleep 1; done &
      reporter=$$!

      entries "$$from" -print0 -prune | (cd "$$from" && xargs -0 -r -s 1000000 cp --archive --preserve=xattr -t "$$to") ||
        fail "the copy failed:"
      entries "$$from" -type d ! -perm -g=s -print0 | (cd "$$to" && xargs -0 -r chmod g-s)
      entries "$$from" "$${is_sub_path[@]}" -exec chmod --reference={} "$$to/{}" \;
      sync --file-system "$$to"
      kill "$$reporter"
      report verifying "$$total"

      entries "$$to" -type f -size +8M -exec dd if={} iflag=nocache count=0 status=none \;

      describe() { # FOLDER: a record for each entry, and one for the content of each file
        entries "$$1" "$${is_sub_path[@]}" -printf '%p\t%y %m %Ts\0' -o \
          -type d -printf '%p\t%y %m %U %G %Ts\0' -o -printf '%p\t%y %m %U %G %Ts %n %s %l\0' | sort -z
        entries "$$1" -type f -print0 | sort -z | (cd "$$1" && xargs -0 -r b2sum --zero)
      }
      describe "$$from" >"$$work/from" &
      describe "$$to" >"$$work/to"
      wait $$!
      cmp -s "$$work/from" "$$work/to" ||
        fail "the copy differs from the original in $$(comm -z -23 --nocheck-order "$$work/from" "$$work/to" | head -z -n 1 |
          tr -d '\0' | sed -E 's/^[0-9a-f]{128}  //; s/^\.\///; s/\t.*//')."

      rm "$$unfinished"
      if [[ -O $$to ]] || ((EUID == 0)); then # else the top folder is the storage driver's to set up
        ((EUID != 0)) || chown --reference="$$from" "$$to"
        chmod "00$$(stat -c %a "$$from")" "$$to"
        touch --reference="$$from" "$$to"
      fi
      sync --file-system "$$to"
      echo "verified $$total" >"$$result"
    - copy.sh
    - copy
    env:
    - name: SUB_PATHS
    resources:
      limits:
        cpu: '1'
        memory: 512Mi
      requests:
        cpu: 100m
        memory: 128Mi
    volumeMounts:
    - name: tmp
      mountPath: /tmp
    - name: from
      readOnly: true
      mountPath: /from
    - name: to
      mountPath: /to
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: FallbackToLogsOnError
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      runAsUser: 1001
      runAsGroup: 0
      runAsNonRoot: true
      readOnlyRootFilesystem: true
      allowPrivilegeEscalation: false
      seccompProfile:
        type: RuntimeDefault
  restartPolicy: Never
  terminationGracePeriodSeconds: 1
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  automountServiceAccountToken: false
  nodeName: node-0
  securityContext:
    seccompProfile:
      type: RuntimeDefault
  affinity: {}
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
  enableServiceLinks: false
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Succeeded
  conditions:
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:26:02Z'
  startTime: '2027-01-02T17:26:02Z'
  containerStatuses:
  - name: move
    state:
      terminated:
        exitCode: 0
        message: verified 0
        startedAt: null
        finishedAt: null
    lastState: {}
    ready: false
    restartCount: 0
    image: docker.io/library/debian:12-slim
    imageID: ''
  qosClass: Burstable
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: t92e2a5d6
  uid: b20589bb-15c8-4f63-a21b-ae0e211c97df
  generation: 1
  creationTimestamp: '2027-01-02T17:26:01Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t92e2a5d6
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:updateRevision': {}}}, subresource: status}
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
  currentRevision: db-69c586df84
  updateRevision: db-69c586df84
  collisionCount: 0
  availableReplicas: 0
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: db-69c586df84
  namespace: t92e2a5d6
  uid: e692d13c-8144-41a9-a822-02342ca014bd
  creationTimestamp: '2027-01-02T17:26:01Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t92e2a5d6
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: b20589bb-15c8-4f63-a21b-ae0e211c97df
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"b20589bb-15c8-4f63-a21b-ae0e211c97df"}': {}}}, 'f:revision': {}}}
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
  name: pvc-27af41d4-0a68-4114-b050-b6638aee388d
  uid: ea6c0720-65dc-4e7a-8be1-b895a46946a6
  creationTimestamp: '2027-01-02T17:26:02Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: other-27af41d4-0a68-4114-b050-b6638aee388d
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t92e2a5d6
    name: data-db-0-copy-2b093e17
    uid: 27af41d4-0a68-4114-b050-b6638aee388d
  persistentVolumeReclaimPolicy: Retain
  storageClassName: other
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:02Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-6dd19183-4a99-42e3-a7b2-333793fb7685
  uid: 46148574-fdce-41e1-8a28-f2f81d999953
  creationTimestamp: '2027-01-02T17:26:01Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:01Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:02Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-6dd19183-4a99-42e3-a7b2-333793fb7685
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t92e2a5d6
    name: data-db-0-kept-2b093e17
    uid: 88d6e1b4-465b-4713-b1ea-e65daedbbdcc
    apiVersion: v1
    resourceVersion: '3303'
  persistentVolumeReclaimPolicy: Retain
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:02Z'
