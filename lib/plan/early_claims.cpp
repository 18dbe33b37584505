#include "lib/plan/early_claims.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "lib/helm/hooks.hpp"

// Finds the PVCs that a Job needs before they would be created. It compares each Job's Helm hook or Argo CD
// sync wave with that of the manifest that declares the PVC. For an undeclared logs PVC, it makes a manifest.
namespace plan {
namespace {

using kube::Claim;
using kube::Object;

bool is_logs_claim(const std::string& name, const LogsClaims& logs) {
  return name.ends_with("-logs") || name.ends_with("-logs-pvc") ||
         std::ranges::any_of(logs.patterns, [&](const auto& pattern) {
           return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
         });
}

Claim logs_claim(const std::string& ns, const std::string& name, const LogsClaims& logs) {
  util::Json json = Object::named("v1", "PersistentVolumeClaim", ns, name).json();
  json["metadata"]["annotations"][helm::resource_policy_annotation] = "keep";
  json["spec"]["accessModes"] = {logs.access_mode};
  json["spec"]["resources"]["requests"]["storage"] = logs.size;
  if (!logs.storage_class.empty()) json["spec"]["storageClassName"] = logs.storage_class;
  return Claim(Object(json));
}

bool runs_before(const Object& job, const Object& other) {
  if (helm::is_hook(other)) return false;  // the chart orders its own hooks
  if (helm::is_pre_hook(job)) return true;
  return (!helm::is_hook(job) || helm::runs_at(job, "Sync")) && helm::sync_wave(job) < helm::sync_wave(other);
}

}  // namespace

ClaimDeclarations::ClaimDeclarations(const kube::Objects& objects) {
  for (const Object& object : objects) {
    if (kube::is_claim(object)) m_by_name.emplace(object.name(), Declaration{Claim(object), object});
    if (!kube::is_stateful_set(object)) continue;
    const kube::StatefulSet set(object);
    for (const Claim& each : set.templates())
      m_by_name.emplace(set.claim_prefix(each), Declaration{each, set});
  }
}

std::optional<ClaimDeclarations::Declaration> ClaimDeclarations::find(const std::string& ns,
                                                                      const std::string& name) const {
  const auto prefix = name.substr(0, name.rfind('-') + 1);
  const auto ordinal = kube::ordinal_after(prefix, name);
  for (const bool exactly : {true, false}) {
    const auto in_reach = [&](const Object& object) {
      return exactly ? object.ns() == ns : object.ns().empty() || ns.empty();
    };
    for (auto [each, end] = m_by_name.equal_range(name); each != end; ++each) {
      if (in_reach(each->second.by)) return each->second;
    }
    for (auto [each, end] = m_by_name.equal_range(prefix); ordinal && each != end; ++each) {
      const kube::StatefulSet set(each->second.by);
      if (in_reach(set) && set.runs_ordinal(*ordinal))
        return Declaration{set.claim_for(each->second.claim, *ordinal), set};
    }
  }
  return std::nullopt;
}

std::vector<EarlyClaim> find_early_claims(const kube::Objects& objects, const LogsClaims& logs) {
  const ClaimDeclarations declarations(objects);
  std::vector<EarlyClaim> early;
  std::set<kube::Key> seen;
  for (const Object& job : objects) {
    if (!kube::is_job(job) && !(kube::is_pod(job) && (helm::is_hook(job) || helm::sync_wave(job) != 0)))
      continue;
    for (const auto& name : kube::mounted_claims(job)) {
      if (std::ranges::count(logs.existing, name) > 0) continue;
      std::optional<EarlyClaim> found;
      if (const auto declared = declarations.find(job.ns(), name)) {
        const auto origin =
            kube::is_claim(declared->by) ? EarlyClaim::Origin::declared : EarlyClaim::Origin::claim_template;
        if (runs_before(job, declared->by)) found = EarlyClaim{declared->claim, origin, job};
      } else if (is_logs_claim(name, logs) && !seen.contains({"", "PersistentVolumeClaim", "", name})) {
        found = EarlyClaim{logs_claim(job.ns(), name, logs), EarlyClaim::Origin::logs, job};
      }
      if (found && seen.insert(found->claim.key()).second) early.push_back(std::move(*found));
    }
  }
  return early;
}

}  // namespace plan
