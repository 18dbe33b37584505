#include "lib/plan/move.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lib/plan/replicas.hpp"
#include "lib/plan/retained_claims.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/text.hpp"

// Turns the PVCs that a diff wants on other volumes into a Move, with a wanted manifest for each, and
// describes that Move to the user.
namespace plan {

kube::Claim wanted_claim(const kube::Claim& live, const kube::Claim& model, const kube::Quantity& size) {
  util::Json spec = {{"accessModes", model.access_modes()},
                     {"resources", model.at("spec.resources")},
                     {"volumeAttributesClassName", model.at("spec.volumeAttributesClassName")}};
  spec["resources"]["requests"]["storage"] = size.str();
  if (const auto name = model.storage_class() ? model.storage_class() : live.storage_class())
    spec["storageClassName"] = *name;
  util::Json patch = {{"spec", spec}};
  if (const auto legacy = model.annotation(kube::legacy_class_annotation); !legacy.empty())
    patch["metadata"]["annotations"][kube::legacy_class_annotation] = legacy;
  if (is_restore(model))
    patch["metadata"]["annotations"][restore_annotation] = model.annotation(restore_annotation);
  return kube::Claim(kube::Object::named("v1", "PersistentVolumeClaim", live.ns(), live.name()).with(patch));
}

std::optional<Move> move_of(const Diff& diff, const std::string& image) {
  if (!diff.refusals.empty()) return std::nullopt;
  Move move{diff.live.value_or(diff.wanted), {}, nullptr, image};
  if (diff.replaces()) move.templates = diff.wanted.at("spec.volumeClaimTemplates");
  for (const Volume& volume : diff.volumes) {
    auto model = diff.wanted.find_template(volume.name).value();
    if (volume.default_class)
      model = kube::Claim(model.with({{"spec", {{"storageClassName", *volume.default_class}}}}));
    for (const auto& [claim, size] : volume.to_move) move.claims.push_back(wanted_claim(claim, model, size));
  }
  std::ranges::stable_sort(move.claims, {}, [](const kube::Claim& claim) {
    return kube::ordinal_after("", claim.name().substr(claim.name().rfind('-') + 1));
  });
  return move.claims.empty() ? std::nullopt : std::optional(move);
}

std::optional<Move> move_of(const ClaimDiff& diff, const std::string& image) {
  if (diff.volume.to_move.empty()) return std::nullopt;
  const auto& [live, size] = diff.volume.to_move.front();
  return Move{live, {wanted_claim(live, diff.wanted, size)}, nullptr, image};
}

std::string move_id(const Move& move) {
  return util::short_hash(
      (move.templates.is_null() ? move.claims.front().at("spec") : move.templates).dump());
}

bool is_of_kind(const kube::Claim& live, const kube::Claim& wanted) {
  return live.access_modes() == wanted.access_modes() &&
         (!wanted.storage_class() || wanted.storage_class() == live.storage_class());
}

std::string describe_move(const Move& move, const kube::Snapshot& cluster) {
  std::map<std::string, std::vector<std::string>> by_change;
  for (const kube::Claim& wanted : move.claims) {
    const kube::Claim live(cluster.find(wanted.key()).value_or(wanted));
    const auto kept = wanted.annotation(restore_annotation);
    const auto has = wanted_claim(live, live, std::min(live.capacity(), live.requested_size()));
    auto change = fmt::format("copied from {} to {}", describe_volume(has), describe_volume(wanted));
    if (const auto found =
            kept.empty() ? std::nullopt : cluster.find(kube::kinds::claim, wanted.ns(), kept)) {
      change = fmt::format("restored to the volume of PVC {}, {}, with its data as of {}", kept,
                           describe_volume(wanted), found->text("metadata.creationTimestamp"));
    }
    if (live.access_modes() != wanted.access_modes()) change += ", as " + util::listed(wanted.access_modes());
    by_change[change].push_back(wanted.name());
  }
  std::string text;
  for (const auto& [change, names] : by_change)
    text += fmt::format("{} {} {}. ", util::listed(names), names.size() == 1 ? "is" : "are", change);
  if (move.claims.size() == 1) return text + "Its pod is stopped meanwhile, and its old volume is kept.";
  return text + (claims_by_replica(move, cluster).size() == 1
                     ? "Their pod is stopped once for that, and the old volumes are kept."
                     : "One pod at a time is stopped for that, and the old volumes are kept.");
}

bool means_downtime(const Move& move, const kube::Snapshot& cluster) {
  return std::ranges::any_of(move.claims, [&](const kube::Claim& wanted) {
    const auto use = find_use(cluster, cluster.find(wanted.key()).value_or(wanted));
    return !use.pods.empty() && (!use.set || use.set->replicas() == 1);
  });
}

std::string describe_volume(const kube::Claim& claim) {
  const auto storage_class = claim.storage_class().value_or("");
  return claim.requested_size().str() + (storage_class.empty() ? "" : " on " + storage_class);
}

}  // namespace plan
