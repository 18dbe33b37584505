// Checks that a ResourceQuota has room for the new objects and for Helm's record.
#include "checks/context/dry_run.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/quota.hpp"

// The check object-quota, which counts the new objects and Helm's record of the release against each
// ResourceQuota's limits on numbers of objects.
namespace checks {
namespace {

void count_against_quota(const Change& change, const kube::Object& object, kube::Usage& usage) {
  const auto resource = change.cluster.find_resource(object);
  if (!resource) return;
  const auto& group = object.key().group;
  usage["count/" + resource->plural + (group.empty() ? "" : "." + group)] += kube::one();
  if (group.empty() && !kube::is_pod(object))
    usage[resource->plural] += kube::one();  // "pods" counts only running ones
  if (object.is("", "Service") && object.text("spec.type") == "LoadBalancer")
    usage["services.loadbalancers"] += kube::one();
}

// Dry runs judge a quota one object at a time. Helm creates all that is new before it deletes what is
// dropped.
void object_quota(const Change& change, Findings& findings) {
  if (!change.by_helm()) return;
  std::map<std::string, kube::Objects> by_namespace = {{change.ns, {}}};
  for (const auto& object : change.objects_and_hooks()) {
    const bool stays = !helm::is_hook(object) || (runs_before(change, object) &&
                                                  !helm::is_deleted_at(object, helm::Moment::after_success));
    if (stays && !object.ns().empty() && !kube::is_claim(object)) by_namespace[object.ns()].push_back(object);
  }
  findings.for_each(by_namespace, [&](const auto& entry) {
    const auto& quotas = change.cluster.list(kube::kinds::quota, entry.first);
    if (quotas.empty()) return;
    kube::Usage usage;
    findings.for_each(entry.second, [&](const kube::Object& object) {
      if (!change.cluster.find(object.key())) count_against_quota(change, object, usage);
    });
    if (entry.first == change.ns && change.baseline.history.is_known() && pruned_revisions(change).empty())
      count_against_quota(change, record_of(change, change.next_revision()), usage);
    for (const auto& quota : quotas) {
      if (!quota.at("spec.scopes").empty() || !quota.at("spec.scopeSelector").empty()) continue;
      const kube::Object* own = change.find_next(quota.key());  // Helm applies it before the other objects
      const auto limits = own == nullptr ? quota : quota.with({{"spec", own->at("spec")}});
      for (const auto& excess : kube::quota_excesses(limits, usage)) {
        findings.add(quota, "The new objects and Helm's record of the release need " + excess + ".",
                     "Have the quota raised, or remove objects that are no longer needed.");
      }
    }
  });
}

}  // namespace

std::vector<Check> object_quota_checks() {
  return {
      {.id = "object-quota",
       .severity = Severity::blocker,
       .cause = Cause::object_quota,
       .rule = "The new objects and Helm's record together exceed the number that a ResourceQuota allows.",
       .run = object_quota,
       .explanation = {"The new objects and Helm's record of the revision together exceed a number that a "
                       "ResourceQuota allows, such as that of Secrets or Services. Helm creates what is new "
                       "before it deletes what is dropped.",
                       "Have the quota raised, or remove objects that are no longer needed.",
                       "The quota allows 10 Secrets, and Helm's old revisions have filled it. Raise it, or "
                       "ask whoever may:",
                       "kubectl patch quota objects -p '{\"spec\":{\"hard\":{\"secrets\":\"20\"}}}'"}}};
}

}  // namespace checks
