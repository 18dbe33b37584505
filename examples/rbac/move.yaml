# What helm milvus move and --move-volumes need in addition to upgrade.yaml. RBAC cannot limit the ClusterRole to the
# volumes of one namespace, so apply this file for the move and delete it afterwards.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: helm-milvus-move
rules:
  # A move sets both volumes to Retain, and binds each to another PVC. It never deletes a PersistentVolume itself.
  - apiGroups: [""]
    resources: [persistentvolumes]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: helm-milvus-move
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: helm-milvus-move}
subjects:
  - {kind: ServiceAccount, name: helm-milvus-upgrade, namespace: vectors}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-milvus-move
  namespace: vectors
rules:
  # It removes the pods that measure and copy the data, and shows the copy's progress from their log.
  - apiGroups: [""]
    resources: [pods]
    verbs: [delete]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: helm-milvus-move
  namespace: vectors
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: helm-milvus-move}
subjects:
  - {kind: ServiceAccount, name: helm-milvus-upgrade, namespace: vectors}
