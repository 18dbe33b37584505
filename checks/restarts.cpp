#include "checks/restarts.hpp"

#include <algorithm>

#include "checks/rollouts.hpp"
#include "storage/hold.hpp"
#include "util/shown_values.hpp"

namespace checks {
namespace {

std::vector<ImageChange> image_changes(const kube::Object& live, const kube::Object& next) {
  std::vector<ImageChange> changes;
  for (const util::Json* container : kube::all_containers(kube::pod_spec(next))) {
    for (const util::Json* old : kube::all_containers(kube::pod_spec(live))) {
      if (util::at(*old, "name") == util::at(*container, "name") &&
          util::at(*old, "image") != util::at(*container, "image"))
        changes.push_back({util::text(*container, "name"), util::shown("image", util::text(*old, "image")),
                           util::shown("image", util::text(*container, "image"))});
    }
  }
  return changes;
}

std::int64_t pods_held_back(const kube::Object& workload, std::int64_t pods) {
  if (workload.text("spec.updateStrategy.type") == "OnDelete" || workload.at("spec.paused") == true ||
      workload.kind().starts_with("Replica"))
    return pods;
  return std::clamp<std::int64_t>(util::integer(workload.at("spec.updateStrategy.rollingUpdate.partition")),
                                  0, pods);
}

}  // namespace

std::vector<Restart> restarts_of(const Change& change) {
  std::vector<Restart> restarts;
  for (const auto& object : change.next().objects) {
    const auto known = kube::Known<std::optional<Rollout>>::from([&] { return rollout_of(change, object); });
    const auto& rollout = known.value_or_empty();
    if (!rollout || !rollout->live || !rollout->replaces_pods || object.kind() == "CronJob") continue;
    const auto pods = std::min(kube::wanted_pods(*rollout->live), kube::wanted_pods(rollout->workload)) -
                      rollout->kept_pods;
    if (pods <= 0) continue;
    // The partition of a held StatefulSet is ours. A new serviceName reaches a pod only by a restart.
    const bool restarts_all = change.helm().recreate_pods ||
                              (change.recreation_of(object) != nullptr &&
                               object.text("spec.serviceName") != rollout->live->text("spec.serviceName"));
    const auto held_back =
        restarts_all ? 0
                     : pods_held_back(storage::is_held(*rollout->live) ? object : rollout->workload, pods);
    restarts.push_back(
        {object, pods - held_back, held_back, image_changes(*rollout->live, rollout->workload)});
  }
  return restarts;
}

}  // namespace checks
