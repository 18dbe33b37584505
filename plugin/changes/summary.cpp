#include "plugin/changes/summary.hpp"

#include <algorithm>

#include "plugin/changes/diff.hpp"

// Compares the objects of a change once, and derives each part of the summary from that.
namespace plugin::changes {

void Summary::add(const checks::Change& change, const checks::Report& report, bool with_diff) {
  if (change.rendering.failure) {
    unknown.insert(fmt::format("The chart of release {} did not render.", change.release));
    return;
  }
  for (const auto& each : change.rendering.gitops_objects) {
    if (each.failure)
      unknown.insert(fmt::format("The chart of {} did not render.", each.gitops_object.title()));
  }
  auto comparison = compare_objects(change);
  add_to_totals(change, comparison.objects, totals);
  std::ranges::move(milvus_changes(change, comparison), std::back_inserter(milvuses));
  unknown.merge(comparison.unknown);
  for (const auto* pairs : {&comparison.objects, &comparison.hooks}) {
    for (const ObjectPair& pair : *pairs) diff += with_diff ? diff_of(pair) : "";
  }
  std::ranges::move(comparison.hooks, std::back_inserter(hooks));

  std::map<kube::Key, const checks::Restart*> restarts;
  for (const auto& each : report.restarts) restarts.emplace(each.workload.key(), &each);
  for (ObjectPair& pair : comparison.objects) {
    const auto* restart = pair.after ? restarts[pair.manifest.key()] : nullptr;
    if (pair.action != Action::none || restart != nullptr)
      objects.push_back(details_of(change, std::move(pair), restart));
  }
  std::ranges::stable_sort(objects, {}, [](const ObjectDetails& each) {
    const kube::Object& object = each.pair.manifest;
    const bool keeps_running = kube::makes_pods(object) && object.key().group != "batch";
    return std::tuple(each.pair.action, !kube::is_claim(object), !kube::is_stateful_set(object),
                      !keeps_running);
  });
}

std::optional<Summary> summary_of(const checks::Change& change, const checks::Report& report,
                                  bool with_diff) {
  if (change.rendering.failure) return std::nullopt;
  Summary summary;
  summary.add(change, report, with_diff);
  return summary;
}

}  // namespace plugin::changes
