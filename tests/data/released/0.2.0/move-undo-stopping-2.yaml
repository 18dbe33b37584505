# helm milvus move --undo of a finished move, killed in the phase stopping.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t5a8fc3e0
  uid: a54b0a7f-ddac-48c4-8e50-247e73cc76a6
  creationTimestamp: '2027-01-02T17:26:31Z'
  labels:
    kubernetes.io/metadata.name: t5a8fc3e0
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: t5a8fc3e0
  uid: 383273e0-ea0f-4fed-a5d9-04c62ed1860a
  creationTimestamp: '2027-01-02T17:26:31Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t5a8fc3e0
  uid: bf4d705f-64b8-41ba-959b-b1654f7af9ad
  creationTimestamp: '2027-01-02T17:26:31Z'
  labels:
    modifiedAt: '1798910791'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:31Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzVSV2JXL2JPQlA4SzhRK1grVkVzdXNtSnRBUGVYelh4RG1ubDVjaWJsMEhCVTJ0WlY0cFVoVXBYNTBpLy8yd3RHeEphWUxET1VJZ3JaZkQyZDBaV2ovQmlCeUJRd2tSS0xPeXdIL0NTcFhPZjAyeDBIYUxLWERveC8yVFhwejA0djdINUlUMzMvSkJjalFjRGQ4TzNzUW5nemxFb01WL1hKQ2lrNlVxdkxJR09FeU04MEpySm0xZWFQUUlFVGd2Zk9XQXd3SDFLUUs1RnFVbmhqbDZrUW92Nkw0dXdDNy9RdWtkUkxEQjB1MXc0NlBrS0g1dE44ZjhHbG05alBtMThFd3dqODZ6VEczUU1lV1BJQUpScVBzRDNxWlBMTFNWMzRDYlN1c0lQT2FGRmg0ZDhDOEhLb2ZnY1kxK3RCVzVKaDZCTXVEQStjbkY1WHFacDNveUhzNCt6MzRrODA5WDFiSi8rWDArK3hETDdmOUhxeHZycDNmeEh6aHdXWG8rbW4rZUpXNHlmcE90UG9XWW41emZWL014NVJVbnVEMnI3dlAzTHAzZFAwN05yY2FMbXlidklpM1M4eXliNnZsNmVYR3Y1WGFZZjU1cE43bElSb1E5ejk4WHkvR1psUmVYeGRMY1pCTnpxZWZtL2xITWhtWXlubVNYTFg3eS9QMmpIS1FibWQ4VWgvV3o0VGU2SDJmdjNrRUV1VTI5Q2szb1NpQVo4V0Z5ZERJYWpmcW44V0FPVHc4UmJJU3VxSEc3VGpxNXhseDBueHEwT0NZb3VqN0dNUThYeVdpbGRJUHdyM3Vmbmc3ZnhpZnpvQ1JyVmlvaitleDFRL1ByREZzVWhUdmVKQkRCTjJWSTFIZGVlRnhWK2c0OVZmcXJCTk1sUWJzQ0pRVUxtMTRKSXpMTTBmaHJxNVhjQW9kclVRcXRrZFJRWXFHVkZBNTRFb0ZEamRMYk1xaGJlTG1laWlWcVI0K2lLR3B3UXNkeW95UitPT3pZYVBDNU1mUXJDRFUvYVkwWHltQzVxMTNsSXNOZDJaeUtybXZLaFRKa1I1UlZxZngyYkkzSEg4R0RRbXY3OTNXcE5rcGpocjg3S2JUWU9Xd2x0TU1JcENqRVVtbmxGUVlXYVdrTDRGL2diRHFGQjJLeXNicks4Y3BXcHU1L1RyZlh3cStCd3pHVkVmNDFaTUxUMHdPSjV3VkNaV1hPM0FkcmJxMzF3SDFaWVVpalErVzZ0Q1FWeXZMYmdxQnVLME5pK1ExWG90SWVucDRhUW1NdFZQNnhZK3lYaGgyNE5PMFVVcUp6VnpZTlMrQVdSVG9ybGNjL2pVUjRvR2s3VzVWeTE0b1N2MWZvZkxoMzNwYTcxaWZuS2hCNW9DdUNYQmkxUXVlQlE2L1hXNWovc2J1QXdQZUgxdkhMQjgzQ05Ecm1ySmJ4d3BDS09XdUplR0gyWmZHRllZenE0aXhkTGd5VkZFSXZTSml6dllJcFlTOWh6aEo2M0lzNExHYXNwZU02d29qT2JoUEtQa2g1SDlvWHRBZG84Nk9QN29KMTRCZzc4S1pQSSs5RHFNZUN5RU5QZU5LQTdDb25wVGV4Wi9wcWJjbllhOHJuTENpL25kcjJRQWVETWJMRHMxQ1BuVTJuVGFqdGoxWm1qeDE4d2xsamt6WlVQY3RXOVBWNjJyYmhqR3pUNlVMTFBoMjI1Q1BPdWphaTcxL3lVRmpZKzNXY3oybDJCdGd5Vkd1Q0hWL3R3d2R2dGN1cUxkWWhYWHVOcytSY0xRejl0ZDhYa3QxQjR3b2h3OC80VUp5dTVBRGo4QnBRNk8zWEhQM2EwaytCY3dLZS9na0FBUC8vbDhoYW9Ed0pBQUE9
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-move-db
  namespace: t5a8fc3e0
  uid: 18317575-9de0-42e4-9680-347cae156518
  creationTimestamp: '2027-01-02T17:26:40Z'
  labels:
    helm-milvus/move: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:40Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:claim': {}, 'f:image': {}, 'f:kind': {}, 'f:known': {}, 'f:name': {}, 'f:phase': {}, 'f:queue': {}, 'f:release': {}, 'f:run': {}, 'f:templates': {}, 'f:transfer': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:helm-milvus/move': {}}}}}
data:
  claim: data-db-0
  image: docker.io/library/debian:12-slim
  kind: StatefulSet
  known: '[]'
  name: db
  phase: stopping
  queue: '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"helm-milvus/put-back":"data-db-0-kept-e8fd4564"},"name":"data-db-0","namespace":"t5a8fc3e0"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"standard"}}]'
  release: r
  run: e39b2d863560e596
  templates: 'null'
  transfer: '{"claim":{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"pv.kubernetes.io/bind-completed":"yes"},"creationTimestamp":"2027-01-02T17:26:33Z","finalizers":["kubernetes.io/pvc-protection"],"labels":{"app":"db"},"managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{},"f:volume.beta.kubernetes.io/storage-provisioner":{},"f:volume.kubernetes.io/storage-provisioner":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{},"f:volumeName":{}}},"manager":"kube-controller-manager","operation":"Update","time":"2027-01-02T17:26:31Z"},{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:26:31Z"}],"name":"data-db-0","namespace":"t5a8fc3e0","resourceVersion":"3899","uid":"5fe2eedc-205e-45f7-bb21-3465e149b44e"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"other","volumeMode":"Filesystem","volumeName":"pvc-873598a2-a71d-4e13-928f-3fb295cc3003"}},"failure":"","hadPod":true,"helper":{"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"cluster-autoscaler.kubernetes.io/safe-to-evict":"false","karpenter.sh/do-not-disrupt":"true","linkerd.io/inject":"disabled"},"labels":{"helm-milvus/move-helper":"pod","sidecar.istio.io/inject":"false"},"name":"helm-milvus-move","namespace":"t5a8fc3e0"},"spec":{"affinity":{},"automountServiceAccountToken":false,"containers":[{"command":["true"],"env":[{"name":"SUB_PATHS","value":""}],"image":"docker.io/library/debian:12-slim","name":"move","resources":{"limits":{"cpu":"1","memory":"512Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"terminationMessagePolicy":"FallbackToLogsOnError"}],"enableServiceLinks":false,"restartPolicy":"Never","schedulerName":"default-scheduler","securityContext":{"seccompProfile":{"type":"RuntimeDefault"}},"serviceAccountName":"default","terminationGracePeriodSeconds":1,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]}},"newVolume":{"name":"","policy":""},"oldVolume":{"name":"pvc-873598a2-a71d-4e13-928f-3fb295cc3003","policy":"Delete"},"replica":"db-0","statefulSet":"db","wasHeld":false}'
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t5a8fc3e0
  uid: 5fe2eedc-205e-45f7-bb21-3465e149b44e
  creationTimestamp: '2027-01-02T17:26:33Z'
  deletionTimestamp: '2027-01-02T17:26:40Z'
  deletionGracePeriodSeconds: 0
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  - helm-milvus/move
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:40Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"helm-milvus/move"': {}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-873598a2-a71d-4e13-928f-3fb295cc3003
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
  name: data-db-0-kept-e8fd4564
  namespace: t5a8fc3e0
  uid: 1a2cbfb5-234f-46b1-b0f1-d0eac838c216
  creationTimestamp: '2027-01-02T17:26:32Z'
  labels:
    helm-milvus/kept: '1'
  annotations:
    helm-milvus/followed-by: pvc-873598a2-a71d-4e13-928f-3fb295cc3003
    helm-milvus/kept-by: move
    helm-milvus/kept-for: data-db-0
    helm-milvus/move-id: ea775201
    helm-milvus/release: r
    pv.kubernetes.io/bind-completed: 'yes'
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:33Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:33Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/followed-by': {}, 'f:helm-milvus/kept-by': {}, 'f:helm-milvus/kept-for': {}, 'f:helm-milvus/move-id': {}, 'f:helm-milvus/release': {}}, 'f:labels': {.: {}, 'f:helm-milvus/kept': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:storageClassName': {}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-fe8ac866-e34b-4f6a-842c-d11aeb21a8f8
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
  namespace: t5a8fc3e0
  uid: e424ec92-834a-47b7-9176-d3bdcb7c450f
  generation: 2
  creationTimestamp: '2027-01-02T17:26:39Z'
  deletionTimestamp: '2027-01-02T17:26:40Z'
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
    uid: 8b8e42c0-15e4-4d90-b5ce-d6570e1ce50f
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - helm-milvus/move
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"8b8e42c0-15e4-4d90-b5ce-d6570e1ce50f"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:40Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:40Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"helm-milvus/move"': {}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-9srwf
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
    - name: kube-api-access-9srwf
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
  startTime: '2027-01-02T17:26:40Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: t5a8fc3e0
  uid: 8b8e42c0-15e4-4d90-b5ce-d6570e1ce50f
  generation: 1
  creationTimestamp: '2027-01-02T17:26:39Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t5a8fc3e0
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:26:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:40Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:updateRevision': {}}}, subresource: status}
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
  currentRevision: db-69c586df84
  updateRevision: db-69c586df84
  collisionCount: 0
  availableReplicas: 0
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: db-69c586df84
  namespace: t5a8fc3e0
  uid: 97102cf3-737f-48b9-a3d9-fb35baaea45e
  creationTimestamp: '2027-01-02T17:26:31Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t5a8fc3e0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 8b8e42c0-15e4-4d90-b5ce-d6570e1ce50f
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:26:39Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"8b8e42c0-15e4-4d90-b5ce-d6570e1ce50f"}': {}}}, 'f:revision': {}}}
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
  name: pvc-873598a2-a71d-4e13-928f-3fb295cc3003
  uid: d66b55a8-3caa-46fd-85ac-6f2e38626b7d
  creationTimestamp: '2027-01-02T17:26:32Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:33Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:33Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:40Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: other-873598a2-a71d-4e13-928f-3fb295cc3003
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t5a8fc3e0
    name: data-db-0
    uid: 5fe2eedc-205e-45f7-bb21-3465e149b44e
    apiVersion: v1
    resourceVersion: '3894'
  persistentVolumeReclaimPolicy: Retain
  storageClassName: other
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:33Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-fe8ac866-e34b-4f6a-842c-d11aeb21a8f8
  uid: 08dd7503-06cf-4904-b316-868b0dd85980
  creationTimestamp: '2027-01-02T17:26:31Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:32Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:26:39Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:name': {}}, 'f:persistentVolumeReclaimPolicy': {}}}}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-fe8ac866-e34b-4f6a-842c-d11aeb21a8f8
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: t5a8fc3e0
    name: data-db-0-kept-e8fd4564
    uid: 1a2cbfb5-234f-46b1-b0f1-d0eac838c216
    apiVersion: v1
    resourceVersion: '3872'
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:26:32Z'
