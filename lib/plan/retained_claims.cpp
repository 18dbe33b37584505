#include "lib/plan/retained_claims.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "lib/plan/replicas.hpp"
#include "lib/util/text.hpp"

// Reconstructs the history of a PVC's volumes from the annotations on the retained PVCs that moves have left.
// The history says which retained PVC a restore needs, and which may hold the only copy of its data.
namespace plan {
namespace {

constexpr std::size_t longest_lineage = 20;

bool is_retained_by_move(const kube::Object& kept) {
  return kept.annotation(retained_by_annotation) == "move";
}

// Returns the retained PVCs from which the data of a PVC in use was copied. It follows both the lineage
// annotation and the followed-by annotations of the retained PVCs.
std::set<std::string> all_ancestors(const kube::Object& claim, const kube::Objects& all) {
  std::set<std::string> found;
  for (kube::Objects open = {claim}; !open.empty();) {
    const kube::Object next = open.back();
    open.pop_back();
    const auto recorded = ancestors_of(next);
    for (const kube::Object& each : all) {
      const bool is_parent = is_retained(each) && is_retained_by_move(each) &&
                             each.annotation(retained_for_annotation) == claim.name() &&
                             each.annotation(followed_by_annotation) == next.text("spec.volumeName");
      if ((is_parent || std::ranges::count(recorded, each.name()) > 0) && found.insert(each.name()).second)
        open.push_back(each);
    }
  }
  return found;
}

// Returns the newest PVC that was retained for `claim` along with `kept`.
std::optional<kube::Claim> retained_along_with(const kube::Object& kept, const kube::Object& claim,
                                               const kube::Objects& all) {
  std::optional<kube::Claim> newest;
  for (const kube::Object& each : all) {
    const auto is_equal = [&](const char* key) { return each.annotation(key) == kept.annotation(key); };
    const bool is_candidate = is_retained(each) && each.annotation(retained_for_annotation) == claim.name() &&
                              is_equal(stop_id_annotation) && is_equal(retained_by_annotation) &&
                              (are_of_one_stop(each, kept) || is_equal(move_id_annotation));
    if (is_candidate &&
        (!newest || newest->text("metadata.creationTimestamp") < each.text("metadata.creationTimestamp")))
      newest.emplace(each);
  }
  return newest;
}

}  // namespace

bool is_restore(const kube::Object& wanted) {
  return !wanted.annotation(restore_annotation).empty();
}

bool is_retained(const kube::Object& claim) {
  return !claim.label(retained_label).empty() && !claim.is_terminating();
}

std::string lineage(const std::string& volume, const std::vector<std::string>& ancestors) {
  std::string text = volume;
  for (std::size_t i = 0; i < std::min(ancestors.size(), longest_lineage); ++i) text += ' ' + ancestors[i];
  return text;
}

std::vector<std::string> ancestors_of(const kube::Object& claim) {
  const auto words = util::split(claim.annotation(lineage_annotation), ' ');
  if (words.empty() || words.front() != claim.text("spec.volumeName")) return {};
  return {words.begin() + 1, words.end()};
}

std::optional<std::string> why_only_copy(const kube::Object& kept, const kube::Objects& all) {
  const auto name = kept.annotation(retained_for_annotation);
  const auto claim = std::ranges::find(all, name, &kube::Object::name);
  if (claim == all.end()) return fmt::format("PVC {} no longer exists", name);
  if (claim->is_terminating()) return fmt::format("PVC {} is being deleted", name);
  if (!kube::Claim(*claim).is_bound()) return fmt::format("PVC {} has no volume", name);
  if (all_ancestors(*claim, all).contains(kept.name())) return std::nullopt;
  if (!is_retained_by_move(kept)) return fmt::format("PVC {} was restored to other data", name);
  return fmt::format("the volume of PVC {} is not known to be a copy of it", name);
}

std::vector<Restore> restores_of_last_move(const std::vector<kube::Claim>& claims, const kube::Objects& all) {
  std::vector<Restore> history;
  for (const kube::Object& each : all) {
    const auto claim =
        std::ranges::find(claims, each.annotation(retained_for_annotation), &kube::Claim::name);
    if (is_retained(each) && claim != claims.end()) history.push_back({*claim, kube::Claim(each)});
  }
  // A restored PVC records its own restore, so the record survives if the PVC that the restore retained is
  // deleted.
  const auto is_restored = [](const kube::Claim& each) {
    return !each.annotation(restored_from_annotation).empty();
  };
  for (const kube::Claim& each : claims) {
    if (is_restored(each)) history.push_back({each, each});
  }
  const auto is_current = [&](const Restore& each) {
    return is_restored(each.kept) ||
           each.kept.annotation(followed_by_annotation) == each.claim.text("spec.volumeName");
  };
  // Times are in whole seconds.
  std::ranges::sort(history, std::greater(), [&](const Restore& each) {
    return std::tuple(each.kept.text("metadata.creationTimestamp"), is_current(each),
                      !is_retained_by_move(each.kept));
  });
  std::set<std::string> seen;
  std::vector<Restore> restores;
  for (const Restore& each : history) {
    if (each.kept.annotation(move_id_annotation) != history.front().kept.annotation(move_id_annotation))
      break;
    if (seen.insert(each.claim.name()).second && is_current(each) && is_retained_by_move(each.kept) &&
        !is_restored(each.claim))
      restores.push_back(each);
  }
  std::ranges::reverse(restores);
  return restores;
}

std::vector<Restore> with_whole_replicas(std::vector<Restore> restores, const kube::Snapshot& cluster) {
  for (const auto& [claim, kept] : std::vector(restores)) {
    for (const kube::Claim& other : other_claims_of_replica(cluster, claim)) {
      const auto is_listed = [&](const Restore& each) { return each.claim.name() == other.name(); };
      if (std::ranges::any_of(restores, is_listed)) continue;
      if (const auto found = retained_along_with(kept, other, cluster.list(kube::kinds::claim, claim.ns())))
        restores.push_back({other, *found});
    }
  }
  return restores;
}

bool are_of_one_stop(const kube::Object& kept, const kube::Object& other) {
  const auto stop = kept.annotation(stop_id_annotation);
  return !stop.empty() && stop == other.annotation(stop_id_annotation);
}

}  // namespace plan
