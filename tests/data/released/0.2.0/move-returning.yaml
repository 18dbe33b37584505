# helm milvus move to a volume that holds someone else's file, killed in the phase returning.
---
kind: Namespace
apiVersion: v1
metadata:
  name: ta5a965fc
  uid: f82e22c2-db17-45b8-86a5-9c2878af85f8
  creationTimestamp: '2027-01-02T17:26:18Z'
  labels:
    kubernetes.io/metadata.name: ta5a965fc
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: ta5a965fc
  uid: 7c8b4a74-3113-470b-bc3f-616d8acd5937
  creationTimestamp: '2027-01-02T17:26:18Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: ta5a965fc
  uid: 3dad60cd-0a1e-4352-bf5a-5f03924951b1
  creationTimestamp: '2027-01-02T17:26:18Z'
  labels:
    modifiedAt: '1798910778'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzVSV2YyL2JOaEQ5S3NUdFh6bVJuTm1KQ2ZTUHpGc1RaMDZYSDBYY3VnNEttanJMWENsU0ZTbXZicEh2UGh3dFcxS2FZSmdqQk5MNStQanU3ajFhUDhDSUhJRkRDUkVvczdMQWY4QktsYzUvVHJIUWRvc3BjT2pIL2ROZW5QVGkvdnZrbFBlSFBEazdPaG1lSmNQaDZmQmtEaEZvOFQ4WHBPaGtxUXF2ckFFT0UrTzgwSnBKbXhjYVBVSUV6Z3RmT2VCd1FIMktRSzVGNllsaGpsNmt3Z3U2cnd1d3k3OVJlZ2NSYkxCME85ejRLRG1LWDl2Tk1iOUdWaTlqZmkwOEU4eWo4eXhURzNSTStTT0lRQlRxNFlDMzZSTUxiZVVYNEtiU09nS1BlYUdGUndmODA0SEtJWGhjb3g5dFJhNkpSNkFNZU9MODVQSnF2Y3hUUFJrUFpoOW4zNUw1aCt0cTJiLzZPcCs5aStYMnQ5SHExdnJwZmZ3bm5yZ3N2UmpOUDg0U054bi9tcTAraEppZlhEeFU4ekhsRmFlNFBhOGU4cmN1blQxOG41bzdqWmUzVGQ1bFdxUVhXVGJWOC9YeThrSEw3U0QvT05OdWNwbU1DSHVldnkyVzQzTXJMNitLcGJuTkp1Wkt6ODNEZHpFYm1NbDRrbDIxK01tTHQ5L2xTYnFSK1cxeFdEOGJmS0g3Y2ZibURVU1EyOVNyMElTdUJKSVJIeVJIcDZQUnFIOFduOHpoNlRHQ2pkQVZOVzdYU1NmWG1JdnVVNE1XeHdSRjEvczQ1dUVpR2EyVWJoRCtjKyt6czhFd1BwMEhKVm16VWhuSlo2OGJtbDluMktJbzNQRW1nUWkrS0VPaXZ2ZkM0NnJTOStpcDBwOGxtQzRKMmhVb0tWalk5Rm9Za1dHT3h0OVlyZVFXT055SVVtaU5wSVlTQzYya2NNQ1RDQnhxbE42V1FkM0N5L1ZVTEZFN2VoUkZVWU1UT3BZYkpmSGRZY2RHZzgrTm9WOUJxUGxKYTd4UUJzdGQ3U29YR2U3SzVsUjBYVk11bENFN29xeEs1YmRqYXp4K0N4NFVXdHQvYmtxMVVSb3ovTU5Kb2NYT1lTdWhIVVlnUlNHV1NpdXZNTEJJUzFzQS93VG4weWs4RXBPTjFWV08xN1l5ZGY5enVyMFJmZzBjanFtTThLOGhFNTZlSGtrOEx4QXFLM1B1M2xselo2MEg3c3NLUXhvZEtqZWxKYWxRbHQ4V0JIVlhHUkxMNzdnU2xmYnc5TlFRR211aDh2Y2RZNzgwN01DbGFhZVFFcDI3dG1sWUFuY28wbG1wUFA1bEpNSWpUZHZacXBTN1ZwVDR0VUxudzczenR0eTFQcmxRZ2NnalhSSGt3cWdWT2c4Y2VyM2V3dnpDN2dNQzN4OWF4eThmTkF2VDZKaXpXc1lMUXlybXJDWGloZG1YeFJlR01hcUxzM1M1TUZSU0NMMGdZYzcyQ3FhRXZZUTVTK2h4TCtLd21MR1dqdXNJSXpxN1RTajdJT1Y5YUYvUUhxRE5qejY2QzlhQlkrekFtejZOdkEraEhnc2lEejNoU1FPeXE1eVUzc1NlNmF1MUpXT3ZLWit6b1B4MmF0c0RIUXpHeUE3UFFqMTJQcDAyb2JZL1dwazlkdkFKWjQxTjJsRDFMRnZSMSt0cDI0WXpzazJuQ3kzN2ROaVNqempyMm9pK2Y4bERZV0h2NTNFK3A5a1pZTXRRclFsMmZMVVBIN3pWTHF1MldJZDA3VFhPa2d1MU1QVFhmbDlJZGdlTks0UU1QK05pSUViRHdVcUcxNEJDYnovbjZOZVdmZ3FjRS9EMGJ3QUFBUC8vdDcxbW9Ud0pBQUE9
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-move-db
  namespace: ta5a965fc
  uid: 3d8e6aba-a32f-4008-a926-ca46a65d72e9
  creationTimestamp: '2027-01-02T17:26:19Z'
  labels:
    helm-milvus/move: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:23Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:claim': {}, 'f:image': {}, 'f:kind': {}, 'f:known': {}, 'f:name': {}, 'f:phase': {}, 'f:queue': {}, 'f:release': {}, 'f:run': {}, 'f:templates': {}, 'f:transfer': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move': {}}}}}
data:
  claim: data-db-0
  image: docker.io/library/debian:12-slim
  kind: StatefulSet
  known: '["data-db-0"]'
  name: db
  phase: returning
  queue: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data-db-0","namespace":"ta5a965fc"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"ta5a965fc-taken"}}]'
  release: r
  run: f2caf8d45636b685
  templates: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"ta5a965fc-taken","volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
  transfer: '{"claim":{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","volume.beta.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test","volume.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test"},"creationTimestamp":"2027-01-02T17:26:18Z","finalizers":["kubernetes.io/pvc-protection"],"labels":{"app":"db"},"managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{},"f:volume.beta.kubernetes.io/storage-provisioner":{},"f:volume.kubernetes.io/storage-provisioner":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{},"f:volumeName":{}}},"manager":"kube-controller-manager","operation":"Update","time":"2027-01-02T17:26:18Z"},{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:26:18Z"}],"name":"data-db-0","namespace":"ta5a965fc","resourceVersion":"3615","uid":"f041c2cc-33fa-49a7-b757-ef5a7cd01a33"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"standard","volumeMode":"Filesystem","volumeName":"pvc-f041c2cc-33fa-49a7-b757-ef5a7cd01a33"}},"failure":"the new volume is not empty.","hadPod":true,"helper":{"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"cluster-autoscaler.kubernetes.io/safe-to-evict":"false","karpenter.sh/do-not-disrupt":"true","linkerd.io/inject":"disabled"},"labels":{"helm-milvus/move-helper":"pod","sidecar.istio.io/inject":"false"},"name":"helm-milvus-move","namespace":"ta5a965fc"},"spec":{"affinity":{},"automountServiceAccountToken":false,"containers":[{"command":["true"],"env":[{"name":"SUB_PATHS","value":""}],"image":"docker.io/library/debian:12-slim","name":"move","resources":{"limits":{"cpu":"1","memory":"512Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsGroup":0,"runAsNonRoot":true,"runAsUser":1001,"seccompProfile":{"type":"RuntimeDefault"}},"terminationMessagePolicy":"FallbackToLogsOnError"}],"enableServiceLinks":false,"restartPolicy":"Never","schedulerName":"default-scheduler","securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"serviceAccountName":"default","terminationGracePeriodSeconds":1,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]}},"newVolume":{"name":"","policy":""},"oldVolume":{"name":"pvc-f041c2cc-33fa-49a7-b757-ef5a7cd01a33","policy":"Delete"},"replica":"db-0","statefulSet":"db","wasHeld":true}'
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: ta5a965fc
  uid: f041c2cc-33fa-49a7-b757-ef5a7cd01a33
  creationTimestamp: '2027-01-02T17:26:18Z'
  deletionTimestamp: '2027-01-02T17:26:19Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"helm-milvus/move"': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:23Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-f041c2cc-33fa-49a7-b757-ef5a7cd01a33
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Lost
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0-copy-9cc9c20d
  namespace: ta5a965fc
  uid: 75ce628a-d845-4203-a6a4-e939483d3b0e
  creationTimestamp: '2027-01-02T17:26:19Z'
  labels:
    helm-milvus/move-helper: copy
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: ta5a965fc-taken
  storageClassName: ta5a965fc-taken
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
  name: data-db-0-kept-9cc9c20d
  namespace: ta5a965fc
  uid: 3ca4e5a9-cfc3-40d4-8389-e6e3d430439f
  creationTimestamp: '2027-01-02T17:26:19Z'
  labels:
    helm-milvus/move-helper: source
  annotations:
    helm-milvus/kept-by: move
    helm-milvus/kept-for: data-db-0
    helm-milvus/move-id: a0e47da5
    helm-milvus/release: r
    pv.kubernetes.io/bind-completed: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/kept-by': {}, 'f:helm-milvus/kept-for': {}, 'f:helm-milvus/move-id': {}, 'f:helm-milvus/release': {}}, 'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:23Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-f041c2cc-33fa-49a7-b757-ef5a7cd01a33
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
  namespace: ta5a965fc
  uid: c912c1e3-c888-42b2-998a-8ff95b3926db
  generation: 2
  creationTimestamp: '2027-01-02T17:26:18Z'
  deletionTimestamp: '2027-01-02T17:26:19Z'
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
    uid: 3b544e47-59a5-434b-8d74-92feb0dde2e2
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - helm-milvus/move
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"3b544e47-59a5-434b-8d74-92feb0dde2e2"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"helm-milvus/move"': {}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-7nfr4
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
    - name: kube-api-access-7nfr4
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
  nodeName: node-2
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
  startTime: '2027-01-02T17:26:19Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: helm-milvus-copy-10b971d0
  namespace: ta5a965fc
  uid: e4dd4219-6d3d-4ccc-8dd5-c21e95804a33
  generation: 1
  creationTimestamp: '2027-01-02T17:26:23Z'
  labels:
    helm-milvus/move-helper: pod
    sidecar.istio.io/inject: 'false'
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
    karpenter.sh/do-not-disrupt: 'true'
    linkerd.io/inject: disabled
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:23Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cluster-autoscaler.kubernetes.io/safe-to-evict': {}, 'f:karpenter.sh/do-not-disrupt': {}, 'f:linkerd.io/inject': {}}, 'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}, 'f:sidecar.istio.io/inject': {}}}, 'f:spec': {'f:affinity': {}, 'f:automountServiceAccountToken': {}, 'f:containers': {'k:{"name":"move"}': {.: {}, 'f:command': {}, 'f:env': {.: {}, 'k:{"name":"SUB_PATHS"}': {.: {}, 'f:name': {}}}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}, 'f:readOnlyRootFilesystem': {}, 'f:runAsGroup': {}, 'f:runAsNonRoot': {}, 'f:runAsUser': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/from"}': {.: {}, 'f:mountPath': {}, 'f:name': {}, 'f:readOnly': {}}, 'k:{"mountPath":"/tmp"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}, 'k:{"mountPath":"/to"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:serviceAccount': {}, 'f:serviceAccountName': {}, 'f:terminationGracePeriodSeconds': {}, 'f:tolerations': {}, 'f:volumes': {.: {}, 'k:{"name":"from"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}, 'f:readOnly': {}}}, 'k:{"name":"tmp"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}, 'k:{"name":"to"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: tmp
    emptyDir: {}
  - name: from
    persistentVolumeClaim:
      claimName: data-db-0-kept-9cc9c20d
      readOnly: true
  - name: to
    persistentVolumeClaim:
      claimName: data-db-0-copy-9cc9c20d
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
  phase: Failed
  conditions:
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:26:23Z'
  startTime: '2027-01-02T17:26:23Z'
  containerStatuses:
  - name: move
    state:
      terminated:
        exitCode: 1
        message: |
          the new volume is not empty.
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
  namespace: ta5a965fc
  uid: 3b544e47-59a5-434b-8d74-92feb0dde2e2
  generation: 1
  creationTimestamp: '2027-01-02T17:26:18Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: ta5a965fc
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:updateRevision': {}}}, subresource: status}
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
  namespace: ta5a965fc
  uid: 37284bd5-93f5-409c-ab80-7a65b621e241
  creationTimestamp: '2027-01-02T17:26:18Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: ta5a965fc
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 3b544e47-59a5-434b-8d74-92feb0dde2e2
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"3b544e47-59a5-434b-8d74-92feb0dde2e2"}': {}}}, 'f:revision': {}}}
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
  name: pvc-f041c2cc-33fa-49a7-b757-ef5a7cd01a33
  uid: 79d262a2-d191-43dd-b7a9-66a13edc2160
  creationTimestamp: '2027-01-02T17:26:18Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-f041c2cc-33fa-49a7-b757-ef5a7cd01a33
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: ta5a965fc
    name: data-db-0-kept-9cc9c20d
    uid: 3ca4e5a9-cfc3-40d4-8389-e6e3d430439f
    apiVersion: v1
    resourceVersion: '3654'
  persistentVolumeReclaimPolicy: Retain
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:19Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: ta5a965fc-taken
  uid: 7eec527a-3e9d-4fc4-b6d7-3845017addba
  creationTimestamp: '2027-01-02T17:26:18Z'
  annotations:
    pv.kubernetes.io/bound-by-controller: 'yes'
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:nfs': {.: {}, 'f:path': {}, 'f:server': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bound-by-controller': {}}}, 'f:spec': {'f:claimRef': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}, 'f:namespace': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  nfs:
    server: nfs.test
    path: /exports/taken
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: ta5a965fc
    name: data-db-0-copy-9cc9c20d
    uid: 75ce628a-d845-4203-a6a4-e939483d3b0e
    apiVersion: v1
    resourceVersion: '3635'
  persistentVolumeReclaimPolicy: Delete
  storageClassName: ta5a965fc-taken
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:19Z'
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: ta5a965fc-taken
  uid: c2e66167-a570-4188-a746-9ceb05936b72
  creationTimestamp: '2027-01-02T17:26:18Z'
  managedFields:
  - {manager: harness, operation: Update, apiVersion: storage.k8s.io/v1, time: '2027-01-02T17:26:18Z', fieldsType: FieldsV1, fieldsV1: {'f:provisioner': {}, 'f:reclaimPolicy': {}, 'f:volumeBindingMode': {}}}
provisioner: kubernetes.io/no-provisioner
reclaimPolicy: Delete
volumeBindingMode: Immediate
