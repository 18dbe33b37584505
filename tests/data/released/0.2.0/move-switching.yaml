# helm milvus move to another StorageClass, killed in the phase switching.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t9dab16d0
  uid: 9481310b-2d7a-4cc5-ae66-297388f12d42
  creationTimestamp: '2027-01-02T17:26:03Z'
  labels:
    kubernetes.io/metadata.name: t9dab16d0
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:03Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: t9dab16d0
  uid: e8b7fe0d-f8e5-41f3-9a80-b6abe0af7e84
  creationTimestamp: '2027-01-02T17:26:03Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t9dab16d0
  uid: 91469ae6-5427-4315-823a-7f2dd75ac607
  creationTimestamp: '2027-01-02T17:26:03Z'
  labels:
    modifiedAt: '1798910763'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:03Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzVSV2JXL2JPQlA4SzhRK1grVkVjdUlrSnRBUGVYelh4RG1ubDVjaWJsMEhCVTJ0WlY0cFVoVXBYNTBpLy8yd3RHeEphWUxET1VJZ3JaZkQyZDBaV2ovQmlCeUJRd2tSS0xPMHdIL0NVcFhPZjAyeDBIYURLWERveC8zVFhwejA0djdINUpUM1QzaDhkSEIyUEJnY3h5Zkh3eGxFb01WL1hKQ2lrNlVxdkxJR09JeU44MEpySm0xZWFQUUlFVGd2Zk9XQXd4NzFPUUs1RXFVbmhqbDZrUW92Nkw0dXdDNytRdWtkUkxERzBtMXg0NFBrSUg1ck44ZjhDbG05alBtVjhFd3dqODZ6VEszUk1lVVBJQUpScUljOTNycFBMTFNWMzRDYlN1c0lQT2FGRmg0ZDhDOTdLdnZnWVkxK3NCRzVKaDZCTXVDUjgrUExxOVVpVC9WNE5KaCtudjVJWnArdXEwWC82dnRzK2lHV20vOFBsN2ZXVCs3alAvRElaZW5GY1BaNW1yang2RGhiZmdveFA3NTRxR1lqeWl0T2NYTmVQZVR2WFRwOWVKcVlPNDJYdDAzZVpWcWtGMWsyMGJQVjR2SkJ5ODBnL3p6VmJueVpEQWw3bHI4dkZxTnpLeSt2aW9XNXpjYm1Tcy9NdzVPWURzeDROTTZ1V3Z6a3hmc25lWlN1Wlg1YjdOZFBCOS9vZnBTOWV3Y1I1RGIxS2pTaEs0Rmt5QWZKd2Vsd09PeWZ4VWN6ZUg2TVlDMTBSWTNiZHRMSkZlYWkrOVNneFRGQjBmVXhqbm00U0VaTHBSdUVmOTM3N0d4d0VwL09ncEtzV2FxTTVMUFREYzJ2TTJ4UkZPNXduVUFFMzVRaFVkOTc0WEZaNlh2MFZPbXZFa3dYQk8wS2xCUXNiSG90ak1nd1IrTnZyRlp5QXh4dVJDbTBSbEpEaVlWV1VqamdTUVFPTlVwdnk2QnU0ZVZxSWhhb0hUMktvcWpCQ1IzTHRaTDRZYjlqbzhHWHh0QnZJTlQ4cERWZUtJUGx0bmFWaXd5M1pYTXF1cTRwRjhxUUhWRldwZktia1RVZWZ3UVBDcTN0M3plbFdpdU5HZjd1cE5CaTY3Q2wwQTRqa0tJUUM2V1ZWeGhZcEtVdGdIK0I4OGtFSG9uSjJ1b3F4MnRibWJyL09kM2VDTDhDRG9kVVJ2alhrQWxQejQ4a25sY0lsWlU1ZHgrc3ViUFdBL2RsaFNHTkRwV2IwcEpVS010dkNvSzZxd3lKNVRkY2lrcDdlSDV1Q0kyMFVQbkhqckZmRzNiZzByUlRTSW5PWGRzMExJRTdGT20wVkI3L05CTGhrYWJ0YkZYS2JTdEsvRjZoOCtIZWVWdHVXNTljcUVEa2thNEljbUhVRXAwSERyMWViMjcreCs0REF0OGRXb2V2SHpSejAraVlzMXJHYzBNcTVxd2w0cm5abGNYbmhqR3FpN04wTVRkVVVnaTlJbUhPZGdxbWhKMkVPVXZvY1NmaXNKaXhsbzdyQ0NNNjIwMG9leS9sWFdoWDBBNmd6WTgrdWd2V2dXTnN6NXMramJ6M29SNExJZzg5NFVrRHNxMmNsTjdFWHVpcnRTVmpieW1mczZEOGRtcmJBeDBNeHNnT0wwSTlkajZaTktHMlAxcVpQYmIzQ1dlTlRkcFE5U3hiMGJmcmFkdUdNN0pOcHdzdCszVFlrbzg0NjlxSXZuL05RMkZoNzlkeHZxVFpHV0RMVUswSmRueTFDKys5MVM2cnRsaUhkTzAxenBJTE5UZjAxMzVmU0xZSGpTdUVERC9qdzFRc2twTTBEcThCaGQ1OHpkR3ZMUDBVT0NmZytaOEFBQUQvL3dOVXA5SThDUUFB
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-move-db
  namespace: t9dab16d0
  uid: f6d9826c-53c4-4733-a4a9-69cef468c138
  creationTimestamp: '2027-01-02T17:26:04Z'
  labels:
    helm-milvus/move: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:09Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:claim': {}, 'f:image': {}, 'f:kind': {}, 'f:known': {}, 'f:name': {}, 'f:phase': {}, 'f:queue': {}, 'f:release': {}, 'f:run': {}, 'f:templates': {}, 'f:transfer': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move': {}}}}}
data:
  claim: data-db-0
  image: docker.io/library/debian:12-slim
  kind: StatefulSet
  known: '["data-db-0"]'
  name: db
  phase: switching
  queue: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data-db-0","namespace":"t9dab16d0"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other"}}]'
  release: r
  run: 3d7c1ede2ac2c8e8
  templates: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other","volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
  transfer: '{"claim":{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","volume.beta.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test","volume.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test"},"creationTimestamp":"2027-01-02T17:26:03Z","finalizers":["kubernetes.io/pvc-protection"],"labels":{"app":"db"},"managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{},"f:volume.beta.kubernetes.io/storage-provisioner":{},"f:volume.kubernetes.io/storage-provisioner":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{},"f:volumeName":{}}},"manager":"kube-controller-manager","operation":"Update","time":"2027-01-02T17:26:03Z"},{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:26:03Z"}],"name":"data-db-0","namespace":"t9dab16d0","resourceVersion":"3343","uid":"69e04843-2993-451d-ae78-23f58a841b73"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"standard","volumeMode":"Filesystem","volumeName":"pvc-69e04843-2993-451d-ae78-23f58a841b73"}},"failure":"","hadPod":true,"helper":{"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"cluster-autoscaler.kubernetes.io/safe-to-evict":"false","karpenter.sh/do-not-disrupt":"true","linkerd.io/inject":"disabled"},"labels":{"helm-milvus/move-helper":"pod","sidecar.istio.io/inject":"false"},"name":"helm-milvus-move","namespace":"t9dab16d0"},"spec":{"affinity":{},"automountServiceAccountToken":false,"containers":[{"command":["true"],"env":[{"name":"SUB_PATHS","value":""}],"image":"docker.io/library/debian:12-slim","name":"move","resources":{"limits":{"cpu":"1","memory":"512Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsGroup":0,"runAsNonRoot":true,"runAsUser":1001,"seccompProfile":{"type":"RuntimeDefault"}},"terminationMessagePolicy":"FallbackToLogsOnError"}],"enableServiceLinks":false,"restartPolicy":"Never","schedulerName":"default-scheduler","securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"serviceAccountName":"default","terminationGracePeriodSeconds":1,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]}},"newVolume":{"name":"pvc-715fa406-05d4-424b-aefa-2966a968e495","policy":"Delete"},"oldVolume":{"name":"pvc-69e04843-2993-451d-ae78-23f58a841b73","policy":"Delete"},"replica":"db-0","statefulSet":"db","wasHeld":false}'
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t9dab16d0
  uid: 69e04843-2993-451d-ae78-23f58a841b73
  creationTimestamp: '2027-01-02T17:26:03Z'
  deletionTimestamp: '2027-01-02T17:26:04Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:03Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"helm-milvus/move"': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:08Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-69e04843-2993-451d-ae78-23f58a841b73
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Lost
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0-copy-b511579b
  namespace: t9dab16d0
  uid: 715fa406-05d4-424b-aefa-2966a968e495
  creationTimestamp: '2027-01-02T17:26:04Z'
  deletionTimestamp: '2027-01-02T17:26:09Z'
  deletionGracePeriodSeconds: 0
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
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-715fa406-05d4-424b-aefa-2966a968e495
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
  name: data-db-0-kept-b511579b
  namespace: t9dab16d0
  uid: b7a89253-d180-48b2-83a1-4cfd0e88af92
  creationTimestamp: '2027-01-02T17:26:04Z'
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
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/kept-by': {}, 'f:helm-milvus/kept-for': {}, 'f:helm-milvus/move-id': {}, 'f:helm-milvus/release': {}}, 'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:08Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:08Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-69e04843-2993-451d-ae78-23f58a841b73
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
  namespace: t9dab16d0
  uid: ce4f3030-ab46-4628-904f-2dd8c1191ecb
  generation: 2
  creationTimestamp: '2027-01-02T17:26:03Z'
  deletionTimestamp: '2027-01-02T17:26:04Z'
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
    uid: efae272c-efdc-4e92-883c-3d344039aebe
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - helm-milvus/move
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:03Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"efae272c-efdc-4e92-883c-3d344039aebe"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:03Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"helm-milvus/move"': {}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-6k8f6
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
    - name: kube-api-access-6k8f6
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
  phase: Failed
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:26:04Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: helm-milvus-copy-f9ca2c19
  namespace: t9dab16d0
  uid: 8cad47e7-7dcd-4c9e-a129-4c8986ea6efa
  generation: 1
  creationTimestamp: '2027-01-02T17:26:09Z'
  labels:
    helm-milvus/move-helper: pod
    sidecar.istio.io/inject: 'false'
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
    karpenter.sh/do-not-disrupt: 'true'
    linkerd.io/inject: disabled
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:09Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:09Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cluster-autoscaler.kubernetes.io/safe-to-evict': {}, 'f:karpenter.sh/do-not-disrupt': {}, 'f:linkerd.io/inject': {}}, 'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}, 'f:sidecar.istio.io/inject': {}}}, 'f:spec': {'f:affinity': {}, 'f:automountServiceAccountToken': {}, 'f:containers': {'k:{"name":"move"}': {.: {}, 'f:command': {}, 'f:env': {.: {}, 'k:{"name":"SUB_PATHS"}': {.: {}, 'f:name': {}}}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}, 'f:readOnlyRootFilesystem': {}, 'f:runAsGroup': {}, 'f:runAsNonRoot': {}, 'f:runAsUser': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/from"}': {.: {}, 'f:mountPath': {}, 'f:name': {}, 'f:readOnly': {}}, 'k:{"mountPath":"/tmp"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}, 'k:{"mountPath":"/to"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:serviceAccount': {}, 'f:serviceAccountName': {}, 'f:terminationGracePeriodSeconds': {}, 'f:tolerations': {}, 'f:volumes': {.: {}, 'k:{"name":"from"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}, 'f:readOnly': {}}}, 'k:{"name":"tmp"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}, 'k:{"name":"to"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: tmp
    emptyDir: {}
  - name: from
    persistentVolumeClaim:
      claimName: data-db-0-kept-b511579b
      readOnly: true
  - name: to
    persistentVolumeClaim:
      claimName: data-db-0-copy-b511579b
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
    lastTransitionTime: '2027-01-02T17:26:09Z'
  startTime: '2027-01-02T17:26:09Z'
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
  namespace: t9dab16d0
  uid: efae272c-efdc-4e92-883c-3d344039aebe
  generation: 1
  creationTimestamp: '2027-01-02T17:26:03Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t9dab16d0
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:26:03Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:updateRevision': {}}}, subresource: status}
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
  namespace: t9dab16d0
  uid: c50fcc72-fced-46e8-8165-24712c616b68
  creationTimestamp: '2027-01-02T17:26:03Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t9dab16d0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: efae272c-efdc-4e92-883c-3d344039aebe
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:03Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"efae272c-efdc-4e92-883c-3d344039aebe"}': {}}}, 'f:revision': {}}}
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
  name: pvc-69e04843-2993-451d-ae78-23f58a841b73
  uid: a4389cc7-b27f-48bf-ad7f-bb5a8262dd26
  creationTimestamp: '2027-01-02T17:26:03Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:03Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-69e04843-2993-451d-ae78-23f58a841b73
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t9dab16d0
    name: data-db-0-kept-b511579b
    uid: b7a89253-d180-48b2-83a1-4cfd0e88af92
    apiVersion: v1
    resourceVersion: '3384'
  persistentVolumeReclaimPolicy: Retain
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:04Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-715fa406-05d4-424b-aefa-2966a968e495
  uid: 84a65ce3-1aaf-4224-abf2-3c27113e4919
  creationTimestamp: '2027-01-02T17:26:04Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:04Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:09Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:persistentVolumeReclaimPolicy': {}}}}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: other-715fa406-05d4-424b-aefa-2966a968e495
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t9dab16d0
    name: data-db-0-copy-b511579b
    uid: 715fa406-05d4-424b-aefa-2966a968e495
  persistentVolumeReclaimPolicy: Retain
  storageClassName: other
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:04Z'
