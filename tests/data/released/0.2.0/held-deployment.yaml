# helm milvus upgrade --recreate, killed after it had replaced the Deployment, and before it ran Helm.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t6f9b944a
  uid: 77780fcf-4325-4a18-b515-6b58c78d2036
  creationTimestamp: '2027-01-02T17:25:47Z'
  labels:
    kubernetes.io/metadata.name: t6f9b944a
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: t6f9b944a
  uid: 9ef4c66b-39e6-44d2-ab7c-78f3b6636ba3
  creationTimestamp: '2027-01-02T17:25:47Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t6f9b944a
  uid: 2150ea25-247c-4d53-b8f2-8c4d883cce09
  creationTimestamp: '2027-01-02T17:25:47Z'
  labels:
    modifiedAt: '1798910747'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:47Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzZSV1VYUGFPQkQrS3hyZHF5RTJDU1hXVEI5eTlBcmthQzVKTzlCUU1oMGhMNkNMTExtV1RFczYvUGVibGJFeGFaaWJtd00vU0xKMjk5dHZkNy94VDZwNUNwVFJuQVpVNnFXaDdDZGR5dHk2cndsa3ltd2hvWXgyd2s2dkZVYXRzUE1wNnJGT2wxMzAycDA0dm56VDY4VFJqQVpVOGY5b2tJQVZ1Y3ljTkpveU90TFdjYVdJTUdtbXdBRU5xSFhjRlpZeVdudmRCVlNzZWU0UVlRcU9KOXh4WE84VE1JdS9RVGhMQTdxQjNKWit3M2JVRGs5RnM4U3RnZXpOaUZ0elJ6aHhZQjFaeVExWUlsMmJCcFJuY2xMNzIzUVFoVExpaVRKZEtCVlFCMm1tdUFOTDJaY2FTbjE0dHZmZTN2SlVJUTRQbWNLNWRhUGg5WHFSSm1yVTcwNGZwaitpMmVjUHhhSnovVzAydlFuRjl2ZDRlV2ZjK0dQNEo1emJWVEtJWncvVHlJNzZGNnZsWjMvbVJvTkpNZXZqdmF3SDI2dGlrcjYzeVhUeVBOYjNDb1ozaDN2REpFc0dxOVZZemRhTDRVU0piVGQ5bUNvN0drWXgrcDZsNzdORi84cUk0WFcyMEhlcmtiNVdNejE1NXRPdUh2VkhxK3NHUGpGNC95ek9rNDFJNzdMYWZ0cDl3blYvOWZZdERXaHFFaWM5Q2NjdEVNV3NHN1Y3Y1J4M0xzUHpHZDA5Qm5URFZZSEVsVXhhc1lhVUgrOE8zc0lRWGVIektReVpmN0NObGxJZFBQeHI3TXZMN3B1d04vT2RaUFJTcnJCOXFyN0IraDBWbTJlWlBkdEVOS0JQVW1OVHYvT2RtSUoybU9pdkhmZzlsdzV5OUc0ekVQZ2loMHhKd1MxbFVVQXRLQkRPNUw1L3VSUHJNVitBc3JqbFdkYXczeDNhNm1XdnE5TW1WVXhodE9OU1ExNm1KRk8rZ2pJYmhybnNzYVpjYXB3eUVFVXUzYlp2dElNZmZyUzRVdWI3YlM0M1VzRUsvckNDSzE0T3pwSXJDd0VWUE9NTHFhU1Q0SkVrdWNrbyswS3Z4bVA2dU50aFpWOXhteGY2eXQ0WWZXK01vOHpsQmZock9QRzN1Y0U2NGkyM3pSRGRmYUd4a3U5Z3lRdmxmSG9ibzRyMGVNdzJPTm9aMXNzNjBHN2liL1FWbDZubkFSYzM1VTFQMzI2SDZIYkJpekkzSzN6N3FyUGdkQW5hVDhVQ2NnME9iRnVhTTRuS29rV3BwN3VhN0RMOG9VUmNDTEQyZzBsOFB2UWVlRExGUXY2RnBvOEJ6Y0dhSWhjbHZUbDhLOEE2djdiTzVHVTVvNEdrbU0zakxxQXAxM0lKMWxGR1c2M1dYUDlHUG5welZvbmIyZXVDTk5jSEloalpSSE9OTkREeUtndHpYWkhBNXBxUWtnVy9KT1EwRVl6a2VBVjVZQVNONXhwSjhIWU5GdnkrUlk2SXdLT2FpSDJnaW92OWxwQTlJWXhFQXpuWCtQOGZET3dIdnFMaE1PNHZjaSt6S1VldmtVODE3SXhFdUszR2ZZKzFNZkUxZXB6SjJnOGhGY2JLb2hrVGYrclkraGQ3UW1vcytEc0lRWDNVSWw0T2ZLb3NPamdxTTBKTk9KeTltT0ZHV0VKT2FRUWpYaU9hVjV0cWNlU0RFQlNPRjBjdGNqVWUxOFU5aWFBcEpveWdtQnpoYm9qS2tYOVVGMGFPeGFWNnY5ZVhCbFVsS1p2dzRPRlZyVG1LVUl0TzFlM056NUdvRkFTYmNhOFE3czB5WHNRWEY5eC9aV1JxK3pVRnR6YW9ROVp5dXZzbkFBRC8veUN2dmcyYkNRQUE=
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: t6f9b944a
  uid: 764f5736-e84d-4b61-981a-49352683997a
  creationTimestamp: '2027-01-02T17:25:47Z'
  labels:
    app.kubernetes.io/instance: r
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t6f9b944a
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: v1, time: '2027-01-02T17:25:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/instance': {}, 'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:47Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-764f5736-e84d-4b61-981a-49352683997a
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: writer
  namespace: t6f9b944a
  uid: e93198f3-d020-478e-97a0-a1fd319aa86c
  generation: 2
  creationTimestamp: '2027-01-02T17:25:48Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '1'
    helm-milvus/held: '{"replicas":1,"stops":true,"version":1}'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t6f9b944a
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:25:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}, 'f:volumes': {'k:{"name":"v0"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {'f:claimName': {}}}}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:48Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}}}, subresource: status}
spec:
  replicas: 0
  selector:
    matchLabels:
      name: writer
  template:
    metadata:
      labels:
        app: writer
        name: writer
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
    lastUpdateTime: '2027-01-02T17:25:48Z'
    lastTransitionTime: '2027-01-02T17:25:48Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastUpdateTime: '2027-01-02T17:25:48Z'
    lastTransitionTime: '2027-01-02T17:25:48Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "writer-f76cfd487" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: writer-f76cfd487
  namespace: t6f9b944a
  uid: bea823a7-2be7-4a06-babf-e47885dfe2b1
  generation: 3
  creationTimestamp: '2027-01-02T17:25:47Z'
  labels:
    app: writer
    name: writer
    pod-template-hash: f76cfd487
  annotations:
    deployment.kubernetes.io/desired-replicas: '0'
    deployment.kubernetes.io/max-replicas: '0'
    deployment.kubernetes.io/revision: '1'
    helm-milvus/held: '{"replicas":1,"stops":true,"version":1}'
    helm-milvus/replaces: 6486c546-6daa-4677-b90b-5fed147b02e8
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t6f9b944a
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: writer
    uid: e93198f3-d020-478e-97a0-a1fd319aa86c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:48Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:name': {}}}, 'f:spec': {'f:template': {'f:metadata': {'f:labels': {'f:name': {}}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:48Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}, 'f:helm-milvus/held': {}, 'f:helm-milvus/replaces': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"e93198f3-d020-478e-97a0-a1fd319aa86c"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"v0"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:48Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:observedGeneration': {}, 'f:replicas': {}}}, subresource: status}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: writer
      pod-template-hash: f76cfd487
  template:
    metadata:
      labels:
        app: writer
        name: writer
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
  replicas: 0
  observedGeneration: 3
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-764f5736-e84d-4b61-981a-49352683997a
  uid: da3edb98-35d5-41ce-a451-162bd8784641
  creationTimestamp: '2027-01-02T17:25:47Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:47Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-764f5736-e84d-4b61-981a-49352683997a
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t6f9b944a
    name: data
    uid: 764f5736-e84d-4b61-981a-49352683997a
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:47Z'
