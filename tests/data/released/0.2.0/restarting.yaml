# helm milvus resize --restart-pods, killed after it had scaled a Deployment to 0.
---
kind: Namespace
apiVersion: v1
metadata:
  name: tcbf8cbbc
  uid: 08706eb6-75df-4c90-80eb-333d4d08f558
  creationTimestamp: '2027-01-02T17:25:49Z'
  labels:
    kubernetes.io/metadata.name: tcbf8cbbc
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: tcbf8cbbc
  uid: cae4ebe2-0795-466a-8ac5-2004b173b612
  creationTimestamp: '2027-01-02T17:25:49Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: tcbf8cbbc
  uid: f6d43bd8-be23-48c1-b4d9-bd42544ec662
  creationTimestamp: '2027-01-02T17:25:49Z'
  labels:
    modifiedAt: '1798910749'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzZSVzMyL2JOaEQrVndqdVZYWWtwMTVpQW4zSTNEVng1blpOV3RpdDY2S2dxSlBOaFNKVmtYTHJGUDdmaDZOK1dNcGlETU1jUDVDWHU0OTMzOTE5OEUrcWVRYVUwWUlHVk9yVVVQYVRwckt3N21zQ3VUSjdTQ2lqbzNCME1RaWpRVGo2RUYydzBaaTltQXpIMFl2enkrank0bnhGQTZyNGZ3eEl3SXBDNWs0YVRSbWRhZXU0VWtTWUxGZmdnQWJVT3U1S1N4bHRVUThCRlZ0ZU9Nd3dBOGNUN2ppZTZ3Sk0vQmNJWjJsQWQxRFlDamNjUnNQdzFHdVd1QzJRT295NExYZUVFd2ZXa1kzY2dTWFNEV2xBZVM0WExkNXVoRmtvSXg0bzA2VlNBWFdRNVlvN3NKUjlibE5waldjMStuRFBNNFY1K0pRcG5GczN1N25keGxtaVp0UHg4dFB5UjdUNitLYU1SN2ZmVnN1M29kai9Oa252akp1L0QvK0FjN3RKcmllclQ4dkl6cVl2TnVsSGIzT3o2MFc1bXFKZmZnSDdxM0tSdmJiSmN2RTQxL2NLYnU2T2ZqZEpubHh2Tm5PMTJzWTNDeVgyNCt6VFV0blpUVFJCN0ZYMk9vK25WMGJjM09heHZ0dk05SzFhNmNValg0NzFiRHJiM0hieUU5ZXZIOFY1c2hQWlhkN0dMOGNQZUo1dVhyNmtBYzFNNHFRbm9UOEMwWVNObytIRlpESVpYWWJuSzNyNEV0QWRWeVVTVnpGcHhSWXkzcjhkMGNJUW9mRDdJUXlaLytJWXBWSWRFZjcxN2N2TDhhL2h4Y3BQa3RHcDNPRDROSE9EL2VzMW0rZTVQZHRGTktBUFV1TlF2L0tUbUlGMldPZy9KL0E3eEFodGN4Qm9MU0JYVW5CTFdSUlFDd3FFTTRVZlh1N0VkczVqVUJhdlBNK2I0TU54b0o1T3VUcmgzN3dtakhaY2FpaXFTbVRHTjFBVndiQ0VPc1dNUzQzTEJhSXNwTnRQalhid3cyOFVWOHA4ZjFmSW5WU3dnZCt0NElwWCs1SnlaU0dnZ3VjOGxrbzZDVDZOcERBNVpaL3AxWHhPdnh3TzJOQm5ZSXRTWDltM1J0OGI0eWh6UlFuZURSZjlYV0d3ZmVqbDlqbG1kMTlxYk9BclNIbXBuQzl2WjFTWjliZHJoeHVkWTV1c0ErMFczbU9xdU13OEQzaDRXM2w2N2c0SHpPNFFQT2x1dDdIdm5nVUxUdk0vZkNoaktEUTRzRU5wemlRS2loYVZqQjVhc3F2bmp5M2lRb0MxYjB6aTY2SDN3Sk5sSVIzOGlhRmZBbHFBTldVaEtub0wrRmFDZGY1c25TbXFka2JYc3VwNlpaa3FibTFkckVsVEpUWDRlZ09hY1MxVHNJNHlPaGdNMXZvWDh0NWpzMGJ3enA0WHFiVStzc1RJTGxwcjVJaVJaeWxhNjRZaHR0YUVWQlQ1SXlHbldXS2tRQmNraVJFTVhtdGt5TWQxS1BMM0FlbXhoS2FXcGZxaGhxajZTa2pORFNQUnRVVGJVNjRZcWFsYWEvejdIL1RVQ3RGd2ROU0hKOFJVcFg2SHVGTnBvdzZNUkQ3SldoL3FLam9TMGRhRnExeUJFTkprMTdoM1g4T1A2b2YyZ3dscHM4RFBVVGxhMDRCNC9mQVZzdWlJVWhXQ0luSzBQVm42enB1RW5CSVZScnlvZEYyNzh0TERJQVNWNW9scFFLN204N2JoSnpQb3FnOGpxRDY5dkRzcTFNTkhPV0trcjBiTi8ydEI2bEJWa2JJTGp3alBpbFB2aFZhbG1nM28vbXlKS2dXeE9mZVM0a1NjWG9vNEZ2N1hTSzcyWHpOd1c0UENaUzJuaDc4REFBRC8vMVMvZnRYRENRQUE=
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: tcbf8cbbc
  uid: 59641f32-d132-4b0b-9c64-ab62ec92b2ea
  creationTimestamp: '2027-01-02T17:25:49Z'
  labels:
    app.kubernetes.io/instance: r
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tcbf8cbbc
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/instance': {}, 'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}, 'f:storageClassName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-59641f32-d132-4b0b-9c64-ab62ec92b2ea
  storageClassName: offline
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  conditions:
  - type: FileSystemResizePending
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: null
    message: Waiting for a pod to restart
  - type: NodeResizeError
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: null
    message: 'rpc error: code = FailedPrecondition'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: tcbf8cbbc
  uid: 0aae6912-98bb-4daf-80fc-47cc29a6fcab
  generation: 2
  creationTimestamp: '2027-01-02T17:25:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '1'
    helm-milvus/restarting: '{"managedFields":[{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:securityContext":{"f:allowPrivilegeEscalation":{},"f:capabilities":{"f:drop":{}}}}},"f:securityContext":{"f:runAsNonRoot":{},"f:seccompProfile":{"f:type":{}}},"f:volumes":{"k:{\"name\":\"v0\"}":{".":{},"f:name":{},"f:persistentVolumeClaim":{"f:claimName":{}}}}}}}},"manager":"helm","operation":"Apply","time":"2027-01-02T17:25:49Z"},{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:25:49Z"}],"replicas":1,"version":1}'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tcbf8cbbc
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}, 'f:volumes': {'k:{"name":"v0"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {'f:claimName': {}}}}}}}}}
  - {manager: helm-milvus, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:helm-milvus/restarting': {}}}, 'f:spec': {'f:replicas': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}}}, subresource: status}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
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
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status:
  observedGeneration: 2
  conditions:
  - type: Available
    status: 'True'
    lastUpdateTime: '2027-01-02T17:25:49Z'
    lastTransitionTime: '2027-01-02T17:25:49Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastUpdateTime: '2027-01-02T17:25:49Z'
    lastTransitionTime: '2027-01-02T17:25:49Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "web-665cdfb98b" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-665cdfb98b
  namespace: tcbf8cbbc
  uid: 511865f7-f22c-4c37-8e4c-aa3d2580b956
  generation: 2
  creationTimestamp: '2027-01-02T17:25:49Z'
  labels:
    app: web
    pod-template-hash: 665cdfb98b
  annotations:
    deployment.kubernetes.io/desired-replicas: '0'
    deployment.kubernetes.io/max-replicas: '0'
    deployment.kubernetes.io/revision: '1'
    helm-milvus/restarting: '{"managedFields":[{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:securityContext":{"f:allowPrivilegeEscalation":{},"f:capabilities":{"f:drop":{}}}}},"f:securityContext":{"f:runAsNonRoot":{},"f:seccompProfile":{"f:type":{}}},"f:volumes":{"k:{\"name\":\"v0\"}":{".":{},"f:name":{},"f:persistentVolumeClaim":{"f:claimName":{}}}}}}}},"manager":"helm","operation":"Apply","time":"2027-01-02T17:25:49Z"},{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:25:49Z"}],"replicas":1,"version":1}'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tcbf8cbbc
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: web
    uid: 0aae6912-98bb-4daf-80fc-47cc29a6fcab
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}, 'f:helm-milvus/restarting': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"0aae6912-98bb-4daf-80fc-47cc29a6fcab"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"v0"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:observedGeneration': {}, 'f:replicas': {}}}, subresource: status}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: web
      pod-template-hash: 665cdfb98b
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 665cdfb98b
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
  replicas: 0
  observedGeneration: 2
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-59641f32-d132-4b0b-9c64-ab62ec92b2ea
  uid: 0700a2ee-3bfe-4274-a289-85632b013431
  creationTimestamp: '2027-01-02T17:25:49Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: offline-59641f32-d132-4b0b-9c64-ab62ec92b2ea
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: tcbf8cbbc
    name: data
    uid: 59641f32-d132-4b0b-9c64-ab62ec92b2ea
  persistentVolumeReclaimPolicy: Delete
  storageClassName: offline
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:49Z'
