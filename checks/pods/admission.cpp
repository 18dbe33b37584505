#include "checks/pods/admission.hpp"

#include "checks/context/dry_run.hpp"
#include "lib/kube/model/quota.hpp"
#include "lib/util/text.hpp"

// Builds a pod as a workload's controller would, and dry-runs its creation. If the server refuses it only for
// something that the change will create first, the pod is sent again without that.
namespace checks {
namespace {

using kube::Reason;
using util::Json;

// Returns the kind of object that will own the pod.
std::string owner_kind_of(const kube::Object& workload) {
  if (kube::is_deployment(workload)) return "ReplicaSet";
  return workload.kind() == "CronJob" ? "Job" : workload.kind();
}

// Returns the ServiceAccount in kube-system with which the workload's controller creates pods.
std::string controller_of(const kube::Object& workload) {
  const auto kind = owner_kind_of(workload);
  if (kind == "ReplicationController") return "replication-controller";
  return (kind == "DaemonSet" ? "daemon-set" : util::lowercase(kind)) + "-controller";
}

// Returns the pod as its controller would send it, but under a name that no pod has.
kube::Object pod_to_try(const kube::Object& workload) {
  if (kube::is_pod(workload))
    return workload.with({{"metadata", {{"managedFields", nullptr}, {"resourceVersion", nullptr}}}});
  const auto name = workload.name().empty() ? workload.text("metadata.generateName") + "x" : workload.name();
  const Json owner = {{"apiVersion", workload.api_version()},
                      {"kind", owner_kind_of(workload)},
                      {"name", name},
                      {"uid", "00000000-0000-0000-0000-000000000000"},
                      {"controller", true}};
  const Json& from = kube::pod_template(workload);
  auto pod = kube::Object::named("v1", "Pod", workload.ns(), name.substr(0, 240) + "-dry-run")
                 .with({{"metadata",
                         {{"generateName", name + "-"},
                          {"ownerReferences", Json::array({owner})},
                          {"labels", util::at(from, "metadata.labels")},
                          {"annotations", util::at(from, "metadata.annotations")}}},
                        {"spec", kube::pod_spec(workload)}});
  if (!kube::is_stateful_set(workload)) return pod;

  const kube::StatefulSet set(workload);
  Json volumes = Json::array();
  for (const auto& each : set.templates()) {
    volumes.push_back(
        {{"name", each.name()},
         {"persistentVolumeClaim", {{"claimName", set.claim_for(each, set.first_ordinal()).name()}}}});
  }
  for (const Json& each : pod.at("spec.volumes")) {
    if (!set.find_template(util::text(each, "name"))) volumes.push_back(each);
  }
  // The controller adds these labels, which a long name makes invalid. The hash has up to ten
  // characters.
  const auto pod_name = fmt::format("{}-{}", name, set.first_ordinal());
  const Json labels = {{"controller-revision-hash", name + "-0000000000"},
                       {"statefulset.kubernetes.io/pod-name", pod_name}};
  return pod.with(
      {{"metadata", {{"labels", labels}}},
       {"spec", {{"volumes", volumes}, {"hostname", pod_name}, {"subdomain", set.at("spec.serviceName")}}}});
}

// Policies may judge who sends a request, so this impersonates the pod's controller if the caller may.
Admission send_pod(const Change& change, const kube::Object& workload, const kube::Object& pod) {
  kube::DryRunRequest request{.verb = kube::DryRunRequest::Verb::create, .object = pod};
  if (!kube::is_pod(workload) && may_impersonate(change, controller_of(workload))) {
    request.as_user = "system:serviceaccount:kube-system:" + controller_of(workload);
    if (const auto& answer = change.cluster.attempt(request); !answer.denied()) return {answer, true};
    request.as_user.clear();
  }
  return {change.cluster.attempt(request), kube::is_pod(workload)};  // Helm creates a bare pod itself
}

}  // namespace

Admission try_pod(const Change& change, const ClusterAtPodStart& at_start, const kube::Object& workload) {
  auto pod = pod_to_try(workload);
  if (!at_start.changed(kube::kinds::limit_range, pod.ns()).empty())
    pod = kube::with_default_resources(pod, at_start.list(kube::kinds::limit_range, pod.ns()));
  const auto is_coming = [&](const char* group, const char* kind, const char* field) {
    return at_start.written({group, kind, "", pod.text(field)}) != nullptr;
  };
  for (bool used_default_account = false;;) {
    auto admission = send_pod(change, workload, pod);
    const auto& answer = admission.answer;
    if (answer.denied()) throw kube::Unknown("this user has no RBAC permission to dry-run a pod");
    if (answer.because(Reason::namespace_missing))
      throw kube::Unknown("namespace {} does not exist yet, so no pod can be tried there", pod.ns());
    if (answer.because(Reason::no_dry_run)) throw kube::Unknown("a webhook does not support dry runs");
    if (answer.because(Reason::service_account_missing)) {  // pod-references checks whether it will exist
      if (used_default_account)
        throw kube::Unknown("namespace {} has no default ServiceAccount to try a pod with", pod.ns());
      pod = pod.with({{"spec", {{"serviceAccountName", "default"}, {"serviceAccount", nullptr}}}});
      used_default_account = true;
    } else if (answer.because(Reason::priority_class_missing) &&
               is_coming("scheduling.k8s.io", "PriorityClass", "spec.priorityClassName")) {
      pod = pod.with(
          {{"spec", {{"priorityClassName", nullptr}, {"priority", nullptr}, {"preemptionPolicy", nullptr}}}});
    } else if (answer.because(Reason::runtime_class_missing) &&
               is_coming("node.k8s.io", "RuntimeClass", "spec.runtimeClassName")) {
      pod = pod.with({{"spec", {{"runtimeClassName", nullptr}, {"overhead", nullptr}}}});
    } else {
      admission.used_default_account = used_default_account;
      return admission;
    }
  }
}

kube::Object expected_pod(const Change& change, const ClusterAtPodStart& at_start,
                          const kube::Object& workload) {
  const auto pod = pod_to_try(workload);
  // The server would fill in the defaults of the old LimitRanges.
  if (!at_start.changed(kube::kinds::limit_range, pod.ns()).empty())
    return kube::with_default_resources(pod, at_start.list(kube::kinds::limit_range, pod.ns()));
  try {
    const kube::Object admitted(try_pod(change, at_start, workload).answer.body);
    if (kube::is_pod(admitted)) {
      const Json& named = pod.at("spec.priorityClassName");
      return named.is_null() ? admitted : admitted.with({{"spec", {{"priorityClassName", named}}}});
    }
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): pod-admission reports it
  }
  return kube::with_default_resources(pod, at_start.list(kube::kinds::limit_range, pod.ns()));
}

std::string new_pods_of(const Rollout& rollout) {
  return rollout.live ? "Its new pods" : "Its pods";
}

void lower_if_not_new(Finding& finding, const Rollout& rollout,
                      const std::function<bool(const kube::Object& live)>& had_it) {
  if (!rollout.live || !rollout.is_down() || !had_it(*rollout.live)) return;
  finding.severity = finding.severity == Severity::blocker ? Severity::warning : Severity::info;
  finding.message += " It has this fault already, and no ready pod to lose.";
  if (finding.common && !finding.common->message.empty())
    finding.common->message += " They have this fault already, and no ready pod to lose.";
}

}  // namespace checks
