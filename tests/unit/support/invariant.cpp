#include "tests/unit/support/invariant.hpp"

#include <algorithm>
#include <set>

#include "lib/operations/move/binding.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"
#include "tests/unit/support/catch.hpp"

namespace test {
namespace {

// A copy may be given up while its original is intact, until the move begins to switch to it.
bool is_expendable(const FakeCluster& cluster, const VolumeData& data,
                   const std::optional<kube::Object>& volume) {
  if (!data.is_copy || (volume && !util::contains(volume->text("spec.claimRef.name"), "-copy-")))
    return false;
  return std::ranges::none_of(cluster.all("ConfigMap"), [](const kube::Object& journal) {
    return journal.text("data.phase") == "switching";
  });
}

bool is_safe_from_reclaiming(const FakeCluster& cluster, const kube::Object& volume, const VolumeData& data) {
  if (volume.text("spec.persistentVolumeReclaimPolicy") == "Retain") return true;
  // Someone else's volume may be Available with its own policy.
  if (volume.at("spec.claimRef").is_null()) return !cluster.node.last_version.contains(data.claim);
  const auto claim = cluster.find("PersistentVolumeClaim", volume.text("spec.claimRef.name"));
  return claim && !claim->is_terminating() && claim->uid() == volume.text("spec.claimRef.uid");
}

void check_volumes(const FakeCluster& cluster, std::vector<std::string>& found) {
  for (const auto& [name, data] : cluster.node.data) {
    const auto volume = cluster.find("PersistentVolume", name);
    if (volume ? is_safe_from_reclaiming(cluster, *volume, data) : data.is_copy) continue;
    if (is_expendable(cluster, data, volume)) continue;
    found.push_back(fmt::format("a volume with the data of {} {}", data.claim,
                                volume ? "has neither the policy Retain nor a living PVC" : "was deleted"));
  }
}

void check_mounts(const FakeNode& node, std::optional<int> restored_version,
                  std::vector<std::string>& found) {
  std::set<std::string> in_use;
  for (const auto& [pod, volumes] : node.mounts) {
    std::set<int> versions;
    for (const auto& [claim, volume] : volumes) {
      if (!in_use.insert(volume).second) found.push_back("two pods run on " + claim);
      const auto data = node.data.contains(volume) ? node.data.at(volume) : VolumeData();
      if (data.claim != claim || !data.is_whole ||
          (data.version != node.last_version.at(claim) && data.version != restored_version))
        found.push_back(fmt::format("{} runs without the whole data of {}", pod, claim));
      versions.insert(data.version);
    }
    if (versions.size() > 1) found.push_back(pod + " runs on volumes of different moments");
  }
}

}  // namespace

std::vector<std::string> Invariant::breaches(const FakeCluster& cluster) const {
  std::vector<std::string> found;
  check_volumes(cluster, found);
  check_mounts(cluster.node, restored_version, found);
  if (fewest_ready > 0 && std::ranges::count_if(cluster.all("Pod"), kube::is_ready_pod) < fewest_ready)
    found.emplace_back("too many pods are down");
  return found;
}

void check_nothing_is_left(const FakeCluster& cluster) {
  for (const auto& each : cluster.all()) {
    if (each.kind() == "ConfigMap" || each.is_terminating() || operations::has_move_finalizer(each) ||
        !each.label(plan::move_helper_label).empty() || !each.label(plan::resuming_label).empty() ||
        !each.annotation(plan::paused_annotation).empty() ||
        !each.annotation(operations::replaces_annotation).empty() || each.has_owner("kind", "Namespace"))
      FAIL_CHECK(each.title() << " is left");
  }
}

}  // namespace test
