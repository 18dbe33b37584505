// Checks on the Pulsar beside Milvus.
#include <algorithm>

#include "checks/milvus/comparison.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/util/text.hpp"

// Checks on the Pulsar that the Milvus chart bundles: a new Pulsar that would never be initialised, and chart
// versions that are known to break its upgrade.
namespace checks {
namespace {

bool is_bookie(const kube::Object& set) {
  return milvus::application_of(set) == "bookie" || set.label("component") == "bookie" ||
         std::ranges::any_of(kube::all_containers(kube::pod_spec(set)),
                             [](const util::Json* each) { return util::text(*each, "name") == "bookie"; });
}

// Whether a Milvus may use this Pulsar. False only if each Milvus is known to use another queue.
bool may_be_used(const Change& change, const std::string& application) {
  const auto& objects = change.next.objects;
  const auto uses = [&](const Milvus& milvus) {
    if (milvus::queue_of(milvus) != "pulsar") return false;
    return std::ranges::any_of(
        backends_of(milvus, "pulsar.address", objects), [&](const milvus::Backend& backend) {
          const auto workload = std::ranges::find(objects, backend.name, &kube::Object::name);
          return workload == objects.end() ? util::contains(backend.name, application + "-")
                                           : milvus::application_of(*workload) == application;
        });
  };
  try {
    return std::ranges::any_of(milvus::from_deployments(objects, change.cluster, change.is_offline()), uses);
  } catch (const kube::Unknown&) {
    return true;
  }
}

// This rule is the plugin's own, and does not come from Milvus's guides.
void pulsar_not_initialized(const Change& change, Findings& findings) {
  if (std::ranges::none_of(change.next.objects, milvus::runs_milvus)) return;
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
    const auto path = milvus::chart_prefix(diff.wanted, change.next.objects).value_or("") + application;
    findings.add(
        diff.wanted,
        "This Pulsar is new, but the chart renders its init Jobs only on install. Its bookies and brokers "
        "would wait for ever.",
        may_be_used(change, application)
            ? setting_values(change, "If a new Pulsar is meant, add for this one upgrade",
                             {{path + ".initialize", "true"}})
            : setting_values(change, "Milvus does not use it. Leave it out with",
                             {{path + ".enabled", "false"}}));
  }
}

void pulsar_chart_version(const Change& change, Findings& findings) {
  const auto is_faulty = [](const Milvus& milvus) {
    const auto chart = milvus.chart_version();
    return chart && chart->number >= milvus::VersionNumber{4, 2, 21} &&
           chart->number <= milvus::VersionNumber{4, 2, 29};
  };
  for_each_milvus(change, findings, [&](const LastRun* last_run, const Milvus& after) {
    if (last_run == nullptr || !last_run->milvus.bundled_queues.contains("pulsar") || !is_faulty(after) ||
        last_run->milvus.chart_version() == after.chart_version() || change.operation == Operation::rollback)
      return;
    findings.add(after.object,
                 "Charts 4.2.21 to 4.2.29 have known faults in upgrading a Milvus with Pulsar v2, according "
                 "to the chart's README.",
                 "Use chart 4.2.30 or later.");
  });
}

}  // namespace

std::vector<Check> pulsar_checks() {
  return {
      {.id = "pulsar-not-initialized",
       .severity = Severity::blocker,
       .cause = Cause::will_not_start,
       .rule = "A new Pulsar has neither data nor init Jobs.",
       .run = pulsar_not_initialized,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook,
       .explanation =
           {"An upgrade adds a Pulsar that has no data yet. The chart renders its init Jobs only on install, "
            "so its bookies and brokers would wait for ever.",
            "If Milvus does not use that Pulsar, turn it off. If it is meant, set its initialize value to "
            "true for this one upgrade.",
            "Your standalone has pulsar.enabled=false, and a newer chart brings pulsarv3, which is on by "
            "default. Turn that off too:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set pulsarv3.enabled=false"}},
      {.id = "pulsar-chart-version",
       .severity = Severity::warning,
       .cause = Cause::unsupported_step,
       .rule = "A Milvus with Pulsar v2 goes to a chart from 4.2.21 to 4.2.29.",
       .run = pulsar_chart_version,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook,
       .explanation =
           {"Charts 4.2.21 to 4.2.29 have known faults in upgrading a Milvus with Pulsar v2, according to "
            "the chart's README.",
            "Use chart 4.2.30 or later.",
            "You chose chart 4.2.25 for a Milvus with Pulsar v2. Take a later one, and keep that Pulsar:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --version 4.2.30 --set "
            "pulsar.enabled=true,pulsarv3.enabled=false"}},
  };
}

}  // namespace checks
