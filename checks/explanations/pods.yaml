# What `helm milvus checks ID` says of the checks in checks/pods/. The build drops each line that begins with #.

pod-admission:
  fault: >-
    The server would accept the workload and then refuse its pods: for Pod Security, a LimitRange, a policy, a
    missing priority or runtime class, or a quota that demands requests. Or runAsNonRoot forbids their user 0.
    Helm notices only with --wait.
  way-out: >-
    Correct what the server's message names, in the chart's values, or have the rule make an exception.
  example: >-
    A LimitRange allows a container 8Gi of memory, and you gave the query nodes 16Gi. Stay within it:
  commands: |
    kubectl describe limitrange
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set queryNode.resources.limits.memory=8Gi

pod-references:
  fault: >-
    A new pod needs a Secret, a ConfigMap, one of their keys or a ServiceAccount that will not be there, or
    the change takes one from pods that could then not start again. It only warns where a hook or an operator
    may provide it.
  way-out: >-
    Create or keep what is missing, or correct its name.
  example: >-
    Your values take a variable from the key token of the Secret api, which does not exist. Create it, then
    upgrade:
  commands: |
    kubectl create secret generic api --from-file=token=token.txt
    helm milvus upgrade my zilliztech/milvus -f values.yaml

pod-quota:
  fault: >-
    A ResourceQuota has no room for a hook's pod, for all the new replicas, or for the one extra pod that a
    rollout must start before it stops an old one. The rollout would hang. It only warns if just the full
    surge does not fit.
  way-out: >-
    Have the quota raised, or ask for less or for fewer replicas. Where only the extra pod lacks room, allow
    one pod to be unavailable.
  example: >-
    You went to 4 query nodes of 1 CPU each, and the quota has room for 3. See what is free, and ask for what
    fits:
  commands: |
    kubectl describe quota
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set queryNode.replicas=3

pod-placement:
  fault: >-
    A new pod would stay Pending. No node suits its nodeSelector, required affinity, tolerations or requests,
    or can reach its volume. It only warns, since an autoscaler may add such a node.
  way-out: >-
    Correct its placement or its requests, unless nodes that suit it will be added.
  example: >-
    You set nodeSelector.pool=db, and the nodes are labelled pool=database. Use their label:
  commands: |
    kubectl get nodes --show-labels
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set nodeSelector.pool=database

single-writer-rollout:
  fault: >-
    A Deployment must have its new pod Ready before the old one stops, but only one node, or one pod, can
    mount its PVC. The rollout hangs if the new pod gets another node, and always with ReadWriteOncePod.
  way-out: >-
    Use the Recreate strategy, or allow one pod to be unavailable. With one replica, either means a short
    downtime.
  example: >-
    A standalone MinIO gets a new image, and you upgrade with --wait. Have its old pod stop first:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set minio.DeploymentUpdate.type=Recreate

recreate-strategy:
  fault: >-
    A Deployment changes to the Recreate strategy. A server-side apply leaves the live rollingUpdate in place,
    which the server has filled in, and the server refuses the two together.
  way-out: >-
    Upgrade through the plugin. It clears that field first, which restarts nothing.
  example: >-
    You set MinIO's strategy to Recreate, on a release that Helm 4 has installed. Apply it with the plugin:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set minio.DeploymentUpdate.type=Recreate

workload-recreate:
  fault: >-
    This is no fault. With --recreate, it lists the workloads that are replaced for a new selector or
    serviceName, and says how their pods restart. It warns where a Service would find none of them for a
    while, or they would lose their names in DNS.
  way-out: >-
    Run the change through the plugin. If the finding says DOWNTIME or warns of a Service, choose a time when
    the clients can wait.
  example: >-
    A new chart adds a label to a StatefulSet's selector. Read the steps, then take them:
  commands: |
    helm milvus upgrade my ./chart -f values.yaml --recreate --dry-run
    helm milvus upgrade my ./chart -f values.yaml --recreate

recreate-refused:
  fault: >-
    With --recreate, a StatefulSet's pods must restart one at a time, and that cannot be done now. One is not
    Ready, a disruption budget lets none go or does not fit the new labels, or Helm's --force would remove
    what paces the restart.
  way-out: >-
    Try again when all pods are Ready and one budget allows an eviction, and leave out --force. If this change
    is the cure for a pod that is down, give --skip recreate-refused: such pods then go first.
  example: >-
    You change a serviceName while the pod my-db-0 is not Ready. Find out why, bring it back, and try again:
  commands: |
    helm milvus status my
    helm milvus upgrade my ./chart -f values.yaml --recreate

image-missing:
  fault: >-
    A new image is not in its registry, has an invalid name, or is not built for the nodes' architecture, so
    its pods would not start. The registries are asked only with --check-images.
  way-out: >-
    Correct the name or the tag, or push the image first. For another architecture, use an image that is built
    for it, or keep the pods on other nodes with a nodeSelector.
  example: >-
    You wrote the tag 2.5.27, and Milvus's tags begin with a v:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set image.all.tag=v2.5.27 --check-images
