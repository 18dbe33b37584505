#include "checks/problems.hpp"

#include <algorithm>

#include "checks/catalogue.hpp"
#include "checks/operators.hpp"
#include "kube/text.hpp"
#include "storage/capacity.hpp"
#include "storage/journal.hpp"

namespace checks {
namespace {

class ProblemFinder {
 public:
  ProblemFinder(const Snapshot& cluster, Installation& installation)
      : m_cluster(cluster), m_installation(installation) {}

  std::vector<Finding> found;

  void look_at_release(const kube::Object& release) {
    const auto status = release.text("status");
    const auto where = fmt::format("{} -n {}", release.name(), release.ns());
    const auto is_its_set = [&](const kube::Object& each) {
      return kube::is_stateful_set(each) && instance_of(each) == release.name();
    };
    if (status.starts_with("pending-")) {
      add("release-pending", release, fmt::format("Revision {} is {}.", release.text("revision"), status),
          "If nothing is running: helm milvus recover " + where);
    } else if (status == "failed" && release.name() == m_installation.name + "-etcd" &&
               std::ranges::none_of(m_installation.workloads, is_its_set)) {
      add("release-never-deployed", release,
          "It failed before its StatefulSet existed. On every retry milvus-operator tries to resize that "
          "StatefulSet, finds none, and stops.",
          fmt::format("See why it failed with helm status {0}. Then run helm uninstall {0}, and the operator "
                      "installs it anew.",
                      where));
    } else if (status == "failed") {
      const auto good = kube::integer(release.at("lastGood"));
      add("release-failed", release,
          fmt::format("Revision {} failed, and may be applied in part.", release.text("revision")),
          fmt::format("See why with helm status {}. Then upgrade again{}", where,
                      good == 0 ? "."
                                : fmt::format(", or run helm milvus rollback {} {} -n {}", release.name(),
                                              good, release.ns())));
    }
  }

  void look_at_claim(const kube::Claim& claim) {
    const auto describe = fmt::format("See kubectl describe pvc {} -n {}", claim.name(), claim.ns());
    if (storage::is_growing(claim)) {
      add("claim-behind-template", claim,
          fmt::format("It has {} of the {} that it asked for: {}.", claim.capacity().str(),
                      claim.requested_size().str(), storage::driver_condition(claim)),
          describe);
    } else if (!claim.is_bound()) {
      add("claim-cannot-bind", claim, fmt::format("It is {}, and has no volume.", claim.text("status.phase")),
          describe);
    }
  }

  void look_at_pods() {
    for (const auto& pod : m_cluster.list(kinds::pod, m_installation.ns)) {
      const bool belongs =
          instance_of(pod) == m_installation.name || pod.name().starts_with(m_installation.name + "-");
      if (!belongs || pod.text("status.phase") != "Pending") continue;
      for (const auto& name : kube::mounted_claims(pod)) {
        if (m_cluster.find(kinds::claim, pod.ns(), name)) continue;
        add("claim-missing", pod, fmt::format("It waits for claim {}, which does not exist.", name),
            "Create the claim. For a chart, helm milvus upgrade --install does so first.");
      }
    }
  }

  void look_at_journals() {
    for (const auto& config_map : m_cluster.list(kinds::journal, m_installation.ns)) {
      const auto set = storage::Journal::parse(config_map).replacement;
      if (!(set.name() + "-").starts_with(m_installation.name + "-") &&
          instance_of(set) != m_installation.name)
        continue;
      auto remedy = fmt::format("helm milvus recover {} -n {}", set.name(), set.ns());
      const auto live = m_cluster.find(set.key());
      if (live && live->uid() != config_map.text("data.uid") &&
          kube::StatefulSet(*live).replicas() < set.replicas()) {
        remedy = fmt::format(
            "It had {0} replicas before. Unless fewer are meant, run kubectl scale statefulset {1} -n {2} "
            "--replicas {0}, and then {3}",
            set.replicas(), set.name(), set.ns(), remedy);
      }
      add("storage-resize", set, "A change of its storage is under way, or was interrupted.", remedy);
    }
  }

  void look_at_deletion(const kube::Object& object) {
    const auto is_this = [&](const Finding& each) {
      return each.check == "stuck-deleting" && each.object.key() == object.key();
    };
    if (!object.is_terminating() || std::ranges::any_of(found, is_this)) return;
    auto stuck = explain_terminating(m_cluster, object);
    add("stuck-deleting", object, std::move(stuck.message), std::move(stuck.remedy));
    for (const auto& referrer : referrers_of(m_cluster, object)) look_at_deletion(referrer);
  }

  void look_at_references(const kube::Object& resource) {
    for (const auto& key : references_of(resource)) {
      if (const auto target = m_cluster.find(key)) look_at_deletion(*target);
    }
  }

 private:
  void add(const char* id, const kube::Object& object, std::string message, std::string remedy) {
    found.push_back({id, Severity::blocker, object, std::move(message), std::move(remedy)});
  }

  const Snapshot& m_cluster;
  Installation& m_installation;
};

// What preflight would say of applying its resources as they are; or of a new Milvus, if there is none.
std::vector<Finding> resource_problems(const std::shared_ptr<Reader>& reader, const Snapshot& cluster,
                                       const Installation& installation) {
  Change change(reader);
  change.ns = installation.ns;
  change.operation = Operation::apply;
  change.flags.server_side = true;
  change.next.objects = installation.resources;
  const auto new_milvus =
      kube::Object::named("milvus.io/v1beta1", "Milvus", installation.ns, installation.name);
  if ((installation.is_empty() || installation.is_deleted()) && cluster.find_resource(new_milvus))
    change.next.objects.push_back(new_milvus);
  return run_checks(change, {.only = {"operator-storage-change", "webhook-unavailable"}}).findings;
}

}  // namespace

std::vector<Finding> find_problems(const std::shared_ptr<Reader>& reader, const Snapshot& cluster,
                                   Installation& installation) {
  ProblemFinder finder(cluster, installation);
  installation.attempt([&] { finder.found = resource_problems(reader, cluster, installation); });
  for (const auto& release : installation.releases) finder.look_at_release(release);
  for (const auto& claim : installation.claims) finder.look_at_claim(kube::Claim(claim));
  installation.attempt([&] { finder.look_at_pods(); });
  installation.attempt([&] { finder.look_at_journals(); });
  for (const auto* objects :
       {&installation.resources, &installation.definitions, &installation.workloads, &installation.claims}) {
    for (const auto& object : *objects) {
      installation.attempt([&] {
        finder.look_at_deletion(object);
        finder.look_at_references(object);
      });
    }
  }
  return std::move(finder.found);
}

}  // namespace checks
