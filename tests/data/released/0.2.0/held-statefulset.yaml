# helm milvus upgrade --recreate, killed after it had run Helm and evicted one pod.
---
kind: Namespace
apiVersion: v1
metadata:
  name: tbd2613f5
  uid: cb0a5125-3e55-41b9-bb68-e43b7688da3e
  creationTimestamp: '2027-01-02T17:25:42Z'
  labels:
    kubernetes.io/metadata.name: tbd2613f5
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:42Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: tbd2613f5
  uid: 2a3c937f-930f-4cab-8622-95cd78a542eb
  creationTimestamp: '2027-01-02T17:25:42Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: tbd2613f5
  uid: ac23fb37-a92f-4045-9c3a-caedd8d74ed0
  creationTimestamp: '2027-01-02T17:25:42Z'
  labels:
    modifiedAt: '1798910742'
    name: r
    owner: helm
    status: superseded
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:45Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzVTV2IzUGFPQkRHdjRwbTc2MUpNSlNtYUtZdmN2U2FrQ085L09sQVM4bDBoTHlBcnJMa1dqSXQ3ZkRkYjFZMjJFNlR1VHZpeWNqTGV2M3M2dmtaL3dRalVnUU9PVVNnek1vQy93a3JsVHYvT2NGTTJ4MG13S0hYN1oxMXVuR24yM3Nmbi9IZWdML29uUXg3cjdweDcremxjQTRSYVBFL0wwalF5VnhsWGxrREhNYkdlYUUxa3piTk5IcUVDSndYdm5EQXdSVVo1ZzRUVEdBZmdkeUkzSlBHRkwxSWhCZTBybHF3eTc5UmVnY1JiREYzWmVYdVNYelNmZTUranZrTnN1b3k1amZDTThFOE9zL1dhb3VPS1g4Q0VZaE1UWS8xdGoxU29hMzhBdHdVV2tmZ01jMjA4T2lBZnpwS09RWlBxK29uTzVGcTBoRWtBL2FkSDE5ZWJaWnBvc2Vqd2V6ajdIczgvM0JkTEh0WFgrZXpkMTI1KzMyNHVyVitjdC85RS90dW5Wd001eDluc1J1UFhxeFhIMExNankrbXhYeEVlZGtaN3M2TGFmcldKYlBwajRtNTAzaDVXK2RkSmxseXNWNVA5SHl6dkp4cXVSdWtIMmZhalMvaklkV2VwMit6NWVqY3lzdXJiR2x1MTJOenBlZG0ra1BNQm1ZOEdxK3ZHdnJreGRzZnNwOXNaWHFiSGErZkRiN1FlclIrL1JvaVNHM2lWUmhDMndUeGtBL2lrN1Boa0h6UW44UCtJWUt0MEFVTnJweWtreHRNUmZ1c3J0YnRVaWs2M25lN1BCeGtwSlhTZFlWL3ZmZXJWNE9YM2JONWNKSTFLN1VtK3h4OFEvdlgybXlSWmU1MEcwTUVYNVFoVzk5NzRYRlY2SHYwMU9tdkZreVdWTnBsS0NsSXhsWE9vL0ZUcTRzVVIxcW85QTRwb0t5NXNWckpIZVY5MjZCNWcyUjh1a201Z2lpRTc2WFF6ZWcrZ3N3bTE4S0lOYVpvL0tFSTNJaGNhSTNrc1J3enJhUnd3UHNST05Rb3ZjMERNOExMelVRc1VUczZGVmxXU1NiTm1HK1Z4SGRsSHhsaTdqclUrY0hKajVuVHo1U3BXcGZXZUtFTTV1VllWU3JXV0U2VVU5VnFYS2xRaGxoSFdlVEs3MGJXZVB3ZThCWmEyMjgzdWRvcWpXdjh3MG1oUlFudlNtaUhFVWlSaWFYU3lpc01LcExjWnNBL3dmbGtBZytrWkJ0R2ZtMExVMjF0U3NzYjRUZkE0WlRhQ1A5cU1lRnMvMEMrZkVKUVhwaHo5ODZhTzJzOWNKOFhHTkxvaVhXVFczSWhaZmxkUnFYdUNrTStmSU1yVVdnUCszMHRLSGpnZmV1WjhaU1BncFo2bkVKS2RPN2FKdUVTdUVPUnpITGw4UzhqRVI1b3k1MHRjbG1PSXNldkJUb2YxczdidkJ4OWZLR0NrQWM2SWtpRlVTdDBIamgwT3AyRitZM2Rod3I4OER3OGZmb1p0akExSXB4VmhDd01BY0paZzQrRk9iVEZGNFl4Nm91elpMa3cxRklJL1JjNlFpSmpEVUE0S3hmMUZ5VWl6ZmdUaEhCMkFJUVNEb1J3MXFmVEF5UFYzUnFZVkJGR2paYnlLZnRJQ21jVktCUS96T3RRcGRrK2ZYUzdZcXNtWThleDBLZW01eGpxc01CUUdEbVA2eUxsWUFta092Ykl2bzFiTXZZY1dKd0ZzSnFwVGNSYU5SZ2oyaDZGT3V4OE1xbERUZndhbVIxMnhKQ3ptc0ptcWNvcWplanovVFNwNUl5b2JFMmhRV2RMTFdIS1dadFMrdjRwUk1PRm5WKzM4N0hNMWdZMmVHM3NZQXZiUS9pSWJyT3RpdUNXNkFwbHp1SUx0VEQwMTN6VGljdm5tTXVFREM4Z3k2VDNNdTZ2QnVFRkp0Tzd6eW42amFWZkV1Y0U3UDhKQUFELy8zMEhJbFg0Q1FBQQ==
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v2
  namespace: tbd2613f5
  uid: 6f8aebb4-8a5b-4758-8346-eacae9933297
  creationTimestamp: '2027-01-02T17:25:45Z'
  labels:
    modifiedAt: '1798910742'
    name: r
    owner: helm
    status: deployed
    version: '2'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:45Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLzR5V2IzUGF1QlBIMzRwbWYwOE5BUk9Tb0prK3lJOWVFM0trbHo4OWFDbVpqcEFYMEZXV1hFdW1wUjNlKzgwS2crMDBuUjd4Wk9SRit2cTdxLzBJL3dBalVnUU9PVVNnek5JQy93RkxsVHYvS2NGTTJ5MG13Q0h1eE9ldFRyZlZpZDkxejNuYzU2ZHhleEJmZExyeCtkbGdCaEZvOGJzRnArM0IyVVgvTk81ZmhBVUpPcG1yekN0cmdNUGYyU29YQ1RKcDAweWpSNGpBZWVFTEJ4eU9xcnNJNUZya25oeW02RVVpdktCeG1ZQmQvSVBTTzRoZ2c3bmI2M2JhM1hibnA2ZU5qUE5DYThmOEdsbTVqUG0xOEV3d2o4NnpsZHFnWThxM0lRS1JxY2xSYnhPVEMyM2xaK0NtMERvQ2oybW1oVWNIL09QUnlqRjRVcXEzdHlMVjVDTllCdXc1UDdxK1dTL1NSSStHL2VtSDZiZnU3UDF0c1lodnZzeW1ienR5Ky8vQjh0NzY4V1BuVCt5NVZYSTFtSDJZZHQxb2VMcGF2Zzh4UDdxYUZMTWh6Y3ZPY1h0WlROSTNMcGxPdm8vTmc4YnIrMnJlZFpJbFY2dlZXTS9XaSt1Smx0dCsrbUdxM2VpNk95RHRXZm9tV3d3dnJieSt5UmJtZmpVeU4zcG1KdC9GdEc5R3c5SHFwdVpQWHIzNUxudkpScWIzMlhIOXRQK1p4c1BWcTFjUVFXb1RyMElSbWkzUUhmQit0MzArR0ZEYjlHYXdlNHBnSTNSQmhkdFgwc2sxcHFKNVY2bDFPaVJGMTd0T2g0ZUwybWlwZEtYdzIyZGZYUFRQT3VlejBFbldMTldLMnVmUU43Ui9qYzBXV2VaT05sMkk0TE15MU5TUFhuaGNGdm9SUFdYNmN3c21DNUoyR1VvS1pxVGtQQm8vc2JwSWNhaUZTaCtRQXNxYU82dVYzTks4cjJzMHI1SGFuaDZ5SDBFVXdvOVM2SHAwRjBGbWsxdGh4QXBUTlA0Z0FuY2lGMW9qOVZpT21WWlNPT0M5Q0J4cWxON21nUm5oNVhvc0ZxamRNODlrR3ZPTmt2aDJIOHdRYzllS29lcnY1OURwWCttVXlVdHJ2RkFHODMxaFZTcFd1SzhwSjlseVVTcVVJZFpSRnJueTI2RTFIcjhGd0lYVzl1dGRyalpLNHdyL2NGSm9zY2QzS2JURENLVEl4RUpwNVJVR0cwbHVNK0FmNFhJOGhpZHlzZ2xGdjdXRktUYzNwZUdkOEd2Z2NFSjVoSCtWbVhDM2U2TE9mTUZRWHBoTDk5YWFCMnM5Y0o4WEdLYlJpWFdYVytwRG11VzNHVWs5RklZNjhUVXVSYUU5N0hhVm9kQUY3eHFueGt1ZEZMeFU1UlJTb25PM05nbEw0QUZGTXMyVng3K01SSGlpVFhlMnlPVytGRGwrS2RENU1IYmU1dnZTZDY5VU1QSkVWd1NwTUdxSnpnT0hWcXMxTi85amowR0JIMDdFazVkUHNibXBJT0dzWkdSdUNCSE9hb1RNelNFdFBqZU1VVjZjSll1NW9aUkM2TC93RVNZeVZrT0VzLzJnK21JUFNUMytBaU9jSFJDaENRZEdPT3ZSN1lHUzhtazFVTXBJM1Q5TlA3TENXWWtLeFE4Rk84alU4NmVQYmtvMlJSazdGb1krRlQvSFVJc0Zpa0xSZWZ4Y2hWQ3FZczhhdVBaTXhuNkZGbWNCcmZyVU9tUU5EY2FJdDJlaEZyc2NqNnRRSGNEYXpCWTdnc2haeFdGZHFxeExMZnJyZk9wY2NrWmNOcXBRNDdQaGxrRGxyTWtwZmY4U3BHRmg2K2Y5Zkc2enNZRTFZbXM3MkFEM0VEN0NXMCtyWkxoaHVvU1pzKzZWbWh2NnE3L3R4UHVUekdWQ2hwZVFSUktmZFh2TGZuaUp5ZlQyVTRwK2Jlblh4RGtCdTM4REFBRC8vNWhoNUJmNkNRQUE=
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: tbd2613f5
  uid: 98356ba7-7682-477f-96dc-a7032c018e19
  creationTimestamp: '2027-01-02T17:25:42Z'
  labels:
    app: db
    name: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:42Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:name': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-98356ba7-7682-477f-96dc-a7032c018e19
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
  name: data-db-1
  namespace: tbd2613f5
  uid: 31de1593-7360-4f82-a3b9-a32d92be988f
  creationTimestamp: '2027-01-02T17:25:42Z'
  labels:
    app: db
    name: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:name': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-31de1593-7360-4f82-a3b9-a32d92be988f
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
  name: data-db-2
  namespace: tbd2613f5
  uid: 8057837a-eb24-468f-9b14-3b6e4aea15df
  creationTimestamp: '2027-01-02T17:25:42Z'
  labels:
    app: db
    name: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:phase': {}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:name': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {.: {}, 'f:storage': {}}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: pvc-8057837a-eb24-468f-9b14-3b6e4aea15df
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
  namespace: tbd2613f5
  uid: cd81ea72-4ad5-4007-868d-3cbbe19c3bbd
  generation: 1
  creationTimestamp: '2027-01-02T17:25:42Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: db-69c586df84
    name: db
    statefulset.kubernetes.io/pod-name: db-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:42Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:42Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:name': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-gxcp2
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
    - name: kube-api-access-gxcp2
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
  subdomain: peers-1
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
    lastTransitionTime: '2027-01-02T17:25:42Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:42Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-1
  generateName: db-
  namespace: tbd2613f5
  uid: 2af67fb5-8115-4e09-93ee-a2dd2602cceb
  generation: 1
  creationTimestamp: '2027-01-02T17:25:42Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '1'
    controller-revision-hash: db-69c586df84
    name: db
    statefulset.kubernetes.io/pod-name: db-1
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:name': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-1
  - name: kube-api-access-tnnh9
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
    - name: kube-api-access-tnnh9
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
  hostname: db-1
  subdomain: peers-1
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
    lastTransitionTime: '2027-01-02T17:25:43Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:43Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-2
  generateName: db-
  namespace: tbd2613f5
  uid: 5ab36e20-0c2d-485f-8fb6-0b6bbbe27254
  generation: 1
  creationTimestamp: '2027-01-02T17:25:45Z'
  labels:
    apps.kubernetes.io/pod-index: '2'
    controller-revision-hash: db-66fc4bc7d7
    name: db
    statefulset.kubernetes.io/pod-name: db-2
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:name': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-2
  - name: kube-api-access-mzpz9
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
    image: app:2
    resources: {}
    volumeMounts:
    - name: data
      mountPath: /data/data
    - name: kube-api-access-mzpz9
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
  nodeName: node-0
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  hostname: db-2
  subdomain: peers-2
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
    lastTransitionTime: '2027-01-02T17:25:45Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:45Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: tbd2613f5
  uid: 7638df89-773f-4881-8e93-3f1594e0907c
  generation: 3
  creationTimestamp: '2027-01-02T17:25:44Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    helm-milvus/held: '{"heldAt":3,"partition":0,"strategy":{"rollingUpdate":{"partition":3},"type":"RollingUpdate"},"version":1}'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tbd2613f5
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:25:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:persistentVolumeClaimRetentionPolicy': {'f:whenDeleted': {}, 'f:whenScaled': {}}, 'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:name': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}
spec:
  replicas: 3
  selector:
    matchLabels:
      name: db
  template:
    metadata:
      labels:
        name: db
    spec:
      containers:
      - name: main
        image: app:2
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
  serviceName: peers-2
  podManagementPolicy: Parallel
  updateStrategy:
    type: OnDelete
  revisionHistoryLimit: 10
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Delete
    whenScaled: Delete
status:
  observedGeneration: 3
  replicas: 3
  readyReplicas: 3
  updatedReplicas: 1
  currentRevision: db-68475dff7f
  updateRevision: db-66fc4bc7d7
  collisionCount: 0
  availableReplicas: 3
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: db-66fc4bc7d7
  namespace: tbd2613f5
  uid: 98c95b00-8a51-4342-9a02-11845426203b
  creationTimestamp: '2027-01-02T17:25:45Z'
  labels:
    controller.kubernetes.io/hash: 66fc4bc7d7
    name: db
  annotations:
    helm-milvus/held: '{"heldAt":3,"partition":0,"version":1}'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tbd2613f5
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:45Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/held': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:controller.kubernetes.io/hash': {}, 'f:name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:revision': {}}}
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          name: db
      spec:
        containers:
        - image: app:2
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
revision: 3
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: db-68475dff7f
  namespace: tbd2613f5
  uid: c8e34e83-71bb-4484-bbfe-54f09f753ecd
  creationTimestamp: '2027-01-02T17:25:44Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 68475dff7f
    name: db
  annotations:
    helm-milvus/held: '{"heldAt":3,"partition":0,"version":1}'
    helm-milvus/replaces: a8902a24-7ff6-4857-9b00-358b3f772973
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tbd2613f5
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/held': {}, 'f:helm-milvus/replaces': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}, 'f:name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:revision': {}}}
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: db
          name: db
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
revision: 2
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: db-69c586df84
  namespace: tbd2613f5
  uid: 1dd68a7f-a7cc-4763-bb7e-41a7032818b7
  creationTimestamp: '2027-01-02T17:25:42Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
    name: db
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: tbd2613f5
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 7638df89-773f-4881-8e93-3f1594e0907c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: helm-milvus, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:name': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:44Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7638df89-773f-4881-8e93-3f1594e0907c"}': {}}}, 'f:revision': {}}}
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
  name: pvc-31de1593-7360-4f82-a3b9-a32d92be988f
  uid: 777ffcc4-425b-4c71-a353-0d096adf7aa7
  creationTimestamp: '2027-01-02T17:25:43Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:43Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-31de1593-7360-4f82-a3b9-a32d92be988f
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: tbd2613f5
    name: data-db-1
    uid: 31de1593-7360-4f82-a3b9-a32d92be988f
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:43Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-8057837a-eb24-468f-9b14-3b6e4aea15df
  uid: cefda7a3-c199-44b4-9332-52aec9185817
  creationTimestamp: '2027-01-02T17:25:43Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:43Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:43Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-8057837a-eb24-468f-9b14-3b6e4aea15df
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: tbd2613f5
    name: data-db-2
    uid: 8057837a-eb24-468f-9b14-3b6e4aea15df
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:43Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-98356ba7-7682-477f-96dc-a7032c018e19
  uid: 16952898-0ee8-4d1d-950e-c559593d362a
  creationTimestamp: '2027-01-02T17:25:42Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:42Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:42Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-98356ba7-7682-477f-96dc-a7032c018e19
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: tbd2613f5
    name: data-db-0
    uid: 98356ba7-7682-477f-96dc-a7032c018e19
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:42Z'
