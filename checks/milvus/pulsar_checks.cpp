// Checks on the Pulsar beside Milvus. This rule is ours, not from Milvus's guides.
#include <algorithm>

#include "checks/tables.hpp"
#include "milvus/instance.hpp"

namespace checks {
namespace {

bool is_bookie(const kube::Object& set) {
  return milvus::application_of(set) == "bookie" || set.label("component") == "bookie" ||
         std::ranges::any_of(kube::all_containers(kube::pod_spec(set)),
                             [](const util::Json* each) { return util::text(*each, "name") == "bookie"; });
}

void pulsar_not_initialized(const Change& change, Findings& findings) {
  if (std::ranges::none_of(change.next().objects, milvus::runs_milvus)) return;
  for (const auto& diff : change.diffs()) {
    if (!is_bookie(diff.wanted)) continue;
    const auto application = milvus::application_of(diff.wanted);
    const auto is_init_job = [&](const kube::Object& each) {
      return kube::is_job(each) && each.ns() == diff.wanted.ns() &&
             milvus::application_of(each) == application && each.name().ends_with("-init");
    };
    const bool has_data =
        std::ranges::any_of(diff.volumes, [](const auto& volume) { return !volume.claims.empty(); });
    if (diff.live || has_data || std::ranges::any_of(change.objects_and_hooks(), is_init_job)) continue;
    findings.add(diff.wanted,
                 "This Pulsar is new, but the chart renders its init Jobs only on install. Its bookies and "
                 "brokers would wait for ever.",
                 {fmt::format("If a new Pulsar is meant, add --set {}.initialize=true for this one upgrade.",
                              application),
                  {{application + ".initialize", "true"}}});
  }
}

}  // namespace

std::vector<Check> pulsar_checks() {
  return {
      {"pulsar-not-initialized", Severity::blocker, Cause::will_not_start,
       "A new Pulsar has neither data nor init Jobs.", pulsar_not_initialized, Check::manifests},
  };
}

}  // namespace checks
