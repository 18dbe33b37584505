# helm milvus upgrade --recreate, killed after it had deleted the Deployment.
---
kind: Namespace
apiVersion: v1
metadata:
  name: tab8d1601
  uid: 9a3b78f9-e8a2-4601-a78f-44913ce95525
  creationTimestamp: '2027-01-02T17:25:40Z'
  labels:
    kubernetes.io/metadata.name: tab8d1601
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: tab8d1601
  uid: 2d6e1a3f-aabc-42e5-81b1-710c44f3dafa
  creationTimestamp: '2027-01-02T17:25:40Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: tab8d1601
  uid: a3c2a9f0-3bfb-4d42-9665-c5b92f5109eb
  creationTimestamp: '2027-01-02T17:25:40Z'
  labels:
    modifiedAt: '1798910740'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzZSV1VYUGFPQkQrS3hyZHF5RTJDVW5RVEI5eTlBTGthQzVKTzlCUU1oMGhMNkNMTExtV1RFczYvUGVibGJHeDB6QTNOd2Qra0dUdDdyZmY3bjdqbjFUekJDaWpHUTJvMUV0RDJVKzZsSmwxWDJOSWxkbENUQm50aEoyTFZoaTF3czZuNklKMXV1d3NiRjlHdlY2M0c1NmZ6V2hBRmYrUEJqRllrY25VU2FNcG95TnRIVmVLQ0pPa0NoelFnRnJIWFc0cG81WFhYVURGbW1jT0VTYmdlTXdkeC9VK0FiUDRHNFN6TktBYnlHemhOMnhIN2ZCWU5FdmNHc2plakxnMWQ0UVRCOWFSbGR5QUpkSzFhVUI1S2llVnYwMEhVU2dqbmluVHVWSUJkWkNraWp1d2xIMnBvRlNISjN2djdTMVBGT0x3a0NtY1dqY2EzcXdYU2F4Ry9lNzBjZm9qbW4zK2tDODZOOTltMDl0UWJIL3ZMZStORzM4TS80UlR1NG9IdmRuak5MS2ovdGxxK2RtZnVkRmdrcy82ZUMrOWdPMVZQa211YlR5ZHZJejFnNExoL2VIZU1FN2p3V28xVnJQMVlqaFJZdHROSHFmS2pvWlJEMzNQa3V0MDBiOHlZbmlUTHZUOWFxUnYxRXhQWHZpMHEwZjkwZXFtaGs4TXJsL0VhYndSeVgxYTJVKzd6N2p1cjk2OW93Rk5UT3lrSjZIWkFsR1BkYVAyUmEvWDYxeUdwek82ZXdyb2hxc2NpU3VZdEdJTkNXL3VEdDdDRUYzaDh5a01tWCt3alpaU0hUejhhK3pMeSs1NWVESHpuV1QwVXE2d2ZjcSt3Zm8xaXMzVDFKNXNJaHJRWjZteHFkLzdUa3hBTzB6MDF3Nzhua2tIR1hxM0tRaDhrVUdxcE9DV3NpaWdGaFFJWnpMZnY5eUo5Wmd2UUZuYzhqU3QyZThPYmZXNjE5VnhrekttTU5weHFTRXJVcElKWDBHUkRjTmM5bGdUTGpWT0dZZzhrMjdiTjlyQkR6OWFYQ256L1M2VEc2bGdCWDlZd1JVdkJtZkpsWVdBQ3A3eWhWVFNTZkJJNHN5a2xIMmhWK014ZmRydHNMSnZ1TTF5ZldWdmpYNHd4bEhtc2h6OE5aejR1OHhnSGZHVzI2YUk3aUhYV01uM3NPUzVjajY5alZGNTBoeXpEWTUyaXZXeURyU2IrQnQ5eFdYaWVjREZiWEhUMDdmYklicGQ4S3JNOVFyZnZla3NPRjZDOW5PK2dFeURBOXVXNWtTaXNtaFI2T211SXJzSWZ5Z1JGd0tzL1dCaW53OTlBQjVQc1pCL29lbFRRRE93SnM5RVFXOEczM0t3enErdE0xbFJ6bWdnS1dienRBdG93clZjZ25XVTBWYXJOZGUva1kvZW5KWGlkdksySU0zMWdRaEdOdEZjSXcyTXZNbkNYSmNrc0xrbXBHREJMd2s1VGdRakdWNUJIaGhCNDdsR0VyeGRqUVcvYjVFR0VYaFVFYkVQVkhLeDN4S3lKNFNSYUNEbkd2Ly9nNEg5d0pjMEhNYjlWZTVGTnNYbzFmSXBoNTJSQ0xmbHVPK3gxaWErUW84eldma2hwTVJZV3RSajRrODFyWCt4SjZUQ2dyK0RFRlJITGVMbHdLZktvb09qSWlQVWhNUFpxeG11aFNYa21FWXc0aldpZnJXdUZnMGZoS0J3dkRwcWthdnh1Q3J1VVFSMU1XRUV4YVNCdXlZcURmK29Mb3cweGFWOHY5ZVhHbFVGS1p2dzRPRk5yV2xFcUVTbjdQYjY1MGhVQ0lKTnVWY0l4eGVYY1hRZVJ2NHJJMVhicndtNHRVRWRzcGJUM1Q4QkFBRC8vMmtjQ29TYkNRQUE=
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-journal-deployment.writer
  namespace: tab8d1601
  uid: 8ccf5f52-690a-4b3f-bca3-61207b4397a9
  creationTimestamp: '2027-01-02T17:25:41Z'
  labels:
    helm-milvus/journal: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Apply, apiVersion: v1, time: '2027-01-02T17:25:41Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:inRelease': {}, 'f:labels': {}, 'f:managedFields': {}, 'f:oldSelector': {}, 'f:pinnedTo': {}, 'f:statefulSet': {}, 'f:uid': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {'f:helm-milvus/journal': {}}}}}
data:
  inRelease: 'true'
  labels: '{"name":"writer"}'
  managedFields: '[{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:securityContext":{"f:allowPrivilegeEscalation":{},"f:capabilities":{"f:drop":{}}}}},"f:securityContext":{"f:runAsNonRoot":{},"f:seccompProfile":{"f:type":{}}},"f:volumes":{"k:{\"name\":\"v0\"}":{".":{},"f:name":{},"f:persistentVolumeClaim":{"f:claimName":{}}}}}}}},"manager":"helm","operation":"Apply","time":"2027-01-02T17:25:40Z"},{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:25:40Z"}]'
  oldSelector: '{"matchLabels":{"app":"writer"}}'
  pinnedTo: ''
  statefulSet: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"deployment.kubernetes.io/revision":"1","helm-milvus/held":"{\"replicas\":1,\"stops\":true,\"version\":1}","helm-milvus/replaces":"e702d34a-1b30-450d-8230-2d9b2b9d712a","meta.helm.sh/release-name":"r","meta.helm.sh/release-namespace":"tab8d1601"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"writer","namespace":"tab8d1601"},"spec":{"progressDeadlineSeconds":600,"replicas":0,"revisionHistoryLimit":10,"selector":{"matchLabels":{"name":"writer"}},"strategy":{"rollingUpdate":{"maxSurge":"25%","maxUnavailable":"25%"},"type":"RollingUpdate"},"template":{"metadata":{"labels":{"app":"writer","name":"writer"}},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"terminationGracePeriodSeconds":30,"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]}}}}'
  uid: e702d34a-1b30-450d-8230-2d9b2b9d712a
  version: '3'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: tab8d1601
  uid: ba390468-79ee-4ca2-b800-e70c5f2f4594
  creationTimestamp: '2027-01-02T17:25:40Z'
  labels:
    app.kubernetes.io/instance: r
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tab8d1601
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/instance': {}, 'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-ba390468-79ee-4ca2-b800-e70c5f2f4594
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
  name: writer-f76cfd487-4kp5l
  generateName: writer-f76cfd487-
  namespace: tab8d1601
  uid: 190b1f95-fa60-4f70-bc3a-36914e8a63dd
  generation: 1
  creationTimestamp: '2027-01-02T17:25:40Z'
  labels:
    app: writer
    pod-template-hash: f76cfd487
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: writer-f76cfd487
    uid: 10077384-3bf0-4563-8dc1-c9209fa969a9
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"10077384-3bf0-4563-8dc1-c9209fa969a9"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"v0"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: v0
    persistentVolumeClaim:
      claimName: data
  - name: kube-api-access-pd4zj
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
    - name: kube-api-access-pd4zj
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
    lastTransitionTime: '2027-01-02T17:25:40Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:40Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: writer-f76cfd487
  namespace: tab8d1601
  uid: 10077384-3bf0-4563-8dc1-c9209fa969a9
  generation: 1
  creationTimestamp: '2027-01-02T17:25:40Z'
  labels:
    app: writer
    pod-template-hash: f76cfd487
  annotations:
    deployment.kubernetes.io/desired-replicas: '1'
    deployment.kubernetes.io/max-replicas: '2'
    deployment.kubernetes.io/revision: '1'
    helm-milvus/replaces: e702d34a-1b30-450d-8230-2d9b2b9d712a
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tab8d1601
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:41Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}, 'f:helm-milvus/replaces': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"v0"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}}}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: writer
      pod-template-hash: f76cfd487
  template:
    metadata:
      labels:
        app: writer
        pod-template-hash: f76cfd487
    spec:
      volumes:
      - name: v0
        persistentVolumeClaim:
          claimName: data
      containers:
      - name: main
        image: app:1
        resources: {}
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
status:
  replicas: 1
  fullyLabeledReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  observedGeneration: 1
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-ba390468-79ee-4ca2-b800-e70c5f2f4594
  uid: bfdccb7e-0b7a-4fbd-b51c-27e54f23b07f
  creationTimestamp: '2027-01-02T17:25:40Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:40Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-ba390468-79ee-4ca2-b800-e70c5f2f4594
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: tab8d1601
    name: data
    uid: ba390468-79ee-4ca2-b800-e70c5f2f4594
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:40Z'
