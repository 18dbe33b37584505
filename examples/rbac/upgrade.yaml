# A ServiceAccount for helm milvus upgrade, rollback, resize and recover of the Milvus chart in the namespace "vectors",
# and for Helm with the post-renderer. Outside that namespace it only reads. Moves also need move.yaml.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: helm-milvus-upgrade
  namespace: vectors
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-milvus-upgrade
  namespace: vectors
rules:
  # --- Helm's rules, for the chart. Plain helm upgrade needs them too. ---

  # Helm's record of the release, and the chart's Secrets.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch, create, update, patch, delete]
  # The chart's other objects. Helm watches them for hooks and for --wait, and --force-replace would also need update.
  # If your values make the chart render another kind, add it here. The plugin uses these rules too: it grows PVCs,
  # replaces StatefulSets and Deployments, and keeps its journals in ConfigMaps.
  - apiGroups: [""]
    resources: [configmaps, persistentvolumeclaims, serviceaccounts, services]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [apps]
    resources: [deployments, statefulsets]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [batch]
    resources: [cronjobs, jobs]
    verbs: [get, list, watch, create, patch, delete]
  # Pulsar has a Role, and so has the post-renderer's hook. Neither can grant more than this Role has.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, roles]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, networkpolicies]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [monitoring.coreos.com]
    resources: [podmonitors, prometheusrules, servicemonitors]
    verbs: [get, list, watch, create, patch, delete]
  # With --wait, Helm follows a workload to its ReplicaSets and pods.
  - apiGroups: [apps]
    resources: [replicasets]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch]
  # Kubernetes lets a user create a Role only with permissions that the user has. This is what the Role of Pulsar's
  # broker grants, including pairs that do not exist. Remove this rule if you do not run the chart's Pulsar.
  - apiGroups: ["", apps, extensions]
    resources: [deployments, pods, secrets, services, statefulsets]
    verbs: [get, list, watch, create, update, patch, delete]

  # --- The plugin's rules, for its storage steps and its stages. ---

  # It restarts a pod by eviction, which respects PodDisruptionBudgets.
  - apiGroups: [""]
    resources: [pods/eviction]
    verbs: [create]
  # It tries each new pod as a dry run. It annotates a pod so that the kubelet finishes a resize at once, and
  # --recreate gives pods, ReplicaSets and ControllerRevisions the new selector's labels.
  - apiGroups: [""]
    resources: [pods]
    verbs: [create, patch]
  - apiGroups: [apps]
    resources: [controllerrevisions, replicasets]
    verbs: [get, list, patch]
  # It records a replacement in an Event, and reads why a volume or a pod is stuck.
  - apiGroups: [""]
    resources: [events]
    verbs: [list, create]
  # It asks etcd and MinIO for their health before their pods restart, and Milvus in a staged upgrade. Without this
  # rule, that is reported as not checked.
  - apiGroups: [""]
    resources: [pods/proxy]
    verbs: [get]

  # --- The plugin's rules, for its checks. ---

  # Whether new pods and PVCs fit, and which other controller could adopt a workload's pods.
  - apiGroups: [""]
    resources: [limitranges, replicationcontrollers, resourcequotas]
    verbs: [list]
  - apiGroups: [apps]
    resources: [daemonsets]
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
  name: helm-milvus-upgrade
  namespace: vectors
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: helm-milvus-upgrade}
subjects:
  - {kind: ServiceAccount, name: helm-milvus-upgrade, namespace: vectors}
---
# All of these rules are the plugin's, for its checks.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: helm-milvus-upgrade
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
  # Whether the CRD of an object that owns a PVC is being deleted.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get]
  # Whether a policy that refuses a pod's dry run has judged the pod, or only who sent it.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: helm-milvus-upgrade
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: helm-milvus-upgrade}
subjects:
  - {kind: ServiceAccount, name: helm-milvus-upgrade, namespace: vectors}
