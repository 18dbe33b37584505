# helm milvus move to another StorageClass, killed in the phase preparing.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t3a6c9035
  uid: f20d667b-d83e-463a-b25a-49f51b992f6e
  creationTimestamp: '2027-01-02T17:25:56Z'
  labels:
    kubernetes.io/metadata.name: t3a6c9035
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: t3a6c9035
  uid: 190ab0a4-bd3a-4525-80a8-0affe38d5ad3
  creationTimestamp: '2027-01-02T17:25:56Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t3a6c9035
  uid: 6c724d6d-1d53-478d-bf07-fb51cf4426e3
  creationTimestamp: '2027-01-02T17:25:56Z'
  labels:
    modifiedAt: '1798910756'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzVSV2YyL2JOaEQ5S3NUdFh6bVJuRG1KQ2ZTUHpGc1RaMDZYSDBYY3VnNEttanJMWENsU0ZTbXZidUh2UGh3dFcxS2FZSmdqQk5MNStQanU3ajFhUDhDSUhJRkRDUkVvczdUQWY4QlNsYzUvVHJIUWRvTXBjT2pIL2JOZW5QVGkvdnZralBjSGZIQjZkQmFmbnA0UCsvMFpSS0RGLzh0UDBjbFNGVjVaQXh6R3hubWhOWk0yTHpSNmhBaWNGNzV5d09FQXVvMUFya1RwaVYrT1hxVENDN3F2NmR2RjN5aTlnd2pXV0xvZGJueVVITVd2N2VhWVh5R3JsekcvRXA0SjV0RjVscWsxT3FiOEVVUWdDdlY0d0Z2M2lZVzI4Z3R3VTJrZGdjZTgwTUtqQS83cFFPVVFQSzdSanpZaTE4UWpVQVk4Y1g1OGRiMWE1S2tlandiVGo5TnZ5ZXpEVGJYb1gzK2RUZC9GY3ZQYmNIbG4vZVFoL2hOUFhKWmVEbWNmcDRrYmozN05saDlDekk4dkg2dlppUEtLTTl4Y1ZJLzVXNWRPSDc5UHpMM0dxN3NtN3lvdDBzc3NtK2paYW5IMXFPVm1rSCtjYWplK1NvYUVQY3ZmRm92UmhaVlgxOFhDM0dWamM2MW41dkc3bUE3TWVEVE9ybHY4NU9YYjcvSWtYY3Y4cmppc253NiswUDBvZS9NR0lzaHQ2bFZvUWxjQnlaQVBrcU96NFhEWVA0OVBackI5aW1BdGRFV04yM1hTeVJYbW92dlVvTVV4UWRIMVBvNTV1RWhHUzZVYmhQL2MrL3g4Y0JxZnpZS1NyRm1xak9TejF3M05yek5zVVJUdWVKMUFCRitVSVUwL2VPRnhXZWtIOUZUcHp4Sk1Gd1R0Q3BRVUxHeDZJNHpJTUVmamI2MVdjZ01jYmtVcHRFWlNRNG1GVmxJNDRFa0VEalZLYjh1Z2J1SGxhaUlXcUIwOWlxS293UWtkeTdXUytPNndZNlBCNThiUXJ5RFUvS1ExWGlpRDVhNTJsWXNNZDJWektycXVLUmZLa0IxUlZxWHltNUUxSHI4RkR3cXQ3VCszcFZvcmpSbis0YVRRWXVld3BkQU9JNUNpRUF1bGxWY1lXS1NsTFlCL2dvdkpCSjZJeWRycUtzY2JXNW02L3puZDNncS9BZzdIVkViNDE1QUpUOXNuRXM4TGhNcktYTGgzMXR4YjY0SDdzc0tRUm9mS2JXbEpLcFRsTndWQjNWZUd4UEk3TGtXbFBXeTNEYUdSRmlwLzN6SDJTOE1PWEpwMkNpblJ1UnViaGlWd2p5S2Rsc3JqWDBZaVBORzBuYTFLdVd0RmlWOHJkRDdjTzIvTFhldVRTeFdJUE5FVlFTNk1XcUx6d0tIWDY4M05MK3doSVBEOW9YWDg4a0V6TjQyT09hdGxQRGVrWXM1YUlwNmJmVmw4YmhpanVqaExGM05ESllYUUN4TG1iSzlnU3RoTG1MT0VIdmNpRG9zWmErbTRqakNpczl1RXNnOVMzb2YyQmUwQjJ2em9vN3RnSFRqR0RyenAwOGo3RU9xeElQTFFFNTQwSUx2S1NlbE43Sm0rV2xzeTlwcnlPUXZLYjZlMlBkREJZSXpzOEN6VVl4ZVRTUk5xKzZPVjJXTUhuM0RXMktRTlZjK3lGWDI5bnJadE9DUGJkTHJRc2srSExmbUlzNjZONlB1WFBCUVc5bjRlNTNPYW5RRzJETldhWU1kWCsvREJXKzJ5YW90MVNOZGU0eXk1VkhORGYrMzNoV1IzMExoQ3lQQXpmaUpPNVRBK0dZVFhnRUp2UHVmb1Y1WitDcHdUc1AwM0FBRC8vMDRqOTBJNkNRQUE=
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-move-db
  namespace: t3a6c9035
  uid: 241ddee9-1131-4d08-9e0a-93da11095e12
  creationTimestamp: '2027-01-02T17:25:57Z'
  labels:
    helm-milvus/move: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:57Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:claim': {}, 'f:image': {}, 'f:kind': {}, 'f:known': {}, 'f:name': {}, 'f:phase': {}, 'f:queue': {}, 'f:release': {}, 'f:run': {}, 'f:templates': {}, 'f:transfer': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move': {}}}}}
data:
  claim: data-db-0
  image: docker.io/library/debian:12-slim
  kind: StatefulSet
  known: '["data-db-0"]'
  name: db
  phase: preparing
  queue: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data-db-0","namespace":"t3a6c9035"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other"}}]'
  release: r
  run: b89e5bc10ab04bc3
  templates: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other","volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
  transfer: '{"claim":{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","volume.beta.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test","volume.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test"},"creationTimestamp":"2027-01-02T17:25:56Z","finalizers":["kubernetes.io/pvc-protection"],"labels":{"app":"db"},"managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{},"f:volume.beta.kubernetes.io/storage-provisioner":{},"f:volume.kubernetes.io/storage-provisioner":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{},"f:volumeName":{}}},"manager":"kube-controller-manager","operation":"Update","time":"2027-01-02T17:25:56Z"},{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:25:56Z"}],"name":"data-db-0","namespace":"t3a6c9035","resourceVersion":"3144","uid":"e5da984f-4fcb-44ca-a950-7e93ff171945"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"standard","volumeMode":"Filesystem","volumeName":"pvc-e5da984f-4fcb-44ca-a950-7e93ff171945"}},"failure":"","hadPod":true,"helper":{"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"cluster-autoscaler.kubernetes.io/safe-to-evict":"false","karpenter.sh/do-not-disrupt":"true","linkerd.io/inject":"disabled"},"labels":{"helm-milvus/move-helper":"pod","sidecar.istio.io/inject":"false"},"name":"helm-milvus-move","namespace":"t3a6c9035"},"spec":{"affinity":{},"automountServiceAccountToken":false,"containers":[{"command":["true"],"env":[{"name":"SUB_PATHS","value":""}],"image":"docker.io/library/debian:12-slim","name":"move","resources":{"limits":{"cpu":"1","memory":"512Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsGroup":0,"runAsNonRoot":true,"runAsUser":1001,"seccompProfile":{"type":"RuntimeDefault"}},"terminationMessagePolicy":"FallbackToLogsOnError"}],"enableServiceLinks":false,"restartPolicy":"Never","schedulerName":"default-scheduler","securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"serviceAccountName":"default","terminationGracePeriodSeconds":1,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]}},"newVolume":{"name":"","policy":""},"oldVolume":{"name":"pvc-e5da984f-4fcb-44ca-a950-7e93ff171945","policy":"Delete"},"replica":"db-0","statefulSet":"db","wasHeld":false}'
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t3a6c9035
  uid: e5da984f-4fcb-44ca-a950-7e93ff171945
  creationTimestamp: '2027-01-02T17:25:56Z'
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-e5da984f-4fcb-44ca-a950-7e93ff171945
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
  name: data-db-0-copy-1afdc41b
  namespace: t3a6c9035
  uid: 37e39197-7333-4948-97ce-3f5187dfed60
  creationTimestamp: '2027-01-02T17:25:57Z'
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
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:57Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:57Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:57Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-37e39197-7333-4948-97ce-3f5187dfed60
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
  namespace: t3a6c9035
  uid: a924cf53-8d1e-45f1-a9f2-523b3ccbc778
  generation: 1
  creationTimestamp: '2027-01-02T17:25:56Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 44206dbf-828a-4047-a0ea-d2276dbf0a7e
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"44206dbf-828a-4047-a0ea-d2276dbf0a7e"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-9nm9x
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
    - name: kube-api-access-9nm9x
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
  nodeName: node-5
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
    lastTransitionTime: '2027-01-02T17:25:56Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:56Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: t3a6c9035
  uid: 44206dbf-828a-4047-a0ea-d2276dbf0a7e
  generation: 1
  creationTimestamp: '2027-01-02T17:25:56Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t3a6c9035
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}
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
  readyReplicas: 1
  currentReplicas: 1
  updatedReplicas: 1
  currentRevision: db-69c586df84
  updateRevision: db-69c586df84
  collisionCount: 0
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: db-69c586df84
  namespace: t3a6c9035
  uid: d81b7f96-9870-491d-9a21-60f6756801f8
  creationTimestamp: '2027-01-02T17:25:56Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t3a6c9035
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 44206dbf-828a-4047-a0ea-d2276dbf0a7e
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"44206dbf-828a-4047-a0ea-d2276dbf0a7e"}': {}}}, 'f:revision': {}}}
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
  name: pvc-37e39197-7333-4948-97ce-3f5187dfed60
  uid: 41ba9a60-0c7b-4416-826a-f353f9f24eee
  creationTimestamp: '2027-01-02T17:25:57Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:57Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:57Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: other-37e39197-7333-4948-97ce-3f5187dfed60
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t3a6c9035
    name: data-db-0-copy-1afdc41b
    uid: 37e39197-7333-4948-97ce-3f5187dfed60
  persistentVolumeReclaimPolicy: Delete
  storageClassName: other
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:57Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-e5da984f-4fcb-44ca-a950-7e93ff171945
  uid: 432bcf24-debc-4524-a31b-a30f3d102beb
  creationTimestamp: '2027-01-02T17:25:56Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-e5da984f-4fcb-44ca-a950-7e93ff171945
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t3a6c9035
    name: data-db-0
    uid: e5da984f-4fcb-44ca-a950-7e93ff171945
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:56Z'
