#include "checks/engine/check.hpp"

// The ids of the problems that only `helm milvus status` reports. They are found in a live installation and
// not in a change, so their rows have no function; plugin/status/ finds them.
namespace checks {
namespace {

Check row(const char* id, Severity severity, const Explanation& explanation) {
  return {.id = id,
          .severity = severity,
          .cause = Cause::will_not_start,
          .rule = explanation.fault,
          .explanation = explanation};
}

}  // namespace

std::vector<Check> status_checks() {
  return {
      row("pod-refused", Severity::blocker,
          {"A workload's controller may not create its pods, because of Pod Security, a quota, an admission "
           "policy, or a ServiceAccount or PriorityClass that does not exist.",
           "Change the pod template, or the rule that refuses it. The controller tries again by itself.",
           "The namespace enforces the restricted Pod Security Standard, and a pod runs as root. See the "
           "refusal:",
           "kubectl get events -n milvus --field-selector reason=FailedCreate"}),
      row("pod-unschedulable", Severity::blocker,
          {"The scheduler finds no node for a pod.",
           "Add a node that fits, or change the pod's requests, node selector or tolerations.",
           "A query node asks for more memory than any node has. See the scheduler's reasons:",
           "kubectl describe pod my-milvus-querynode-0 -n milvus"}),
      row("pod-cannot-start", Severity::blocker,
          {"The kubelet cannot start a pod, because of its image, a Secret or ConfigMap, a volume that does "
           "not attach or mount, or the pod's sandbox.",
           "Create or correct what the message names.",
           "An image's tag is misspelt. See what the kubelet reports:",
           "kubectl describe pod my-etcd-0 -n milvus"}),
      row("pod-crashing", Severity::blocker,
          {"A container or an init container keeps stopping.",
           "Read its log. If it was OOMKilled, raise its memory limit.",
           "etcd stops right after it starts. Read the log of its last run:",
           "kubectl logs my-etcd-0 -n milvus --previous"}),
      row("pod-not-ready", Severity::blocker,
          {"A pod's readiness or startup probe fails, or the pod is not Ready for no known cause.",
           "If it lasts, read the pod's log.", "Milvus waits for its message queue. Read its log:",
           "kubectl logs deployment/my-milvus-standalone -n milvus"}),
      row("pod-missing", Severity::warning,
          {"A workload has too few pods, and no cause was found. Its Events may have expired, or be "
           "unreadable.",
           "If it lasts, describe the workload.",
           "A StatefulSet has 2 of 3 pods. Describe it:", "kubectl describe statefulset my-etcd -n milvus"}),
      row("rollout-unfinished", Severity::warning,
          {"A workload still has old pods and no cause was found, or its controller has not seen its last "
           "change.",
           "Wait for the rollout. If it does not go on, describe the workload.",
           "An upgrade has just ended. Follow the rollout:",
           "kubectl rollout status statefulset/my-etcd -n milvus"}),
      row("job-failed", Severity::blocker,
          {"A Job has given up.", "Read its pods' logs, fix the cause, and run it again.",
           "Pulsar's initialisation has failed. Read its log:", "kubectl logs job/my-pulsar-init -n milvus"}),
      row("release-failed", Severity::blocker,
          {"The last revision of a Helm release has failed, and may be applied in part.",
           "Fix the cause and upgrade again, or roll back to the last good revision.",
           "Revision 3 has failed, and revision 2 worked. Go back:", "helm milvus rollback my 2 -n milvus"}),
      row("volume-full", Severity::blocker,
          {"A volume has used 95% of its bytes or its inodes. From 80% it is a warning.",
           "Grow the volume, and then set that size where it is declared.",
           "The volumes of etcd are full. Grow them:", "helm milvus resize my-etcd --size 15Gi -n milvus"}),
      row("milvus-unhealthy", Severity::blocker,
          {"A Ready pod of Milvus says that it is not healthy.",
           "Read its log, and see whether etcd, the object store and the message queue work.",
           "The coordinator has lost etcd. Read its log:",
           "kubectl logs deployment/my-milvus-mixcoord -n milvus"}),
      row("object-missing", Severity::blocker,
          {"An object of the stored release is gone. Jobs and Pods do not count, since they are cleaned up.",
           "Apply the release again. If the object is a PVC, first find its volume.",
           "Someone has deleted the coordinator's Deployment. Apply the present revision, here 4, again:",
           "helm milvus rollback my 4 -n milvus"}),
      row("release-drift", Severity::warning,
          {"A volume's size or StorageClass, or a number of replicas, differs from the stored release, so "
           "the next "
           "upgrade would fail on it or take it back.",
           "Put the live value into the release's values, and upgrade.",
           "You have grown etcd's volumes with resize. Tell the release:",
           "helm milvus upgrade my zilliztech/milvus --reset-then-reuse-values --set "
           "etcd.persistence.size=20Gi"}),
  };
}

}  // namespace checks
