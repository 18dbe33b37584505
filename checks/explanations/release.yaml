# What `helm milvus checks ID` says of the checks in checks/release/. The build drops each line that begins with #.

render-failed:
  fault: >-
    Helm cannot render the chart with these values, and an upgrade would stop with the same error. With
    --reuse-values, the cause is often that the flag hides the defaults of a newer chart.
  way-out: >-
    Correct the values or the chart. In place of --reuse-values, give your values file, or from Helm 3.14 on
    --reset-then-reuse-values.
  example: >-
    You upgrade to a newer chart with --reuse-values, and a template fails on a nil pointer. Give the
    release's values as a file:
  commands: |
    helm get values my -o yaml >old-values.yaml
    helm milvus upgrade my zilliztech/milvus -f old-values.yaml

values-dropped:
  fault: >-
    Values that are set on the last revision are not set now, and would return to the chart's defaults. Helm
    forgets all of them as soon as you give one. It also warns where --reuse-values keeps the old image under
    a chart for a newer version.
  way-out: >-
    Give the values again, or from Helm 3.14 on add --reset-then-reuse-values.
  example: >-
    You gave nothing but --set etcd.persistence.size=20Gi. Give the release's values ahead of it:
  commands: |
    helm get values my -o yaml >old-values.yaml
    helm milvus upgrade my zilliztech/milvus -f old-values.yaml --set etcd.persistence.size=20Gi

release-pending:
  fault: >-
    The last revision is pending, so Helm refuses with "another operation (install/upgrade/rollback) is in
    progress". Either one is running, or a Helm was killed before it could record the result.
  way-out: >-
    Wait for it. If nothing is running, recover frees the release by a rollback to the last good revision. It
    refuses until the revision has been pending for --older-than, which is 15 minutes unless you give it.
  example: >-
    A CI job was cancelled a moment ago, in mid-upgrade, and you know that its Helm has ended:
  commands: |
    helm milvus recover my --older-than 0s

release-never-deployed:
  fault: >-
    The first install failed, so Helm renders the retry as an upgrade, without the install hooks and whatever
    else the chart does only on install. It also warns of a rollback to a revision that failed.
  way-out: >-
    If the chart relies on those and holds no data yet, uninstall the release and install it again. For a
    rollback, name the last good revision, which the finding gives.
  example: >-
    The first install timed out before Pulsar's init Jobs had run, and nothing is stored yet. Start again:
  commands: |
    helm uninstall my
    helm milvus upgrade my zilliztech/milvus -f values.yaml --install

chart-not-rendered:
  fault: >-
    A Flux HelmRelease or an Argo CD Application is among the manifests, and its chart cannot be fetched, or
    cannot be rendered as its controller would. So nothing is known of what it would apply.
  way-out: >-
    Correct what the message names. Give what cannot be fetched: a chart with --chart or --previous-chart, and
    a Git repository with --checkout or --previous-checkout.
  example: >-
    An Application takes its chart from the Git repository that your CI job has checked out. Give that folder:
  commands: |
    helm milvus preflight --manifests apps/ --checkout .

left-by-failure:
  fault: >-
    A failed revision has set a field, or created a Deployment, that this upgrade does not have. Helm upgrades
    from the last deployed revision, knows nothing of it, and leaves it in place. It blocks where the pods are
    not Ready with that field.
  way-out: >-
    First roll back to the deployed revision, which removes it, if the finding offers that. Otherwise remove
    it by hand, with the command that the finding gives.
  example: >-
    Revision 2 added a nodeSelector that no node has and failed, and you have taken it out of the values. Go
    back to revision 1 first:
  commands: |
    helm milvus rollback my 1
    helm milvus upgrade my zilliztech/milvus -f values.yaml

value-unknown:
  fault: >-
    You set a value that the chart does not know, and the chart has one of nearly that name. Helm ignores it
    in silence, so the change that you meant would not happen.
  way-out: >-
    Use the name that the finding suggests.
  example: >-
    You wrote etcd.persistence.sise=20Gi:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi

immutable-field:
  fault: >-
    A field changes that the server does not update, such as a selector, a serviceName, a Job's template, a
    Service's clusterIP, or which volumeClaimTemplates there are. Helm would fail on it halfway.
  way-out: >-
    Keep the old value. For a selector or a serviceName, give --recreate. For an added volumeClaimTemplate,
    give --restart-pods; none can be removed. Delete a Job or another object first, if it may run again or be
    absent for a moment.
  example: >-
    A new chart changes the labels in a Deployment's selector. Have the plugin replace it:
  commands: |
    helm milvus upgrade my ./chart -f values.yaml --recreate

ownership-conflict:
  fault: >-
    An object of the chart exists already, and belongs to no release or to another, so Helm refuses to take
    it. A rollback by Helm 3 also fails on an object that exists and is not in the last revision.
  way-out: >-
    Give the object another name. If this release is to manage it, mark it as the release's, or from Helm 3.17
    on give --take-ownership. In place of that rollback, upgrade with the old chart and values.
  example: >-
    You made the ConfigMap settings by hand, and the chart of release my, in the namespace milvus, now has it
    too. Mark it, which works on every Helm:
  commands: |
    kubectl label --overwrite configmap/settings -n milvus app.kubernetes.io/managed-by=Helm
    kubectl annotate --overwrite configmap/settings -n milvus meta.helm.sh/release-name=my meta.helm.sh/release-namespace=milvus

field-conflict:
  fault: >-
    Someone else has set a field of a live object to another value than the chart's. Helm 4's server-side
    apply does not override that, and fails halfway.
  way-out: >-
    Set the live value in the chart's values, or give Helm 4's --force-conflicts to override it.
  example: >-
    Someone scaled the query nodes to 5 by hand, and the values say 2. Keep the five:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set queryNode.replicas=5

leftovers:
  fault: >-
    An earlier installation of this name has left PVCs, or an operator's releases, and this install would
    start on their data.
  way-out: >-
    For a reinstall that is right: use the same version of Milvus, the same queue and the same mode as before.
    For an empty start, choose another name.
  example: >-
    You uninstalled my, and want an empty Milvus. See what is left, and install under another name:
  commands: |
    helm milvus status my
    helm milvus upgrade --install fresh zilliztech/milvus -f values.yaml

api-not-served:
  fault: >-
    The manifests hold a kind that the cluster does not serve, and that no CRD of this install defines. Helm
    installs a chart's crds/ folder only on install. If the kind is in the stored release, Helm cannot even
    read its last revision.
  way-out: >-
    Install the CRD first, or turn that part of the chart off. For the stored release, install that CRD again,
    or rewrite the revision with the mapkubeapis plugin.
  example: >-
    You turned on the ServiceMonitor, and the cluster has no Prometheus operator. Turn it off:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set metrics.serviceMonitor.enabled=false

definition-in-use:
  fault: >-
    The release drops a CRD that has instances, which would be deleted with it, or a definition that live
    objects still name, where finalizers could hold both in deletion for ever.
  way-out: >-
    Move its users to something else first, or give --keep-in-use, which marks it so that Helm keeps it.
  example: >-
    A new version of a KubeBlocks addon drops the definition that your Cluster uses. Keep that one:
  commands: |
    helm milvus upgrade my ./chart -f values.yaml --keep-in-use

stuck-deleting:
  fault: >-
    An object of the release, or one that it names, is being deleted and is held by a finalizer. Helm would
    update it, and it would go all the same. A PVC goes, with its data, as soon as its pods stop.
  way-out: >-
    A deletion cannot be undone. The finding says what holds the object: let that finish, then upgrade. For a
    PVC, first set its volume to Retain, before any of its pods restarts. Remove no finalizer of a move.
  example: >-
    Someone deleted a PVC that a running pod mounts, and the finding names its volume pvc-1234. Save the data
    first:
  commands: |
    kubectl patch pv pvc-1234 -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'

webhook-unavailable:
  fault: >-
    An admission webhook that fails closed must admit an object of this change, and its Service has no ready
    endpoint. Helm would fail on that object halfway.
  way-out: >-
    Wait until the webhook's pods are Ready, then try again. If its program is gone for good, remove the
    webhook configuration.
  example: >-
    You have just installed milvus-operator, and its pod is still starting. Wait for it:
  commands: |
    kubectl rollout status deployment/milvus-operator -n milvus-operator
    helm milvus upgrade my ./chart -f values.yaml

object-quota:
  fault: >-
    The new objects and Helm's record of the revision together exceed a number that a ResourceQuota allows,
    such as that of Secrets or Services. Helm creates what is new before it deletes what is dropped.
  way-out: >-
    Have the quota raised, or remove objects that are no longer needed.
  example: >-
    The quota allows 10 Secrets, and Helm's old revisions have filled it. Raise it, or ask whoever may:
  commands: |
    kubectl patch quota objects -p '{"spec":{"hard":{"secrets":"20"}}}'

hook-prerequisites:
  fault: >-
    The post-renderer's prepare hook could not run. You may not create its Role, a quota has no room for its
    Job, or its ServiceAccount or its namespace does not exist.
  way-out: >-
    Upgrade through the plugin and without the post-renderer, which needs no Role and no pod. Or give the hook
    an existing account with --post-renderer-args=--service-account=NAME.
  example: >-
    You have only the edit role, and upgrade with --post-renderer milvus-render. Leave that out:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi

server-refused:
  fault: >-
    The server refuses a dry run of a request that Helm or the storage steps would send, and no other check
    explains why: an invalid field, a policy, a missing right. The real run would fail on it halfway. It also
    reports storage steps that would restart pods unasked.
  way-out: >-
    Correct what the server's message names, or have the policy or the right changed.
  example: >-
    You set service.type=Loadbalancer, and the server knows only LoadBalancer:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set service.type=LoadBalancer

release-record:
  fault: >-
    Helm could not store the new revision. Its record is over 1 MiB or has invalid labels, the namespace does
    not exist, or the account may not create or update the record, or prune an old one.
  way-out: >-
    Leave large files out of the chart with .helmignore, correct the labels, give --create-namespace, or have
    the right granted. With --history-max 0, Helm prunes nothing.
  example: >-
    A policy forbids deleting Secrets, and the release has reached its ten revisions. Keep them all:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --history-max 0

helm-flags:
  fault: >-
    A flag passes Helm's dry run and fails its real run: --hide-secret, --force-replace on a release that is
    applied server-side, or --force-conflicts on one that is not. It also warns of --recreate-pods, which
    deletes all pods of a StatefulSet at once.
  way-out: >-
    Leave the flag out. On Helm 4, --force-conflicts overrides another manager's fields, and needs
    --server-side=true on a release that Helm 3 made.
  example: >-
    On Helm 4, you gave --force-replace to override a change that was made by hand. Use the flag for that:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --server-side=true --force-conflicts

wait-forbidden:
  fault: >-
    Helm waits for each hook, and with --wait for every object, and this account may not list or watch one of
    those kinds. Helm would fail after it has made its changes.
  way-out: >-
    Have that right granted. Or leave out --wait and the flags that imply it, and for a hook give --no-hooks
    if the release can do without its hooks.
  example: >-
    Your CI account may not list ReplicaSets, and upgrades with --wait. Have an administrator allow that:
  commands: |
    kubectl create role helm-wait --verb=list,watch --resource=replicasets.apps
    kubectl create rolebinding helm-wait --role=helm-wait --serviceaccount=milvus:ci

render-unstable:
  fault: >-
    A volumeClaimTemplate, or a PVC that is created early, comes out differently each time that the chart is
    rendered. The storage steps would follow one rendering, and Helm would fail on the next.
  way-out: >-
    Give that value explicitly, so that the chart does not make it at random or from the time.
  example: >-
    The chart annotates its volumeClaimTemplate with a random id unless its value persistence.id is set, and
    you raise the size. Fix the id:
  commands: |
    helm milvus upgrade my ./chart -f values.yaml --set persistence.size=20Gi,persistence.id=one
