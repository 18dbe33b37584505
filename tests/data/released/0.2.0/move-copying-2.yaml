# helm milvus move to another StorageClass, killed in the phase copying.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t9fa0c342
  uid: 76eab17a-a69d-460a-bf08-504c698094e5
  creationTimestamp: '2027-01-02T17:26:15Z'
  labels:
    kubernetes.io/metadata.name: t9fa0c342
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: t9fa0c342
  uid: c1103d1c-57ca-4b87-a29b-fd56dc4b4ebe
  creationTimestamp: '2027-01-02T17:26:15Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t9fa0c342
  uid: 22a166c2-e3b8-401c-9c29-cee2d8fb4454
  creationTimestamp: '2027-01-02T17:26:15Z'
  labels:
    modifiedAt: '1798910775'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzVSV2JXL2JPQlA4SzhRK1grVkVjdW9tSnRBUGVYelh4RG1ubDVjaWJsMEhCVTJ0WlY0cFVoVXBYNTNDLy8yd3RHeEphWUxET1VJZ3JaZkQyZDBaV2ovQmlCeUJRd2tSS0xPMHdIL0NVcFhPZjAyeDBIYURLWERveC8zVFhwejA0djdINUpUMzMvSmtjRFE0TyttZnZvM1Arak9JUUl2L3VDQkZKMHRWZUdVTmNCZ2I1NFhXVE5xODBPZ1JJbkJlK01vQmh3UHFOZ0s1RXFVbmhqbDZrUW92Nkw0dXdDNytRdWtkUkxERzB1MXc0NlBrS0g1dE44ZjhDbG05alBtVjhFd3dqODZ6VEszUk1lV1BJQUpScUljRDNycFBMTFNWMzRDYlN1c0lQT2FGRmg0ZDhDOEhLb2ZnY1kxK3RCRzVKaDZCTXVDSjgrUExxOVVpVC9WNE5KaCtudjVJWnArdXEwWC82dnRzK2lHV20vOFBsN2ZXVCs3alAvREVaZW5GY1BaNW1yang2RTIyL0JSaWZuenhVTTFHbEZlYzR1YThlc2pmdTNUNjhEUXhkeG92YjV1OHk3UklMN0pzb21lcnhlV0RscHRCL25tcTNmZ3lHUkwyTEg5ZkxFYm5WbDVlRlF0em00M05sWjZaaHljeEhaanhhSnhkdGZqSmkvZFA4aVJkeS95Mk9LeWZEcjdSL1NoNzl3NGl5RzNxVldoQ1Z3TEprQStTbzlQaGNOZy9pMDltc0gyTVlDMTBSWTNiZGRMSkZlYWkrOVNneFRGQjBmVXhqbm00U0VaTHBSdUVmOTM3N0d6d05qNmRCU1ZaczFRWnlXZXZHNXBmWjlpaUtOenhPb0VJdmlsRG9yNzN3dU95MHZmb3FkSmZKWmd1Q05vVktDbFkyUFJhR0pGaGpzYmZXSzNrQmpqY2lGSm9qYVNHRWd1dHBIREFrd2djYXBUZWxrSGR3c3ZWUkN4UU8zb1VSVkdERXpxV2F5WHh3MkhIUm9QUGphRmZRYWo1U1d1OFVBYkxYZTBxRnhudXl1WlVkRjFUTHBRaE82S3NTdVUzSTJzOC9nZ2VGRnJidjI5S3RWWWFNL3pkU2FIRnptRkxvUjFHSUVVaEZrb3JyekN3U0V0YkFQOEM1NU1KUEJLVHRkVlZqdGUyTW5YL2M3cTlFWDRGSEk2cGpQQ3ZJUk9ldG84a25oY0lsWlU1ZHgrc3ViUFdBL2RsaFNHTkRwV2IwcEpVS010dkNvSzZxd3lKNVRkY2lrcDcyRzRiUWlNdFZQNnhZK3lYaGgyNE5PMFVVcUp6MXpZTlMrQU9SVG90bGNjL2pVUjRwR2s3VzVWeTE0b1N2MWZvZkxoMzNwYTcxaWNYS2hCNXBDdUNYQmkxUk9lQlE2L1htNXYvc2Z1QXdQZUgxdkhMQjgzY05Ecm1ySmJ4M0pDS09XdUplRzcyWmZHNVlZenE0aXhkekEyVkZFSXZTSml6dllJcFlTOWh6aEo2M0lzNExHYXNwZU02d29qT2JoUEtQa2g1SDlvWHRBZG84Nk9QN29KMTRCZzc4S1pQSSs5RHFNZUN5RU5QZU5LQTdDb25wVGV4Wi9wcWJjbllhOHJuTENpL25kcjJRQWVETWJMRHMxQ1BuVThtVGFqdGoxWm1qeDE4d2xsamt6WlVQY3RXOVBWNjJyYmhqR3pUNlVMTFBoMjI1Q1BPdWphaTcxL3lVRmpZKzNXY3oybDJCdGd5Vkd1Q0hWL3R3d2R2dGN1cUxkWWhYWHVOcytSQ3pRMzl0ZDhYa3QxQjR3b2h3OC80Y0NsaWVmS21IMTREQ3IzNW1xTmZXZm9wY0U3QTlwOEFBQUQvLzJzZ0NKVThDUUFB
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-move-db
  namespace: t9fa0c342
  uid: 0b500993-ad61-4002-814a-d43bbd3febb1
  creationTimestamp: '2027-01-02T17:26:16Z'
  labels:
    helm-milvus/move: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:claim': {}, 'f:image': {}, 'f:kind': {}, 'f:known': {}, 'f:name': {}, 'f:phase': {}, 'f:queue': {}, 'f:release': {}, 'f:run': {}, 'f:templates': {}, 'f:transfer': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move': {}}}}}
data:
  claim: data-db-0
  image: docker.io/library/debian:12-slim
  kind: StatefulSet
  known: '["data-db-0"]'
  name: db
  phase: copying
  queue: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data-db-0","namespace":"t9fa0c342"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other"}}]'
  release: r
  run: ec97f2b656c6bbbd
  templates: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other","volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
  transfer: '{"claim":{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","volume.beta.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test","volume.kubernetes.io/storage-provisioner":"stand-in.helm-milvus.test"},"creationTimestamp":"2027-01-02T17:26:15Z","finalizers":["kubernetes.io/pvc-protection"],"labels":{"app":"db"},"managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{},"f:volume.beta.kubernetes.io/storage-provisioner":{},"f:volume.kubernetes.io/storage-provisioner":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{},"f:volumeName":{}}},"manager":"kube-controller-manager","operation":"Update","time":"2027-01-02T17:26:15Z"},{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:26:15Z"}],"name":"data-db-0","namespace":"t9fa0c342","resourceVersion":"3533","uid":"bb9c0715-63aa-4311-becd-354c6cabb4d6"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"standard","volumeMode":"Filesystem","volumeName":"pvc-bb9c0715-63aa-4311-becd-354c6cabb4d6"}},"failure":"","hadPod":true,"helper":{"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"cluster-autoscaler.kubernetes.io/safe-to-evict":"false","karpenter.sh/do-not-disrupt":"true","linkerd.io/inject":"disabled"},"labels":{"helm-milvus/move-helper":"pod","sidecar.istio.io/inject":"false"},"name":"helm-milvus-move","namespace":"t9fa0c342"},"spec":{"affinity":{},"automountServiceAccountToken":false,"containers":[{"command":["true"],"env":[{"name":"SUB_PATHS","value":""}],"image":"docker.io/library/debian:12-slim","name":"move","resources":{"limits":{"cpu":"1","memory":"512Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsGroup":0,"runAsNonRoot":true,"runAsUser":1001,"seccompProfile":{"type":"RuntimeDefault"}},"terminationMessagePolicy":"FallbackToLogsOnError"}],"enableServiceLinks":false,"restartPolicy":"Never","schedulerName":"default-scheduler","securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"serviceAccountName":"default","terminationGracePeriodSeconds":1,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]}},"newVolume":{"name":"pvc-dbd5f635-7532-419b-a3e0-2e87a411dbb2","policy":"Delete"},"oldVolume":{"name":"pvc-bb9c0715-63aa-4311-becd-354c6cabb4d6","policy":"Delete"},"replica":"db-0","statefulSet":"db","wasHeld":false}'
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t9fa0c342
  uid: bb9c0715-63aa-4311-becd-354c6cabb4d6
  creationTimestamp: '2027-01-02T17:26:15Z'
  deletionTimestamp: '2027-01-02T17:26:16Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"helm-milvus/move"': {}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-bb9c0715-63aa-4311-becd-354c6cabb4d6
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
  name: data-db-0-copy-696d6de1
  namespace: t9fa0c342
  uid: dbd5f635-7532-419b-a3e0-2e87a411dbb2
  creationTimestamp: '2027-01-02T17:26:16Z'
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
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-dbd5f635-7532-419b-a3e0-2e87a411dbb2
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
  name: data-db-0-kept-696d6de1
  namespace: t9fa0c342
  uid: e2932dd1-3fae-41b8-b8c7-854c1208c6b3
  creationTimestamp: '2027-01-02T17:26:16Z'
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
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/kept-by': {}, 'f:helm-milvus/kept-for': {}, 'f:helm-milvus/move-id': {}, 'f:helm-milvus/release': {}}, 'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-bb9c0715-63aa-4311-becd-354c6cabb4d6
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
  namespace: t9fa0c342
  uid: c23c7f95-5711-4476-b646-e788b4a9b516
  generation: 2
  creationTimestamp: '2027-01-02T17:26:15Z'
  deletionTimestamp: '2027-01-02T17:26:16Z'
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
    uid: d46feb58-57cb-4455-8049-9bccd249576d
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - helm-milvus/move
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"d46feb58-57cb-4455-8049-9bccd249576d"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"helm-milvus/move"': {}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-m7kgx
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
    - name: kube-api-access-m7kgx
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
  startTime: '2027-01-02T17:26:16Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: helm-milvus-copy-9ad3e643
  namespace: t9fa0c342
  uid: 6e93f591-3420-4431-8e16-18dd9de5912c
  generation: 1
  creationTimestamp: '2027-01-02T17:26:16Z'
  labels:
    helm-milvus/move-helper: pod
    sidecar.istio.io/inject: 'false'
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
    karpenter.sh/do-not-disrupt: 'true'
    linkerd.io/inject: disabled
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cluster-autoscaler.kubernetes.io/safe-to-evict': {}, 'f:karpenter.sh/do-not-disrupt': {}, 'f:linkerd.io/inject': {}}, 'f:labels': {.: {}, 'f:helm-milvus/move-helper': {}, 'f:sidecar.istio.io/inject': {}}}, 'f:spec': {'f:affinity': {}, 'f:automountServiceAccountToken': {}, 'f:containers': {'k:{"name":"move"}': {.: {}, 'f:command': {}, 'f:env': {.: {}, 'k:{"name":"SUB_PATHS"}': {.: {}, 'f:name': {}}}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}, 'f:readOnlyRootFilesystem': {}, 'f:runAsGroup': {}, 'f:runAsNonRoot': {}, 'f:runAsUser': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/from"}': {.: {}, 'f:mountPath': {}, 'f:name': {}, 'f:readOnly': {}}, 'k:{"mountPath":"/tmp"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}, 'k:{"mountPath":"/to"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:serviceAccount': {}, 'f:serviceAccountName': {}, 'f:terminationGracePeriodSeconds': {}, 'f:tolerations': {}, 'f:volumes': {.: {}, 'k:{"name":"from"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}, 'f:readOnly': {}}}, 'k:{"name":"tmp"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}, 'k:{"name":"to"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: tmp
    emptyDir: {}
  - name: from
    persistentVolumeClaim:
      claimName: data-db-0-kept-696d6de1
      readOnly: true
  - name: to
    persistentVolumeClaim:
      claimName: data-db-0-copy-696d6de1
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
  nodeName: node-3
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
    lastTransitionTime: '2027-01-02T17:26:16Z'
  startTime: '2027-01-02T17:26:16Z'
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
  namespace: t9fa0c342
  uid: d46feb58-57cb-4455-8049-9bccd249576d
  generation: 1
  creationTimestamp: '2027-01-02T17:26:15Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t9fa0c342
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:updateRevision': {}}}, subresource: status}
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
  namespace: t9fa0c342
  uid: 4a1ed65f-3f11-4319-a805-26a2101c8487
  creationTimestamp: '2027-01-02T17:26:15Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t9fa0c342
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: d46feb58-57cb-4455-8049-9bccd249576d
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"d46feb58-57cb-4455-8049-9bccd249576d"}': {}}}, 'f:revision': {}}}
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
  name: pvc-bb9c0715-63aa-4311-becd-354c6cabb4d6
  uid: 58ed88f0-5b27-4397-9cc8-d4b287f2fc91
  creationTimestamp: '2027-01-02T17:26:15Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:15Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-bb9c0715-63aa-4311-becd-354c6cabb4d6
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t9fa0c342
    name: data-db-0-kept-696d6de1
    uid: e2932dd1-3fae-41b8-b8c7-854c1208c6b3
    apiVersion: v1
    resourceVersion: '3574'
  persistentVolumeReclaimPolicy: Retain
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:16Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-dbd5f635-7532-419b-a3e0-2e87a411dbb2
  uid: 0c6a3308-7332-4299-84c5-eefcc7a63245
  creationTimestamp: '2027-01-02T17:26:16Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:persistentVolumeReclaimPolicy': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:16Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: other-dbd5f635-7532-419b-a3e0-2e87a411dbb2
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t9fa0c342
    name: data-db-0-copy-696d6de1
    uid: dbd5f635-7532-419b-a3e0-2e87a411dbb2
  persistentVolumeReclaimPolicy: Retain
  storageClassName: other
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:16Z'
