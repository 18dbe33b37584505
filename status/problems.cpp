#include "status/problems.hpp"

#include <algorithm>

#include "checks/engine.hpp"
#include "milvus/operators.hpp"
#include "milvus/terminating.hpp"
#include "status/pod_faults.hpp"
#include "status/workload_problems.hpp"
#include "status/workloads.hpp"
#include "storage/capacity.hpp"
#include "storage/hold.hpp"
#include "storage/journal.hpp"
#include "storage/move/binding.hpp"
#include "storage/remount.hpp"
#include "util/cluster_flags.hpp"

namespace status {
namespace {

using checks::Cause;

class ProblemFinder {
 public:
  ProblemFinder(const kube::Snapshot& cluster, milvus::Installation& installation)
      : m_cluster(cluster), m_installation(installation) {}

  std::vector<checks::Finding> found;

  void look_at_release(const kube::Object& release) {
    const auto status = release.text("status");
    const auto where = fmt::format("{} {}", release.name(), util::helm_flags(release.ns()));
    const auto is_its_set = [&](const kube::Object& each) {
      return kube::is_stateful_set(each) && milvus::instance_of(each) == release.name();
    };
    if (status.starts_with("pending-")) {
      add("release-pending", Cause::operation_pending, release,
          fmt::format("Revision {} is {}.", release.text("revision"), status),
          "If nothing is running: helm milvus recover " + where);
    } else if (status == "failed" && release.name() == m_installation.name + "-etcd" &&
               std::ranges::none_of(m_installation.workloads, is_its_set)) {
      add("release-never-deployed", Cause::earlier_state, release,
          "It failed before its StatefulSet existed. On every retry milvus-operator tries to resize that "
          "StatefulSet, finds none, and stops.",
          fmt::format("See why it failed with helm status {0}. Then run helm uninstall {0}, and the operator "
                      "installs it anew.",
                      where));
    } else if (status == "failed") {
      const auto good = util::integer(release.at("lastGood"));
      add("release-failed", Cause::earlier_state, release,
          fmt::format("Revision {} failed, and may be applied in part.", release.text("revision")),
          fmt::format("See why with helm status {}. Then upgrade again{}", where,
                      good == 0 ? "."
                                : fmt::format(", or run helm milvus rollback {} {} {}", release.name(), good,
                                              util::helm_flags(release.ns()))));
    }
  }

  void look_at_claim(const kube::Claim& claim) {
    const auto describe =
        fmt::format("See kubectl describe pvc {} {}", claim.name(), util::kubectl_flags(claim.ns()));
    if (is_part_of_a_move(claim)) return;
    if (storage::is_growing(claim)) {
      add("claim-behind-template", Cause::earlier_state, claim,
          fmt::format("It has {} of the {} that it asked for: {}.", claim.capacity().str(),
                      claim.requested_size().str(), storage::driver_condition(claim)),
          storage::remedy_for_growth(claim));
    } else if (!claim.is_bound()) {
      add("claim-cannot-bind", Cause::will_not_start, claim,
          fmt::format("It is {}, and has no volume.", claim.text("status.phase")), describe);
    }
  }

  void look_at_pods(const kube::Objects& workloads) {
    std::map<std::string, kube::Objects> waiting;  // by the PVC that they wait for
    for (const auto& pod : m_cluster.list(kube::kinds::pod, m_installation.ns)) {
      if (pod.text("status.phase") != "Pending" || !is_own_pod(pod, workloads)) continue;
      for (const auto& name : missing_claims(m_cluster, pod)) waiting[name].push_back(pod);
    }
    for (const auto& [name, pods] : waiting) {
      const auto others = pods.size() == 1 ? "" : fmt::format(" In all, {} pods wait for it.", pods.size());
      add("claim-missing", Cause::will_not_start, pods.front(),
          fmt::format("It waits for PVC {}, which does not exist.{}", name, others),
          "Create the PVC. For a chart, helm milvus upgrade --install does so first.");
    }
  }

  void look_at_journals() {
    for (const auto& config_map : m_cluster.list(storage::journal_kind, m_installation.ns)) {
      const auto set = storage::Journal::parse(config_map).replacement;
      if (!(set.name() + "-").starts_with(m_installation.name + "-") &&
          milvus::instance_of(set) != m_installation.name)
        continue;
      auto remedy = fmt::format("helm milvus recover {} {}", set.name(), util::helm_flags(set.ns()));
      const auto live = m_cluster.find(set.key());
      if (live && kube::is_stateful_set(set) && live->uid() != config_map.text("data.uid") &&
          kube::StatefulSet(*live).replicas() < set.replicas()) {
        remedy = fmt::format(
            "It had {0} replicas before. Unless fewer are meant, run kubectl scale statefulset {1} {2} "
            "--replicas {0}, and then {3}",
            set.replicas(), set.name(), util::kubectl_flags(set.ns()), remedy);
      }
      add("storage-resize", Cause::needs_storage_steps, set,
          "A change of its storage is under way, or was interrupted.", remedy);
    }
  }

  void look_at_restart(const kube::Object& workload) {
    if (storage::is_held(workload)) {
      add("workload-recreate", Cause::needs_storage_steps, workload,
          "It was replaced by --recreate, and is held: that is under way, or was interrupted.",
          fmt::format("If no command is running: helm milvus recover {} {}", workload.name(),
                      util::helm_flags(workload.ns())));
    }
    const auto claims = kube::mounted_claims(workload);
    if (!storage::is_in_mid_restart(workload) || claims.empty()) return;
    add("storage-resize", Cause::needs_storage_steps, workload,
        "It is scaled to 0 for a restart that is under way, or was interrupted.",
        fmt::format("helm milvus recover pvc/{} {}", claims.front(), util::helm_flags(workload.ns())));
  }

  void look_at_moves() {
    const auto& claims = m_installation.claims.value_or_empty();
    for (const auto& journal : m_cluster.list(storage::move_kind, m_installation.ns)) {
      auto notice = storage::MoveNotice::of(journal);
      if (m_installation.instances.contains(notice.release) ||
          std::ranges::count(m_installation.workloads, notice.subject.key(), &kube::Object::key) > 0 ||
          std::ranges::count(claims, notice.subject.key(), &kube::Object::key) > 0)
        add("move-in-progress", Cause::move_in_progress, notice.subject, std::move(notice.message),
            std::move(notice.remedy));
    }
  }

  void look_at_deletion(const kube::Object& object) {
    const auto is_this = [&](const checks::Finding& each) {
      return each.cause == Cause::invalid_update && each.object.key() == object.key();
    };
    if (!object.is_terminating() || is_part_of_a_move(object) || std::ranges::any_of(found, is_this)) return;
    auto stuck = milvus::explain_terminating(m_cluster, object);
    add("stuck-deleting", Cause::invalid_update, object, std::move(stuck.message), std::move(stuck.remedy));
    for (const auto& referrer : milvus::referrers_of(m_cluster, object)) look_at_deletion(referrer);
  }

  void look_at_references(const kube::Object& resource) {
    for (const auto& key : milvus::references_of(resource)) {
      if (const auto target = m_cluster.find(key)) look_at_deletion(*target);
    }
  }

  // Whether it is a workload or a pod that a move in progress may be holding down.
  bool waits_for_a_move(const kube::Object& object) const {
    return std::ranges::any_of(found, [&](const checks::Finding& each) {
      return each.cause == Cause::move_in_progress &&
             (each.is_about(object) || object.has_owner("name", each.object.name()) ||
              std::ranges::count(kube::mounted_claims(object), each.object.name()) > 0);
    });
  }

 private:
  bool is_part_of_a_move(const kube::Object& object) const {
    return (storage::is_held_by_move(object) || !object.label(storage::move_helper_label).empty()) &&
           std::ranges::count(found, Cause::move_in_progress, &checks::Finding::cause) > 0;
  }

  bool is_own_pod(const kube::Object& pod, const kube::Objects& workloads) const {
    return m_installation.includes(pod) ||
           (milvus::instance_of(pod).empty() && pod.name().starts_with(m_installation.name + "-")) ||
           std::ranges::any_of(workloads, [&](const kube::Object& each) { return selects_pod(each, pod); });
  }

  void add(const char* id, Cause cause, const kube::Object& object, std::string message, std::string remedy) {
    found.push_back({id, checks::Severity::blocker, cause, object, std::move(message), std::move(remedy)});
  }

  const kube::Snapshot& m_cluster;
  milvus::Installation& m_installation;
};

// Runs preflight's checks on the installation's custom resources as they are now, or on a new Milvus resource
// if there is none.
std::vector<checks::Finding> resource_problems(const kube::Snapshot& cluster,
                                               milvus::Installation& installation) {
  auto objects = installation.resources;
  const auto new_milvus =
      kube::Object::named("milvus.io/v1beta1", "Milvus", installation.ns, installation.name);
  if ((installation.is_empty() || installation.is_deleted()) && cluster.find_resource(new_milvus))
    objects.push_back(new_milvus);
  const checks::Change change(
      {.cluster = cluster, .ns = installation.ns, .helm = {.server_side = true}, .next = {objects}});
  auto report = checks::run_checks(change, {.only = {"operator-storage-change", "webhook-unavailable"}});
  if (!installation.resources.empty()) {
    for (const auto& each : report.not_checked) installation.unread.insert(each.reason);
  }
  return std::move(report.findings);
}

}  // namespace

std::vector<checks::Finding> find_problems(const kube::Snapshot& cluster,
                                           milvus::Installation& installation) {
  ProblemFinder finder(cluster, installation);
  installation.attempt([&] { finder.found = resource_problems(cluster, installation); });
  installation.attempt([&] { finder.look_at_moves(); });
  for (const auto& release : installation.releases) finder.look_at_release(release);
  for (const auto& claim : installation.claims.value_or_empty()) finder.look_at_claim(kube::Claim(claim));
  const auto workloads = all_workloads(cluster, installation);
  for (const auto& workload : workloads) finder.look_at_restart(workload);
  installation.attempt([&] { finder.look_at_pods(workloads); });
  for (auto& problem : workload_problems(cluster, installation, workloads)) {
    if (!finder.waits_for_a_move(problem.object)) finder.found.push_back(std::move(problem));
  }
  installation.attempt([&] { finder.look_at_journals(); });
  for (const auto& objects : {installation.resources, installation.definitions, installation.workloads,
                              installation.claims.value_or_empty()}) {
    for (const auto& object : objects) {
      installation.attempt([&] {
        finder.look_at_deletion(object);
        finder.look_at_references(object);
      });
    }
  }
  return std::move(finder.found);
}

}  // namespace status
