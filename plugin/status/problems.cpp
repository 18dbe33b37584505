#include "plugin/status/problems.hpp"

#include <algorithm>

#include "checks/engine/catalogue.hpp"
#include "checks/engine/engine.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/operations/grow/growth.hpp"
#include "lib/operations/move/binding.hpp"
#include "lib/operations/pending/pending.hpp"
#include "lib/util/text.hpp"
#include "plugin/status/pod_faults.hpp"
#include "plugin/status/workload_problems.hpp"
#include "plugin/status/workloads.hpp"

// Collects the problems that `status` reports for one installation: interrupted operations, failed or pending
// releases, unbound or growing PVCs, unready workloads, and objects that are stuck in deletion. Symptoms of a
// move in progress are left out, since the move itself is reported.
namespace status {
namespace {

using checks::Cause;

class ProblemFinder {
 public:
  ProblemFinder(const kube::Snapshot& cluster, milvus::Installation& installation, const Query& query)
      : m_cluster(cluster), m_installation(installation), m_query(query) {}

  std::vector<checks::Finding> found;

  void look_at_release(const kube::Object& release) {
    const auto status = release.text("status");
    const auto helm = [&](const char* verb) {
      return util::Command("helm {} {}", verb, release.name()).in(release.ns());
    };
    const auto is_its_set = [&](const kube::Object& each) {
      return kube::is_stateful_set(each) && milvus::instance_of(each) == release.name();
    };
    if (status.starts_with("pending-")) {
      add("release-pending", Cause::operation_pending, release,
          fmt::format("Revision {} is {}.", release.text("revision"), status),
          util::message("If nothing is running: {}",
                        operations::recover_command(release.name(), release.ns())));
    } else if (status == "failed" && release.name() == m_installation.name + "-etcd" &&
               std::ranges::none_of(m_installation.workloads, is_its_set)) {
      add("release-never-deployed", Cause::earlier_state, release,
          "It failed before its StatefulSet existed. On every retry milvus-operator tries to resize that "
          "StatefulSet, finds none, and stops.",
          util::message("See why it failed with {}. Then run {}, and the operator installs it anew.",
                        helm("status"), helm("uninstall")));
    } else if (status == "failed") {
      const auto good = util::integer(release.at("lastGood"));
      add("release-failed", Cause::earlier_state, release,
          fmt::format("Revision {} failed, and may be applied in part.", release.text("revision")),
          util::message("See why with {}\nThen upgrade again{}", helm("status"), way_back(release, good)));
    }
  }

  void look_at_claim(const kube::Claim& claim) {
    if (is_part_of_a_move(claim)) return;
    if (plan::is_growing(claim)) {
      add("claim-behind-template", Cause::earlier_state, claim,
          fmt::format("It has {} of the {} that it asked for: {}.", claim.capacity().str(),
                      claim.requested_size().str(), operations::driver_condition(claim)),
          operations::remedy_for_growth(claim));
    } else if (!claim.is_bound()) {
      add("claim-cannot-bind", Cause::will_not_start, claim,
          fmt::format("It is {}, and has no volume.", claim.text("status.phase")),
          util::message("See {}", kube::describe_command(claim)));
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

  void look_at_pending_operations(kube::Objects objects) {
    std::ranges::copy(m_installation.claims.value_or_empty(), std::back_inserter(objects));
    const operations::Owner owner(m_installation.ns, m_installation.name, objects);
    const auto pending = operations::pending_in(m_cluster, m_installation.ns, owner.keys());
    if (pending.unread) m_installation.unread.insert(pending.unread->what());
    for (const auto& each : pending.operations) {
      if (each.unreadable) throw util::Error(*each.unreadable);
      // An installation may have several releases, or none, and the workload of an operation may be absent.
      const bool is_by_name = each.release.empty() && milvus::instance_of(each.object).empty() &&
                              !m_cluster.find_if_readable(each.object.key()) &&
                              is_named_after_it(each.object);
      if (!owner.owns(each) && !m_installation.instances.contains(each.release) &&
          milvus::instance_of(each.object) != m_installation.name && !is_by_name)
        continue;
      add(each.check, each.moves_volumes ? Cause::move_in_progress : Cause::needs_storage_steps, each);
      if (each.stages && each.stages->failure.empty()) found.back().severity = checks::Severity::warning;
      if (!each.stages || each.stages->good_revision == 0) continue;
      if (const auto why = why_no_rollback(each.object, each.stages->good_revision, each.stages->recreates);
          !why.empty())
        found.back().remedy = operations::remedy_to_go_on(each.release, each.object.ns()) + "\n" + why;
    }
  }

  void look_at_deletion(const kube::Object& object) {
    const auto is_this = [&](const checks::Finding& each) {
      return each.cause == Cause::invalid_update && each.object.key() == object.key();
    };
    if (!object.is_terminating() || is_part_of_a_move(object) || std::ranges::any_of(found, is_this)) return;
    add("stuck-deleting", Cause::invalid_update, milvus::explain_terminating(m_cluster, object));
    for (const auto& referrer : milvus::referrers_of(m_cluster, object)) look_at_deletion(referrer);
  }

  void look_at_references(const kube::Object& resource) {
    for (const auto& key : milvus::references_of(resource)) {
      if (const auto target = m_cluster.find(key)) look_at_deletion(*target);
    }
  }

  // Whether the object is a workload or a pod that may be down because of a move in progress.
  bool waits_for_a_move(const kube::Object& object) const {
    return std::ranges::any_of(found, [&](const checks::Finding& each) {
      return each.cause == Cause::move_in_progress &&
             (each.is_about(object) || object.has_owner("name", each.object.name()) ||
              std::ranges::count(kube::mounted_claims(object), each.object.name()) > 0);
    });
  }

 private:
  // Returns a sentence on why the plugin would block this rollback, or "".
  std::string why_no_rollback(const kube::Object& release, std::int64_t revision,
                              bool recreates = false) const {
    const auto ids = m_query.blockers_of_rollback(release, revision, recreates);
    if (ids.empty()) return "";
    return fmt::format("A rollback to revision {} would be blocked by {}.", revision, util::listed(ids));
  }

  // Returns the end of a sentence that advises an upgrade.
  util::Message way_back(const kube::Object& release, std::int64_t revision) const {
    if (revision == 0) return ".";
    if (const auto why = why_no_rollback(release, revision); !why.empty()) return ". " + why;
    return util::message(
        ", or run {}",
        util::Command("helm milvus rollback {} {}", release.name(), revision).in(release.ns()));
  }

  // Whether the object's name begins with the installation's, and with no longer name of another.
  bool is_named_after_it(const kube::Object& object) const {
    const auto begins_it = [&](const std::string& name) {
      return (object.name() + "-").starts_with(name + "-");
    };
    if (!begins_it(m_installation.name)) return false;
    std::set<std::string> unread;
    const auto names = kube::Known<std::set<std::string>>::from(
        [&] { return milvus::installation_names(m_cluster, m_installation.ns, unread); });
    return std::ranges::none_of(names.value_or_empty(), [&](const std::string& other) {
      // An object that belongs to nothing is an installation by its own name.
      return other.size() > m_installation.name.size() && other != object.name() && begins_it(other) &&
             !m_installation.instances.contains(other);
    });
  }

  bool is_part_of_a_move(const kube::Object& object) const {
    return (operations::has_move_finalizer(object) || !object.label(plan::move_helper_label).empty()) &&
           std::ranges::count(found, Cause::move_in_progress, &checks::Finding::cause) > 0;
  }

  bool is_own_pod(const kube::Object& pod, const kube::Objects& workloads) const {
    return m_installation.includes(pod) || (milvus::instance_of(pod).empty() && is_named_after_it(pod)) ||
           std::ranges::any_of(workloads, [&](const kube::Object& each) { return selects_pod(each, pod); });
  }

  void add(const char* id, Cause cause, const plan::Problem& problem) {
    found.push_back({problem, checks::find_check(id).id, checks::Severity::blocker, cause});
  }

  void add(const char* id, Cause cause, const kube::Object& object, std::string message,
           plan::Remedy remedy) {
    add(id, cause, {object, std::move(message), std::move(remedy)});
  }

  const kube::Snapshot& m_cluster;
  milvus::Installation& m_installation;
  const Query& m_query;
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
  auto report = checks::run_checks(change, {.places = checks::Places::status});
  if (!installation.resources.empty()) {
    for (const auto& each : report.not_checked) installation.unread.insert(each.reason);
  }
  return std::move(report.findings);
}

}  // namespace

std::vector<checks::Finding> find_problems(const kube::Snapshot& cluster, milvus::Installation& installation,
                                           const Query& query) {
  ProblemFinder finder(cluster, installation, query);
  installation.attempt([&] { finder.found = resource_problems(cluster, installation); });
  const auto workloads = all_workloads(cluster, installation);
  finder.look_at_pending_operations(workloads);
  for (const auto& release : installation.releases) finder.look_at_release(release);
  for (const auto& claim : installation.claims.value_or_empty()) finder.look_at_claim(kube::Claim(claim));

  installation.attempt([&] { finder.look_at_pods(workloads); });
  for (auto& problem : workload_problems(cluster, installation, workloads)) {
    if (!finder.waits_for_a_move(problem.object)) finder.found.push_back(std::move(problem));
  }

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
