// Checks that Milvus has the components that its version and its mode need.
#include <fmt/ranges.h>

#include "checks/milvus/comparison.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/milvus/upgrade_path.hpp"

// Checks on Milvus's components. milvus-topology requires the coordinators and nodes that its version needs,
// and milvus-mode-change blocks a change between standalone and cluster.
namespace checks {
namespace {

using milvus::streaming_series;
using milvus::Version;

// Reports a cluster that goes to 2.6 without having run the mixed coordinator. Returns whether it has
// reported that.
bool report_unmixed_last_run(const LastRun& last_run, const Milvus& after, Findings& findings) {
  const Milvus& before = last_run.milvus;
  if (!before.is_cluster() || before.roles.contains("mixcoord") ||
      before.version().series() >= streaming_series)
    return false;
  const auto first =
      milvus::recommended_for({std::max(before.version().number, milvus::VersionNumber{2, 5, 0})});
  const auto values = helm::merged({{"image.all.tag", milvus::tag_of(first, after.version())}},
                                   milvus::mixed_coordinator_values());
  findings.add(after.object,
               "The cluster has run only separate coordinators, and must run the mixed coordinator before it "
               "moves to 2.6.",
               {after.is_resource ? "First set spec.components.mixCoord on 2.5.16 or later."
                                  : "First upgrade on 2.5.16 or later with mixCoordinator enabled and "
                                    "the other four coordinators disabled.",
                last_run.is_recorded ? helm::Values() : after.values(values)});
  return true;
}

// The operator chooses the components by spec.components.version, whatever the image is.
void check_declared_version(const Milvus& after, Findings& findings) {
  const auto tagged = Version::of_image(after.image);
  if (!tagged || milvus::find_series(*tagged) == nullptr || tagged->series() == after.version().series())
    return;
  findings.add(
      after.object,
      fmt::format("spec.components.version says {}, and the image is of {}. The operator goes by the former.",
                  after.version().str(), tagged->str()),
      "Make the two agree, or remove spec.components.version.");
}

bool is_chart_too_old(const Milvus& milvus) {
  const auto chart = milvus.chart_version();
  return chart && chart->number < milvus::find_series({streaming_series})->first_chart &&
         milvus.version().series() >= streaming_series;
}

// Warns of a chart that is too old for the version. On such a chart a cluster usually lacks streaming nodes
// too, and check_nodes then reports both.
void check_chart_version(const Milvus& after, Findings& findings) {
  if (after.is_resource || (after.is_cluster() && !after.roles.contains("streamingnode")) ||
      !is_chart_too_old(after))
    return;
  findings
      .add(after.object, fmt::format("Its chart was not made for Milvus {}.", after.version().str()),
           "Use chart 5.0.0 or later.")
      .severity = Severity::warning;
}

void check_nodes(const Change& change, const LastRun* last_run, const Milvus& after, Findings& findings) {
  const auto version = after.version();
  // After a downgrade or a forbidden step, the version is what must change, and not the nodes.
  const bool is_wrong_version = last_run != nullptr && Version::of_image(last_run->milvus.image) &&
                                (version.series() < last_run->milvus.version().series() ||
                                 milvus::prohibition_of(last_run->oldest.version(), version));
  std::vector<std::string> faults;
  helm::Values values;
  const auto add = [&](bool holds, const char* fault, const helm::Values& suggested_values) {
    if (!holds) return;
    faults.emplace_back(fault);
    values = helm::merged(values, suggested_values);
  };
  std::string more;
  if (version.series() >= streaming_series) {
    add(after.has_separate_coordinators(), "must not have separate coordinators",
        milvus::mixed_coordinator_values());
    add(!after.roles.contains("streamingnode"), "needs streaming nodes, and would have none",
        {{"streaming.enabled", "true"}});
    add(after.running_roles.contains("indexnode"), "has no index nodes, so they must go",
        {{"indexNode.enabled", "false"}});
    if (is_chart_too_old(after)) more = "That also takes chart 5.0.0 or later.";
  } else {
    add(!after.roles.contains("indexnode"), "needs index nodes, and would have none",
        milvus::node_values(version));
    more = "If image.all.tag holds the version back by mistake, raise it instead.";
  }
  if (faults.empty()) return;
  auto remedy =
      setting_values(change, "Give it the components of its version with", after.values(values), more);
  if (is_wrong_version) remedy = "Correct the version first.";
  if (is_chart_too_old(after)) remedy.values.clear();
  findings.add(after.object,
               fmt::format("A cluster of Milvus {} {}.", version.str(), fmt::join(faults, "; it ")), remedy);
}

void milvus_topology(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const LastRun* last_run, const Milvus& after) {
    if (last_run != nullptr && last_run->milvus.image == after.image &&
        last_run->milvus.roles == after.roles && last_run->milvus.declared_version == after.declared_version)
      return;
    if (!after.declared_version.empty()) check_declared_version(after, findings);
    check_chart_version(after, findings);
    if (!after.is_cluster()) return;
    if (after.version().series() >= streaming_series && last_run != nullptr &&
        report_unmixed_last_run(*last_run, after, findings))
      return;
    if (!after.is_resource) check_nodes(change, last_run, after, findings);  // else the operator chooses them
  });
}

// Returns the side effects of a change of mode: all of Milvus's own workloads are replaced, and the chart
// gives each mode another queue.
std::vector<Effect> effects_of_mode(const Change& change, const Milvus& before, const Milvus& after) {
  auto effects = effects_on_queues(change, before, after);
  effects.push_back({after.object.key(), Cause::queue_switch});
  effects.push_back({after.object.key(), Cause::will_not_start});
  if (change.find_next(before.object.key()) == nullptr) effects.push_back({before.object.key()});
  for (const auto& claim : claims_left_by_reinstall(change, after)) {
    if (milvus::dependency_of(claim).empty()) effects.push_back({claim.key()});  // the standalone's own
  }
  return effects;
}

void milvus_mode_change(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const LastRun* last_run, const Milvus& after) {
    if (last_run == nullptr || last_run->milvus.is_cluster() == after.is_cluster()) return;
    const Milvus& before = last_run->milvus;
    const auto mode = [](const Milvus& milvus) { return milvus.is_cluster() ? "cluster" : "standalone"; };
    const auto queue = kube::Known<helm::Values>::from([&] { return milvus::queue_values(before, after); });
    const auto values = after.values(
        helm::merged({{"cluster.enabled", before.is_cluster() ? "true" : "false"}}, queue.value_or_empty()));
    auto keep =
        takes_values_as_yaml(change) ? fmt::format("it a {}", mode(before)) : helm::set_argument(values);
    if (after.is_resource) keep = fmt::format("spec.mode: {}", mode(before));
    findings
        .add(after.object,
             fmt::format("Milvus would change from {} to {}, which it cannot do {}.", mode(before),
                         mode(after), last_run->is_recorded ? "on the same PVCs" : "in place"),
             {fmt::format(
                  "Keep {}. To change the mode, install a second Milvus and move the data with a backup.",
                  keep),
              values})
        .effects = effects_of_mode(change, before, after);
  });
}

}  // namespace

std::vector<Check> milvus_topology_checks() {
  return {
      {.id = "milvus-topology",
       .severity = Severity::blocker,
       .cause = Cause::will_not_start,
       .rule =
           "A cluster moves to 2.6 without having run the mixed coordinator, or its components do not fit "
           "its version: from 2.6 on it has streaming nodes, and neither index nodes nor separate "
           "coordinators. Or a resource's version and image disagree. Warns of 2.6 on a chart before 5.0.0.",
       .run = milvus_topology,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook,
       .explanation =
           {"The components do not fit the version. From 2.6 on, a cluster needs streaming nodes, has no "
            "index nodes and no separate coordinators, and must have run the mixed coordinator before; until "
            "then it needs index nodes. Or a Milvus resource's version and image disagree.",
            "Give it the components of its version, with the values that the finding names; 2.6 also takes "
            "chart 5.0.0 or later. Change to the mixed coordinator on 2.5.16 or later, in an upgrade before "
            "the one to 2.6.",
            "You go from 2.5 with the mixed coordinator to 2.6, and your old values file still turns the "
            "index nodes on:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set "
            "indexNode.enabled=false,streaming.enabled=true"}},
      {.id = "milvus-mode-change",
       .severity = Severity::blocker,
       .cause = Cause::unsupported_step,
       .rule = "Standalone becomes cluster, or the reverse.",
       .run = milvus_mode_change,
       .needs = Check::manifests,
       .guards = Check::running_milvus,
       .runs_in = Places::binary_hook,
       .explanation =
           {"A standalone Milvus would become a cluster, or the reverse. It cannot do that on the same data. "
            "The chart's default is a cluster, so a forgotten value is enough.",
            "Keep the mode. To change it, install a second Milvus and move the data with a backup.",
            "You installed with cluster.enabled=false, and left that out of the upgrade. Give it again, with "
            "the other values of the install:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set cluster.enabled=false"}},
  };
}

}  // namespace checks
