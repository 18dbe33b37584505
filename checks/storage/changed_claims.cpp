#include "checks/storage/changed_claims.hpp"

#include <algorithm>

#include "checks/context/steps.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/operations/move/manifests.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/retained_claims.hpp"

// Lists the PVCs that a change creates, whether they are declared, come from a volumeClaimTemplate, are for a
// Job's logs, or are the target of a move. It also finds the Milvus chart's value for a volume, to name it in
// a remedy.
namespace checks {
namespace {

using kube::Claim;
using kube::Object;

Remedy naming_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                    util::Message text, std::string milvus::VolumeValues::*which,
                    const std::optional<std::string>& value) {
  const auto paths = milvus::volume_values(object, claim_template, change.next.objects);
  if (!paths) return text;
  const auto path = *paths.*which;
  return {util::message("{} The value is {}.", text, path),
          value ? helm::Values{{path, *value}} : helm::Values()};
}

}  // namespace

std::vector<NewClaim> new_claims(const Change& change) {
  std::vector<NewClaim> claims;
  const auto is_new = [&](const Object& claim) { return !change.cluster.find(claim.key()); };
  for (const Object& object : change.objects_and_hooks()) {
    if (kube::is_claim(object) && is_new(object)) claims.push_back({Claim(object), object});
  }
  for (const auto& diff : change.diffs()) {
    const bool autoscaled = diff.live && diff.wanted.at("spec.replicas").is_null();
    const kube::StatefulSet set(autoscaled
                                    ? diff.wanted.with({{"spec", {{"replicas", diff.live->replicas()}}}})
                                    : Object(diff.wanted));
    const auto replicas = plan::replicas_within_limit(set);
    const auto first = std::clamp<std::int64_t>(set.first_ordinal(), 0, INT32_MAX);
    for (const Claim& each : set.templates()) {
      const auto prefix = set.claim_prefix(each);
      std::vector<std::string> names;
      for (auto ordinal = first; ordinal < first + replicas; ++ordinal) {
        auto name = prefix + std::to_string(ordinal);
        if (!change.cluster.find(kube::kinds::claim, set.ns(), name)) names.push_back(std::move(name));
      }
      if (names.empty()) continue;
      const Claim claim(set.claim_for(each, first).with({{"metadata", {{"name", names.front()}}}}));
      claims.push_back({claim, diff.wanted, std::move(names)});
    }
  }
  for (const auto& early : change.early_claims()) {
    if (early.origin == plan::EarlyClaim::Origin::logs) claims.push_back({early.claim, early.needed_by});
  }
  for (const auto& move : moves_of(change)) {
    for (const Claim& wanted : move.claims) {
      if (!plan::is_restore(wanted))
        claims.push_back({operations::copy_target(Claim(change.cluster.find(wanted.key()).value()), wanted),
                          move.subject});
    }
  }
  return claims;
}

void for_each_kept_claim(const Change& change, Findings& findings,
                         const std::function<void(const Claim&, const Claim&)>& judge) {
  findings.for_each(change.next.objects, [&](const Object& object) {
    if (change.moves(object)) return;
    if (const auto live = kube::is_claim(object) ? change.cluster.find(object.key()) : std::nullopt)
      judge(Claim(object), Claim(*live));
  });
}

Remedy naming_size_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                         util::Message text, const kube::Quantity& size) {
  return naming_value(change, object, claim_template, std::move(text), &milvus::VolumeValues::size,
                      size.str());
}

Remedy naming_class_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                          util::Message text, const std::optional<std::string>& storage_class) {
  return naming_value(change, object, claim_template, std::move(text), &milvus::VolumeValues::storage_class,
                      storage_class);
}

}  // namespace checks
