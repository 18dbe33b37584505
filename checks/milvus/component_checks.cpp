#include <algorithm>
#include <array>

#include "checks/context/members.hpp"
#include "checks/milvus/component_settings.hpp"
#include "lib/milvus/upgrade_path.hpp"
#include "lib/util/text.hpp"

// The check milvus-components. It asks whether a cluster has each role that it needs, and no coordinator or
// message queue too many. milvus-topology asks whether the roles fit the version.
namespace checks {
namespace {

struct ComponentFault {
  std::string message;
  std::string remedy;
  Severity severity = Severity::warning;
};

struct RoleDuty {
  const char* field;  // in a Milvus resource; its label is this in lower case
  const char* value;  // in the chart
  const char* without;
};

constexpr std::array role_duties = {
    RoleDuty{"proxy", "proxy", "No client could connect."},
    RoleDuty{"mixCoord", "mixCoordinator", "Nothing could be created, loaded or written."},
    RoleDuty{"rootCoord", "rootCoordinator", "Nothing could be created or written."},
    RoleDuty{"queryCoord", "queryCoordinator", "No collection could be loaded."},
    RoleDuty{"dataCoord", "dataCoordinator", "Nothing could be written."},
    RoleDuty{"queryNode", "queryNode", "Nothing would answer a search."},
    RoleDuty{"dataNode", "dataNode", "Nothing would compact or import data."},
    RoleDuty{"streamingNode", "streamingNode", "Nothing could be written."},
    RoleDuty{"indexNode", "indexNode", "No index could be built."},
};

// Returns the most pods of each role that has a workload. The operator gives a role one, unless it is told
// otherwise.
std::map<std::string, std::int64_t> pods_by_role(const Milvus& milvus, const kube::Objects& release) {
  std::map<std::string, std::int64_t> pods;
  for (const auto& each : milvus.deployments) pods[milvus::role_of(each)] += most_pods(each, release);
  if (!milvus.is_resource) return pods;
  for (const RoleDuty& role : role_duties) {
    const auto name = util::lowercase(role.field);
    if (name.ends_with("coord") && milvus.roles.contains("mixcoord") != (name == "mixcoord")) continue;
    const util::Json& fields = util::at(milvus.object.at("spec.components"), role.field);
    // -1 leaves the number to an autoscaler.
    pods[name] = fields.contains("groups") ? 1 : std::abs(util::integer(util::at(fields, "replicas"), 1));
  }
  return pods;
}

bool needs_role(const Milvus& milvus, const std::string& role,
                const std::map<std::string, std::int64_t>& pods) {
  const auto runs = [&](const char* name) { return pods.contains(name) && pods.at(name) > 0; };
  const bool has_separate = runs("rootcoord") || runs("querycoord") || runs("datacoord");
  if (role.ends_with("coord")) return role == "mixcoord" ? !has_separate : has_separate && !runs("mixcoord");
  if (role != "streamingnode" && role != "indexnode") return true;
  const auto version = milvus::Version::of_image(milvus.image);
  // milvus-topology reports these two if they are absent.
  return version && pods.contains(role) &&
         (version->series() >= milvus::streaming_series) == (role == "streamingnode");
}

// `has` is the verb for the cluster, such as "would have".
std::vector<ComponentFault> missing_roles(const Milvus& milvus,
                                          const std::map<std::string, std::int64_t>& pods, const char* has) {
  std::vector<ComponentFault> faults;
  // To stop all of Milvus is deliberate.
  if (std::ranges::none_of(pods, [](const auto& each) { return each.second > 0; })) return faults;
  for (const RoleDuty& role : role_duties) {
    const auto name = util::lowercase(role.field);
    const auto found = pods.find(name);
    if ((found != pods.end() && found->second > 0) || !needs_role(milvus, name, pods)) continue;
    const bool is_absent = found == pods.end();
    faults.push_back(
        {fmt::format("The cluster {} no {}. {}", has, name, role.without),
         milvus.is_resource
             ? fmt::format("Set spec.components.{}.replicas to 1 or more.", role.field)
             : fmt::format("Set {}.{}.", role.value, is_absent ? "enabled=true" : "replicas to 1 or more"),
         is_absent ? Severity::blocker : Severity::warning});
  }
  return faults;
}

void add_role_faults(const Milvus& milvus, const kube::Objects& release,
                     std::vector<ComponentFault>& faults) {
  const auto pods = pods_by_role(milvus, release);
  std::ranges::move(missing_roles(milvus, pods, "would have"), std::back_inserter(faults));
  // The operator turns active-standby on by itself, and milvus-topology reports separate coordinators
  // from 2.6 on.
  const auto version = milvus::Version::of_image(milvus.image);
  if (milvus.is_resource ||
      (milvus.has_separate_coordinators() && version && version->series() >= milvus::streaming_series))
    return;
  const auto count = [&](const char* name) { return pods.contains(name) ? pods.at(name) : 0; };
  for (const char* coordinator : {"rootcoord", "querycoord", "datacoord"}) {
    const auto is_on = [&](const std::string& role) {
      return util::lowercase(milvus.setting(role + ".enableActiveStandby")) == "true";
    };
    if (count(coordinator) + count("mixcoord") < 2 || is_on(coordinator) || is_on("mixcoord")) continue;
    faults.push_back(
        {"Several coordinators would run without active-standby, so all but the first keep crashing.",
         "Keep one, or set activeStandby.enabled=true under that coordinator in the chart's values."});
    return;
  }
}

std::vector<ComponentFault> component_faults(const Milvus& milvus, const kube::Objects& release,
                                             bool switches_queue = false) {
  std::vector<ComponentFault> faults;
  if (milvus.is_cluster() && !milvus.roles.contains("")) add_role_faults(milvus, release, faults);
  for (const auto& queue : milvus.bundled_queues) {
    const auto used = milvus::queue_of(milvus);
    if (queue.starts_with(used) || switches_queue) continue;  // milvus-queue-switch reports the latter
    faults.push_back(
        {fmt::format("The release runs {}, with its pods and PVCs, but Milvus's message queue is {}.", queue,
                     used),
         fmt::format("Unless something else uses it, set {}.enabled=false.", queue)});
  }
  for (const std::string queue : {"pulsar", "kafka"}) {
    const char* key = milvus::brokers_setting(queue);
    if (milvus.is_resource || switches_queue || !milvus.bundled_queues.empty() ||
        milvus.file_setting(key).empty() || milvus::queue_of(milvus) == queue)
      continue;
    faults.push_back(
        {fmt::format("Milvus is given {}, but its message queue is {}.", key, milvus::queue_of(milvus)),
         fmt::format(
             "For a standalone Milvus, set standalone.messageQueue={}. Otherwise turn the other queue off.",
             queue)});
  }
  return faults;
}

// A role that a stored release leaves out altogether may be run by another release, so that is only a risk.
void standing_components(const Change& change, Findings& findings) {
  for (const Milvus& milvus : standing_milvuses(change)) {
    if (!milvus.is_cluster() || milvus.roles.contains("")) continue;
    const auto release = change.cluster.find_if_readable(change.as_object().key());
    for (const auto& fault :
         missing_roles(milvus, pods_by_role(milvus, change.next.objects), "of Milvus has")) {
      const bool is_absent = fault.severity == Severity::blocker;
      findings
          .add(change.as_object(), fault.message,
               fault.remedy +
                   " If its Deployment was deleted or scaled down by hand, apply the manifests again.")
          .severity = is_absent && release ? Severity::warning : Severity::blocker;
    }
  }
}

void milvus_components(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const LastRun* last_run, const Milvus& after) {
    if (after.has_broken_settings) return;  // milvus-data-location reports that
    const Milvus* before = with_known_settings(last_run);
    const auto old = before == nullptr ? std::vector<ComponentFault>()
                                       : component_faults(*before, change.baseline.objects);
    const auto faults =
        component_faults(after, change.next.objects,
                         before != nullptr && milvus::queue_of(*before) != milvus::queue_of(after));
    // A new release that lacks several roles is one part of a cluster, and another release has the rest.
    const bool is_part =
        before == nullptr && std::ranges::count(faults, Severity::blocker, &ComponentFault::severity) > 1;
    for (const ComponentFault& each : faults) {
      if (std::ranges::count(old, each.message, &ComponentFault::message) > 0 ||
          (is_part && each.severity == Severity::blocker))
        continue;
      findings.add(after.object, each.message, each.remedy).severity =
          before == nullptr ? Severity::warning : each.severity;
    }
  });
}

}  // namespace

std::vector<Check> milvus_component_checks() {
  return {{.id = "milvus-components",
           .severity = Severity::blocker,
           .cause = Cause::will_not_start,
           .rule = "A cluster loses a role that it needs. Warns if such a role goes to 0 replicas, if "
                   "several coordinators run without active-standby, or if the release runs a message queue "
                   "that Milvus does not use.",
           .run = milvus_components,
           .standing = standing_components,
           .needs = Check::manifests,
           .runs_in = Places::binary_hook,
           .explanation = {"A cluster needs a proxy, its coordinators, query nodes and data nodes, and one "
                           "of them would be gone or have no replicas. Or a second coordinator has no "
                           "active-standby, or the chart installs a message queue that Milvus does not use.",
                           "Give the role a replica, turn active-standby on, or turn the unused queue off.",
                           "You set mixCoordinator.replicas=2. The second one needs active-standby:",
                           "helm milvus upgrade my zilliztech/milvus -f values.yaml --set "
                           "mixCoordinator.activeStandby.enabled=true"}}};
}

}  // namespace checks
