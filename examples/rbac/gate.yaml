# A read-only ServiceAccount for a CI gate: helm milvus preflight, status and route in the namespace "vectors".
# Kubernetes takes a dry run only from a user who may write, so the checks that need one are listed as not checked.
#
# It can read every Secret in the namespace, because Helm stores its releases in Secrets. Guard its token accordingly.
# A client certificate in the kubeconfig wins over HELM_KUBETOKEN, so use the token without such a kubeconfig.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: helm-milvus-gate
  namespace: vectors
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-milvus-gate
  namespace: vectors
rules:
  # Helm's record of the release, and the Secrets that the chart and its pods name.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list]
  # The chart's objects, which Helm and the checks compare with the new manifests. ConfigMaps also hold the plugin's
  # journals. If your values make the chart render another kind, add it here.
  - apiGroups: [""]
    resources: [configmaps, persistentvolumeclaims, serviceaccounts, services]
    verbs: [get, list]
  - apiGroups: [apps]
    resources: [deployments, statefulsets]
    verbs: [get, list]
  - apiGroups: [batch]
    resources: [cronjobs, jobs]
    verbs: [get, list]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, roles]
    verbs: [get, list]
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [get, list]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [get, list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, networkpolicies]
    verbs: [get, list]
  - apiGroups: [monitoring.coreos.com]
    resources: [podmonitors, prometheusrules, servicemonitors]
    verbs: [get, list]
  # What runs now and what ran last, and which other controller could adopt a workload's pods.
  - apiGroups: [""]
    resources: [pods, replicationcontrollers]
    verbs: [list]
  - apiGroups: [apps]
    resources: [controllerrevisions, daemonsets, replicasets]
    verbs: [list]
  # Whether new pods and PVCs fit, and, for status, why a pod is stuck.
  - apiGroups: [""]
    resources: [events, limitranges, resourcequotas]
    verbs: [list]
  # The namespace's labels, and whether it is being deleted. In a Role, this covers only its own namespace.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
  # Whether an operator manages the volumes. These are read only where the operator's CRD is installed.
  - {apiGroups: [milvus.io], resources: [milvuses], verbs: [list]}
  - {apiGroups: [apps.kubeblocks.io], resources: [clusters], verbs: [list]}
  - {apiGroups: [awx.ansible.com], resources: [awxs], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: helm-milvus-gate
  namespace: vectors
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: helm-milvus-gate}
subjects:
  - {kind: ServiceAccount, name: helm-milvus-gate, namespace: vectors}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: helm-milvus-gate
rules:
  # Whether a PVC can grow or bind, what a deletion does to its volume, and whether a node suits a new pod.
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [get, list]
  - apiGroups: [""]
    resources: [persistentvolumes]
    verbs: [get, list]
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list]
  # Whether the PriorityClass and the RuntimeClass of a new pod exist.
  - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [get]}
  - {apiGroups: [node.k8s.io], resources: [runtimeclasses], verbs: [get]}
  # Whether an admission webhook that the change needs is down. Its Service may be in any namespace.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list]
  - apiGroups: [""]
    resources: [services]
    verbs: [get]
  # Whether the CRD of an object that owns a PVC is being deleted, and, for status, which CRDs the release has.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list]
  # For status, which KubeBlocks definitions the release has. These are read only where KubeBlocks is installed.
  - apiGroups: [apps.kubeblocks.io]
    resources: [clusterdefinitions, clusterversions, componentdefinitions, shardingdefinitions]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: helm-milvus-gate
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: helm-milvus-gate}
subjects:
  - {kind: ServiceAccount, name: helm-milvus-gate, namespace: vectors}
