// Checks that the Secrets, ConfigMaps and ServiceAccounts of the pods will be there.
#include <fmt/ranges.h>

#include <algorithm>

#include "checks/context/pod_start.hpp"
#include "checks/pods/admission.hpp"
#include "checks/pods/makers.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/pod_inputs.hpp"

// The check pod-references, which verifies that the Secrets, ConfigMaps, keys and ServiceAccounts that pods
// need will exist when they start. It only warns where a hook or an operator may create what is missing.
namespace checks {
namespace {

using kube::Reference;

// Kubernetes makes these in every namespace.
bool is_in_every_namespace(const kube::Key& key) {
  return (key.kind == "ServiceAccount" && key.name == "default") ||
         (key.kind == "ConfigMap" &&
          (key.name == "kube-root-ca.crt" || key.name == "openshift-service-ca.crt"));
}

bool has_entry(const kube::Object& object, const std::string& entry) {
  return entry.empty() || kube::entries_of(object).contains(entry) ||
         (object.text("type") == "kubernetes.io/service-account-token" &&
          util::holds({"token", "ca.crt", "namespace"}, entry));
}

bool is_met(const Change& change, const ClusterAtPodStart& at_start, const Reference& reference) {
  const auto& key = reference.object;
  if (is_in_every_namespace(key)) return true;
  if (key.ns.empty()) return !at_start.removes(key);  // the dry run of the pod shows whether a class exists
  const kube::Object* manifest = at_start.written(key);
  if (manifest != nullptr && has_entry(*manifest, reference.entry)) return true;
  if (change.is_offline() && change.find_previous(key) == nullptr && change.find_next(key) == nullptr)
    throw kube::Unknown("only the cluster knows the objects that are not among the manifests");
  const auto object = at_start.find(key);
  return object && has_entry(*object, reference.entry);
}

std::string describe_lack(const Change& change, const ClusterAtPodStart& at_start,
                          const Reference& reference) {
  const auto& key = reference.object;
  const auto what = fmt::format("{} {}", key.kind, key.name);
  if (at_start.removes(key)) return what + ", which this change deletes";
  if (at_start.find(key)) {
    return fmt::format(
        "the key {} of {}, which {}", reference.entry, what,
        is_met(change, ClusterAtPodStart(change), reference) ? "this change removes" : "has no such key");
  }
  const auto all = change.objects_and_hooks();
  return what + (std::ranges::count(all, key, &kube::Object::key) > 0
                     ? ", which the release creates only later"
                     : ", which does not exist");
}

// What a workload lacks of one object.
struct Lack {
  std::vector<Reference> references;
  std::vector<std::string> descriptions;
  std::string maker;  // the title of an object that may yet provide it, or ""
};

void report_lack(const Change& change, const kube::Object& workload, const std::optional<Rollout>& rollout,
                 const Lack& lack, Findings& findings) {
  const auto what = fmt::format("{}", fmt::join(lack.descriptions, "; and "));
  Finding& finding = findings.add(
      workload,
      fmt::format(
          "{} {}.",
          rollout ? new_pods_of(*rollout) + " need" : "Its pods keep running, but to start again they need",
          what),
      lack.maker.empty()
          ? "Create or keep what is missing, or correct the name."
          : fmt::format("Unless {} provides that, create it first, or correct the name.", lack.maker));
  const auto& key = lack.references.front().object;
  const auto missing =
      kube::Object::named(key.group.empty() ? "v1" : key.group + "/v1", key.kind, key.ns, key.name);
  finding.common =
      CommonCause{missing.title() + what + lack.maker, missing, fmt::format("To start, pods need {}.", what)};
  if (!lack.maker.empty()) {
    finding.severity = Severity::warning;
  } else if (rollout) {
    lower_if_not_new(finding, *rollout, [&](const kube::Object& live) {
      const auto had = kube::references_of_pods(live);
      return std::ranges::all_of(lack.references, [&](const Reference& each) {
        return std::ranges::count(had, each) > 0 && !is_met(change, ClusterAtPodStart(change), each);
      });
    });
  }
}

// Reports each object that the workload misses: as a blocker, or as a warning if another object may yet
// create it.
void judge_references(const Change& change, const kube::Object& workload,
                      const std::optional<Rollout>& rollout, Findings& findings) {
  const ClusterAtPodStart at_start(change, workload);
  std::map<std::pair<kube::Key, std::string>, Lack> lacks;
  findings.for_each(kube::references_of_pods(workload), [&](const Reference& reference) {
    // Pods that are left alone matter only if the change takes something from them.
    if (!rollout && at_start.written(reference.object) == nullptr && !at_start.removes(reference.object))
      return;
    if (is_met(change, at_start, reference) ||
        (!rollout && !is_met(change, ClusterAtPodStart(change), reference)))
      return;
    const bool is_taken_away =
        at_start.removes(reference.object) || (at_start.written(reference.object) != nullptr &&
                                               is_met(change, ClusterAtPodStart(change), reference));
    const auto maker = maker_for(change, at_start, workload, reference.object, is_taken_away);
    if (maker && maker->names_it)
      throw kube::Unknown("{} {} is left to {}", reference.object.kind, reference.object.name,
                          maker->object.title());
    const auto title = maker ? maker->object.title() : "";
    auto description = describe_lack(change, at_start, reference);
    Lack& lack = lacks[{reference.object, title}];
    lack.maker = title;
    lack.references.push_back(reference);
    if (std::ranges::count(lack.descriptions, description) == 0)
      lack.descriptions.push_back(std::move(description));
  });
  for (const auto& [id, lack] : lacks) report_lack(change, workload, rollout, lack, findings);
}

// Warns of a pull secret that the change deletes. The kubelet goes on without it, so the pods still start if
// their image is public or cached.
void judge_pull_secrets(const Change& change, const kube::Object& workload, Findings& findings) {
  const ClusterAtPodStart at_start(change, workload);
  for (const util::Json& each : util::at(kube::pod_spec(workload), "imagePullSecrets")) {
    const kube::Key key{"", "Secret", workload.ns(), util::text(each, "name")};
    if (!at_start.removes(key) || maker_for(change, at_start, workload, key, true)) continue;
    Finding& finding = findings.add(
        workload,
        fmt::format("Its pods pull their images with Secret {}, which this change deletes.", key.name),
        "Keep that Secret, or take it out of imagePullSecrets.");
    finding.severity = Severity::warning;
    const auto secret = kube::Object::named("v1", "Secret", key.ns, key.name);
    finding.common =
        CommonCause{secret.title(), secret, "Pods pull their images with it, and this change deletes it."};
  }
}

void pod_references(const Change& change, Findings& findings) {
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) {
    if (!kube::makes_pods(object) || helm::is_prepare_hook(object)) return;  // see hook-prerequisites
    const auto rollout = rollout_of(change, object);
    const auto workload = rollout ? rollout->workload : change.predicted(object).workload;
    if (!rollout && (kube::is_job(object) || kube::wanted_pods(workload) <= 0)) return;
    judge_references(change, workload, rollout, findings);
    judge_pull_secrets(change, workload, findings);
  });
}

}  // namespace

std::vector<Check> reference_checks() {
  return {
      {.id = "pod-references",
       .severity = Severity::blocker,
       .cause = Cause::will_not_start,
       .rule = "A Secret, a ConfigMap, one of their keys or a ServiceAccount is missing when a new pod needs "
               "it, or the change takes one from a workload. Warns if a hook or an operator may provide it.",
       .run = pod_references,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook,
       .explanation = {"A new pod needs a Secret, a ConfigMap, one of their keys or a ServiceAccount that "
                       "will not be there, or the change takes one from pods that could then not start "
                       "again. It only warns where a hook or an operator may provide it.",
                       "Create or keep what is missing, or correct its name.",
                       "Your values take an environment variable from the key token of the Secret api, which "
                       "does not exist. Create it, then upgrade:",
                       "kubectl create secret generic api --from-file=token=token.txt\nhelm milvus upgrade "
                       "my zilliztech/milvus -f values.yaml"}}};
}

}  // namespace checks
