# API versions that Kubernetes stops serving.
#   api      the apiVersion
#   kinds    the kinds that go; all of that apiVersion if it is left out
#   removed  the first version of Kubernetes without them
#   instead  the apiVersion to use, if there is one
#   planned  that version was not out when the row was written, so it may remove more than the rows say
version: 1
removed-apis:
  - {id: extensions-v1beta1-daemonset, api: extensions/v1beta1, kinds: [DaemonSet, Deployment, ReplicaSet], removed: "1.16", instead: apps/v1, source: &guide "https://kubernetes.io/docs/reference/using-api/deprecation-guide/"}
  - {id: extensions-v1beta1-networkpolicy, api: extensions/v1beta1, kinds: [NetworkPolicy], removed: "1.16", instead: networking.k8s.io/v1, source: *guide}
  - {id: extensions-v1beta1-podsecuritypolicy, api: extensions/v1beta1, kinds: [PodSecurityPolicy], removed: "1.16", source: *guide}
  - {id: apps-v1beta1, api: apps/v1beta1, removed: "1.16", instead: apps/v1, source: *guide}
  - {id: apps-v1beta2, api: apps/v1beta2, removed: "1.16", instead: apps/v1, source: *guide}
  - {id: admissionregistration-v1beta1-mutatingwebhookconfiguration, api: admissionregistration.k8s.io/v1beta1, kinds: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration], removed: "1.22", instead: admissionregistration.k8s.io/v1, source: *guide}
  - {id: apiextensions-v1beta1, api: apiextensions.k8s.io/v1beta1, removed: "1.22", instead: apiextensions.k8s.io/v1, source: *guide}
  - {id: apiregistration-v1beta1, api: apiregistration.k8s.io/v1beta1, removed: "1.22", instead: apiregistration.k8s.io/v1, source: *guide}
  - {id: certificates-v1beta1-certificatesigningrequest, api: certificates.k8s.io/v1beta1, kinds: [CertificateSigningRequest], removed: "1.22", instead: certificates.k8s.io/v1, source: *guide}
  - {id: coordination-v1beta1-lease, api: coordination.k8s.io/v1beta1, kinds: [Lease], removed: "1.22", instead: coordination.k8s.io/v1, source: *guide}
  - {id: extensions-v1beta1-ingress, api: extensions/v1beta1, kinds: [Ingress], removed: "1.22", instead: networking.k8s.io/v1, source: *guide}
  - {id: networking-v1beta1-ingress, api: networking.k8s.io/v1beta1, kinds: [Ingress, IngressClass], removed: "1.22", instead: networking.k8s.io/v1, source: *guide}
  - {id: rbac-v1beta1, api: rbac.authorization.k8s.io/v1beta1, removed: "1.22", instead: rbac.authorization.k8s.io/v1, source: *guide}
  - {id: scheduling-v1beta1-priorityclass, api: scheduling.k8s.io/v1beta1, kinds: [PriorityClass], removed: "1.22", instead: scheduling.k8s.io/v1, source: *guide}
  - {id: storage-v1beta1-csidriver, api: storage.k8s.io/v1beta1, kinds: [CSIDriver, CSINode, StorageClass, VolumeAttachment], removed: "1.22", instead: storage.k8s.io/v1, source: *guide}
  - {id: autoscaling-v2beta1, api: autoscaling/v2beta1, removed: "1.25", instead: autoscaling/v2, source: *guide}
  - {id: batch-v1beta1, api: batch/v1beta1, removed: "1.25", instead: batch/v1, source: *guide}
  - {id: discovery-v1beta1, api: discovery.k8s.io/v1beta1, removed: "1.25", instead: discovery.k8s.io/v1, source: *guide}
  - {id: events-v1beta1, api: events.k8s.io/v1beta1, removed: "1.25", instead: events.k8s.io/v1, source: *guide}
  - {id: node-v1beta1, api: node.k8s.io/v1beta1, removed: "1.25", instead: node.k8s.io/v1, source: *guide}
  - {id: policy-v1beta1-poddisruptionbudget, api: policy/v1beta1, kinds: [PodDisruptionBudget], removed: "1.25", instead: policy/v1, source: *guide}
  - {id: policy-v1beta1-podsecuritypolicy, api: policy/v1beta1, kinds: [PodSecurityPolicy], removed: "1.25", source: *guide}
  - {id: autoscaling-v2beta2, api: autoscaling/v2beta2, removed: "1.26", instead: autoscaling/v2, source: *guide}
  - {id: flowcontrol-v1beta1, api: flowcontrol.apiserver.k8s.io/v1beta1, removed: "1.26", instead: flowcontrol.apiserver.k8s.io/v1, source: *guide}
  - {id: storage-v1beta1-csistoragecapacity, api: storage.k8s.io/v1beta1, kinds: [CSIStorageCapacity], removed: "1.27", instead: storage.k8s.io/v1, source: *guide}
  - {id: flowcontrol-v1beta2, api: flowcontrol.apiserver.k8s.io/v1beta2, removed: "1.29", instead: flowcontrol.apiserver.k8s.io/v1, source: *guide}
  - {id: flowcontrol-v1beta3, api: flowcontrol.apiserver.k8s.io/v1beta3, removed: "1.32", instead: flowcontrol.apiserver.k8s.io/v1, source: *guide}
  - {id: admissionregistration-v1alpha1-validatingadmissionpolicy, api: admissionregistration.k8s.io/v1alpha1, kinds: [ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding], removed: "1.32", instead: admissionregistration.k8s.io/v1, source: &types "https://github.com/kubernetes/api"}
  - {id: admissionregistration-v1beta1-validatingadmissionpolicy, api: admissionregistration.k8s.io/v1beta1, kinds: [ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding], removed: "1.34", instead: admissionregistration.k8s.io/v1, source: *types}
  - {id: storage-v1alpha1-volumeattributesclass, api: storage.k8s.io/v1alpha1, kinds: [VolumeAttributesClass], removed: "1.35", instead: storage.k8s.io/v1, source: *types}
  - {id: certificates-v1alpha1-clustertrustbundle, api: certificates.k8s.io/v1alpha1, kinds: [ClusterTrustBundle], removed: "1.37", instead: certificates.k8s.io/v1, source: *types}
  - {id: networking-v1beta1-ipaddress, api: networking.k8s.io/v1beta1, kinds: [IPAddress, ServiceCIDR], removed: "1.37", instead: networking.k8s.io/v1, source: *types}
  - {id: storage-v1beta1-volumeattributesclass, api: storage.k8s.io/v1beta1, kinds: [VolumeAttributesClass], removed: "1.37", instead: storage.k8s.io/v1, source: *types}
  - {id: resource-v1beta1, api: resource.k8s.io/v1beta1, removed: "1.38", instead: resource.k8s.io/v1, planned: true, source: *types}
  - {id: admissionregistration-v1alpha1-mutatingadmissionpolicy, api: admissionregistration.k8s.io/v1alpha1, kinds: [MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding], removed: "1.38", instead: admissionregistration.k8s.io/v1, planned: true, source: *types}
  - {id: resource-v1beta2-deviceclass, api: resource.k8s.io/v1beta2, kinds: [DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice], removed: "1.39", instead: resource.k8s.io/v1, planned: true, source: *types}
  - {id: admissionregistration-v1beta1-mutatingadmissionpolicy, api: admissionregistration.k8s.io/v1beta1, kinds: [MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding], removed: "1.40", instead: admissionregistration.k8s.io/v1, planned: true, source: *types}
  - {id: certificates-v1beta1-clustertrustbundle, api: certificates.k8s.io/v1beta1, kinds: [ClusterTrustBundle], removed: "1.40", instead: certificates.k8s.io/v1, planned: true, source: *types}
