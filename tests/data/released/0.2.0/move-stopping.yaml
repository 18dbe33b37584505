# helm milvus move to another StorageClass, killed in the phase stopping.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t60fc247d
  uid: b1029764-e3ad-459d-acd5-e0ea0d7f1bd2
  creationTimestamp: '2027-01-02T17:25:58Z'
  labels:
    kubernetes.io/metadata.name: t60fc247d
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:58Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: t60fc247d
  uid: a40e0b70-85cc-4a9a-9310-c797e06d9a48
  creationTimestamp: '2027-01-02T17:25:58Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t60fc247d
  uid: 70e1d7fe-d131-4c5e-95af-5340c12500a9
  creationTimestamp: '2027-01-02T17:25:59Z'
  labels:
    modifiedAt: '1798910759'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzVSV2JXL2JPQlA4SzhRK1grVkVjdUtrSnRBUGVYelh4RG1ubDVjaWJsMEhCVTJ0WlY0cFVoVXBYOTNDLy8yd3RHeEphWUxET1VJZ3JaZkQyZDBaV2ovQmlCeUJRd2tSS0xPMHdIL0NVcFhPZjBteDBIYURLWERveC8zelhwejA0djZINUp6M0Izd3dQSXI3SjJlRHM5UCs2UXdpME9JL0xralJ5VklWWGxrREhNYkdlYUUxa3pZdk5IcUVDSndYdm5MQTRZQzZqVUN1Uk9tSllZNWVwTUlMdXE4THNJdS9VSG9IRWF5eGREdmMrQ2c1aWwvYnpURy9RbFl2WTM0bFBCUE1vL01zVTJ0MFRQa2ppRUFVNnZHQXQrNFRDMjNsVitDbTBqb0NqM21oaFVjSC9QT0J5aUY0WEtNZmJVU3VpVWVnREhqaS9QanFlclhJVXowZURhYWZwdCtUMmNlYmF0Ry8vamFidm8vbDV2L0Q1WjMxazRmNER6eHhXWG81bkgyYUptNDhPczJXSDBQTWp5OGZxOW1JOG9wejNGeFVqL2s3bDA0ZmYwek12Y2FydXlidktpM1N5eXliNk5scWNmV281V2FRZjVwcU43NUtob1E5eTk4Vmk5R0ZsVmZYeGNMY1pXTnpyV2ZtOFllWURzeDROTTZ1Vy96azVic2Y4aVJkeS95dU9LeWZEcjdTL1NoNyt4WWl5RzNxVldoQ1Z3TEprQStTby9QaGNOaC9FNS9NWVBzVXdWcm9paHEzNjZTVEs4eEY5NmxCaTJPQ291dERIUE53a1l5V1NqY0kvN3IzbXplRHMvaDhGcFJrelZKbEpKKzlibWgrbldHTG9uREg2d1FpK0tvTWlmckJDNC9MU2orZ3AwcC9sV0M2SUdoWG9LUmdZZE1iWVVTR09ScC9hN1dTRytCd0swcWhOWklhU2l5MGtzSUJUeUp3cUZGNld3WjFDeTlYRTdGQTdlaFJGRVVOVHVoWXJwWEU5NGNkR3cwK040WitCYUhtSjYzeFFoa3NkN1dyWEdTNEs1dFQwWFZOdVZDRzdJaXlLcFhmakt6eCtEMTRVR2h0Lzc0dDFWcHB6UEIzSjRVV080Y3RoWFlZZ1JTRldDaXR2TUxBSWkxdEFmd3pYRXdtOEVSTTFsWlhPZDdZeXRUOXorbjJWdmdWY0RpbU1zSy9oa3g0Mmo2UmVGNGdWRmJtd3IyMzV0NWFEOXlYRllZME9sUnVTMHRTb1N5L0tRanF2aklrbHQ5d0tTcnRZYnR0Q0kyMFVQbUhqckZmR25iZzByUlRTSW5PM2RnMExJRjdGT20wVkI3L05CTGhpYWJ0YkZYS1hTdEsvRmFoOCtIZWVWdnVXcDljcWtEa2lhNEljbUhVRXAwSERyMWViMjcreHg0Q0F0OGZXc2N2SHpSejAraVlzMXJHYzBNcTVxd2w0cm5abDhYbmhqR3FpN04wTVRkVVVnaTlJR0hPOWdxbWhMMkVPVXZvY1MvaXNKaXhsbzdyQ0NNNnUwMG8reURsZldoZjBCNmd6WTgrdWd2V2dXUHN3SnMramJ3UG9SNExJZzg5NFVrRHNxdWNsTjdFbnVtcnRTVmpyeW1mczZEOGRtcmJBeDBNeHNnT3owSTlkakdaTktHMlAxcVpQWGJ3Q1dlTlRkcFE5U3hiMGRmcmFkdUdNN0pOcHdzdCszVFlrbzg0NjlxSXZuL0pRMkZoNzlkeFBxZlpHV0RMVUswSmRueTFEeCs4MVM2cnRsaUhkTzAxenBKTE5UZjAxMzVmU0hZSGpTdUVERC9qWi9GUzlrL1AwL0FhVU9qTmx4ejl5dEpQZ1hNQ3R2OEVBQUQvL3hLVFFlRThDUUFB
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-move-db
  namespace: t60fc247d
  uid: f9976b84-d648-44bf-b393-2b5317e8545e
  creationTimestamp: '2027-01-02T17:25:59Z'
  labels:
    helm-milvus/move: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:claim': {}, 'f:image': {}, 'f:kind': {}, 'f:known': {}, 'f:name': {}, 'f:phase': {}, 'f:queue': {}, 'f:release': {}, 'f:run': {}, 'f:templates': {}, 'f:transfer': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move': {}}}}}
data:
  claim: data-db-0
  image: docker.io/library/debian:12-slim
  kind: StatefulSet
  known: '["data-db-0"]'
  name: db
  phase: stopping
  queue: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data-db-0","namespace":"t60fc247d"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other"}}]'
  release: r
  run: 47fc265298ae992f
  templates: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other","volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
  transfer: '{"claim":{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","volume.beta.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test","volume.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test"},"creationTimestamp":"2027-01-02T17:25:59Z","finalizers":["kubernetes.io/pvc-protection"],"labels":{"app":"db"},"managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{},"f:volume.beta.kubernetes.io/storage-provisioner":{},"f:volume.kubernetes.io/storage-provisioner":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{},"f:volumeName":{}}},"manager":"kube-controller-manager","operation":"Update","time":"2027-01-02T17:25:59Z"},{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:25:59Z"}],"name":"data-db-0","namespace":"t60fc247d","resourceVersion":"3197","uid":"ad1b16a1-6259-4d0a-a320-1d52f8b816a8"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"standard","volumeMode":"Filesystem","volumeName":"pvc-ad1b16a1-6259-4d0a-a320-1d52f8b816a8"}},"failure":"","hadPod":true,"helper":{"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"cluster-autoscaler.kubernetes.io/safe-to-evict":"false","karpenter.sh/do-not-disrupt":"true","linkerd.io/inject":"disabled"},"labels":{"helm-milvus/move-helper":"pod","sidecar.istio.io/inject":"false"},"name":"helm-milvus-move","namespace":"t60fc247d"},"spec":{"affinity":{},"automountServiceAccountToken":false,"containers":[{"command":["true"],"env":[{"name":"SUB_PATHS","value":""}],"image":"docker.io/library/debian:12-slim","name":"move","resources":{"limits":{"cpu":"1","memory":"512Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsGroup":0,"runAsNonRoot":true,"runAsUser":1001,"seccompProfile":{"type":"RuntimeDefault"}},"terminationMessagePolicy":"FallbackToLogsOnError"}],"enableServiceLinks":false,"restartPolicy":"Never","schedulerName":"default-scheduler","securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"serviceAccountName":"default","terminationGracePeriodSeconds":1,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]}},"newVolume":{"name":"","policy":""},"oldVolume":{"name":"pvc-ad1b16a1-6259-4d0a-a320-1d52f8b816a8","policy":"Delete"},"replica":"db-0","statefulSet":"db","wasHeld":false}'
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t60fc247d
  uid: ad1b16a1-6259-4d0a-a320-1d52f8b816a8
  creationTimestamp: '2027-01-02T17:25:59Z'
  deletionTimestamp: '2027-01-02T17:25:59Z'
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
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"helm-milvus/move"': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-ad1b16a1-6259-4d0a-a320-1d52f8b816a8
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
  name: data-db-0-copy-8f1d8f64
  namespace: t60fc247d
  uid: 001d19b3-b72d-4bbd-96ca-2988dae4f178
  creationTimestamp: '2027-01-02T17:25:59Z'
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
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-001d19b3-b72d-4bbd-96ca-2988dae4f178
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
kind: Pod
metadata:
  name: db-0
  generateName: db-
  namespace: t60fc247d
  uid: fd9d50d4-92de-410c-ae0f-51b22a19fbc2
  generation: 2
  creationTimestamp: '2027-01-02T17:25:59Z'
  deletionTimestamp: '2027-01-02T17:25:59Z'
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
    uid: e586a868-8844-44ae-b617-34eb9b36505d
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - helm-milvus/move
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"helm-milvus/move"': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"e586a868-8844-44ae-b617-34eb9b36505d"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-bddzh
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
    - name: kube-api-access-bddzh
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
  startTime: '2027-01-02T17:25:59Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: t60fc247d
  uid: e586a868-8844-44ae-b617-34eb9b36505d
  generation: 1
  creationTimestamp: '2027-01-02T17:25:59Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t60fc247d
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:updateRevision': {}}}, subresource: status}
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
  namespace: t60fc247d
  uid: 60ef6937-b47f-4aee-9f1f-fe25e26de8dc
  creationTimestamp: '2027-01-02T17:25:59Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t60fc247d
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: e586a868-8844-44ae-b617-34eb9b36505d
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"e586a868-8844-44ae-b617-34eb9b36505d"}': {}}}, 'f:revision': {}}}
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
  name: pvc-001d19b3-b72d-4bbd-96ca-2988dae4f178
  uid: 8b72fd56-d522-4982-a319-38ea2ff4edb2
  creationTimestamp: '2027-01-02T17:25:59Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: other-001d19b3-b72d-4bbd-96ca-2988dae4f178
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t60fc247d
    name: data-db-0-copy-8f1d8f64
    uid: 001d19b3-b72d-4bbd-96ca-2988dae4f178
  persistentVolumeReclaimPolicy: Delete
  storageClassName: other
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:59Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-ad1b16a1-6259-4d0a-a320-1d52f8b816a8
  uid: 872f499d-8776-4942-8cd3-72b293f6e335
  creationTimestamp: '2027-01-02T17:25:59Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:59Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-ad1b16a1-6259-4d0a-a320-1d52f8b816a8
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t60fc247d
    name: data-db-0
    uid: ad1b16a1-6259-4d0a-a320-1d52f8b816a8
  persistentVolumeReclaimPolicy: Retain
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:59Z'
