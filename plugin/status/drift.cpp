#include "plugin/status/drift.hpp"

#include <algorithm>

#include "lib/gitops/appliers.hpp"
#include "lib/helm/release.hpp"
#include "lib/util/text.hpp"

// A release that has failed may be applied in part, so only the objects that its deployed revision has too
// must exist. What an unfinished operation of the plugin has changed is left to that operation's problem.
namespace status {
namespace {

using checks::Severity;

constexpr const char* drift_subject = "drift from the stored release";

class DriftFinder {
 public:
  DriftFinder(const Inspection& inspection, kube::Object release)
      : m_inspection(inspection), m_cluster(inspection.cluster), m_release(std::move(release)) {}

  void run() {
    const auto contents = milvus::last_contents_of(m_cluster, m_release);
    auto manifests = helm::outline_of(contents, "last", m_cluster).objects;
    const bool has_failed = m_release.text("status") == "failed";
    if (has_failed) {
      const auto deployed = helm::outline_of(contents, "deployed", m_cluster).objects;
      std::erase_if(manifests, [&](const kube::Object& each) {
        return std::ranges::count(deployed, each.key(), &kube::Object::key) == 0;
      });
    }
    const bool is_at_work =
        has_problem(checks::Cause::needs_storage_steps) || has_problem(checks::Cause::move_in_progress);
    kube::Objects gone;
    kube::Objects unserved;
    for (const auto& manifest : manifests) {
      const bool is_whole = kube::is_replaceable(manifest) || kube::is_claim(manifest);
      if (manifest.name().empty() || kube::is_job(manifest) || kube::is_pod(manifest) || is_in_work(manifest))
        continue;
      m_inspection.attempt(drift_subject, [&] {
        if (!m_cluster.find_resource(manifest)) return unserved.push_back(manifest);
        const auto live = is_whole ? m_cluster.find(manifest.key()) : std::nullopt;
        if (is_whole ? !live : !m_cluster.exists(manifest.key())) gone.push_back(manifest);
        if (live && !has_failed && !is_at_work) compare(manifest, *live);
      });
    }
    report_gone(gone, has_failed);
    report_unserved(unserved);
  }

 private:
  bool has_problem(checks::Cause cause) const {
    return std::ranges::count(m_inspection.entry.problems, cause, &checks::Finding::cause) > 0;
  }

  // A replacement deletes its workload for a moment, and a move its PVCs.
  bool is_in_work(const kube::Object& manifest) const {
    return std::ranges::any_of(m_inspection.entry.problems, [&](const checks::Finding& each) {
      return (each.cause == checks::Cause::needs_storage_steps && each.is_about(manifest)) ||
             (each.cause == checks::Cause::move_in_progress &&
              (each.is_about(manifest) || kube::is_claim(manifest)));
    });
  }

  void add(const char* id, Severity severity, plan::Problem problem) const {
    m_inspection.entry.problems.push_back(finding_of(id, severity, std::move(problem)));
  }

  void compare(const kube::Object& manifest, const kube::Object& live) const {
    if (kube::is_claim(manifest)) return compare_volume(live, kube::Claim(manifest), kube::Claim(live));
    for (const auto& stored : kube::Workload(manifest).templates()) {
      if (const auto own = kube::Workload(live).find_template(stored.name()))
        compare_volume(live, stored, *own);
    }
    if (!manifest.at("spec.replicas").is_null() && kube::wanted_pods(manifest) != kube::wanted_pods(live))
      report_replicas(live, kube::wanted_pods(manifest));
  }

  void compare_volume(const kube::Object& owner, const kube::Claim& stored, const kube::Claim& live) const {
    const auto report = [&](bool is_size, const std::string& now, const std::string& declared) {
      const auto subject = kube::is_claim(owner) ? "It" : "Its volumeClaimTemplate " + live.name();
      const auto source = m_inspection.query.source_of(owner, live.name(), is_size);
      add("release-drift", Severity::warning,
          {owner,
           fmt::format(
               "{} has {}{}, and release {} has {}. The next upgrade would fail on that, or take it back.",
               subject, is_size ? "" : "the StorageClass ", now, m_release.name(), declared),
           fmt::format("Set {} to {}, and upgrade.", source.value_or("it in the release's values"), now)});
    };
    if (stored.requested_size() != live.requested_size())
      report(true, live.requested_size().str(), stored.requested_size().str());
    // A PVC that names no StorageClass has been given the default one.
    const auto name_of = [](const kube::Claim& each) {
      return each.storage_class() == "" ? "\"\"" : each.storage_class().value_or("the default");
    };
    if (stored.storage_class() != live.storage_class() && (stored.storage_class() || !kube::is_claim(owner)))
      report(false, name_of(live), name_of(stored));
  }

  bool has_autoscaler(const kube::Object& live) const {
    return std::ranges::any_of(m_cluster.list({"autoscaling", "HorizontalPodAutoscaler"}, live.ns()),
                               [&](const kube::Object& each) {
                                 return each.text("spec.scaleTargetRef.kind") == live.kind() &&
                                        each.text("spec.scaleTargetRef.name") == live.name();
                               });
  }

  void report_replicas(const kube::Object& live, std::int64_t stored) const {
    const auto now = kube::wanted_pods(live);
    // With an autoscaler the difference is the normal state.
    if (has_autoscaler(live)) {
      m_inspection.entry.risks.push_back(finding_of(
          "autoscaling", Severity::warning,
          {live,
           fmt::format("Each upgrade fights the autoscaler of {}.\nIt has {}, and release {} has {}.",
                       live.name(), util::counted(static_cast<std::size_t>(now), "replica"), m_release.name(),
                       stored),
           "Leave replicas out of its manifest."}));
      return;
    }
    // Scaling down is not advised, since it may cost data.
    util::Message remedy = fmt::format("To keep {}, put that into the release's values, and upgrade.", now);
    if (now < stored) {
      remedy +=
          util::message("\nOtherwise run {}", util::Command("kubectl scale {} {} --replicas {}",
                                                            util::lowercase(live.kind()), live.name(), stored)
                                                  .in(live.ns()));
    }
    add("release-drift", Severity::warning,
        {live,
         fmt::format(
             "It has {}, and release {} has {}. The next upgrade would fail on that, or take it back.",
             util::counted(static_cast<std::size_t>(now), "replica"), m_release.name(), stored),
         remedy});
  }

  util::Message advice_to_apply_again() const {
    for (const auto& each : m_inspection.installation.workloads) {
      if (const auto applier = gitops::applier_of(each); applier.tool == gitops::Tool::flux_helm_release) {
        return util::message(
            "Have Flux apply the release again: {}",
            util::Command("flux reconcile helmrelease {} --force", applier.name).in(applier.ns));
      }
    }
    const auto revision = util::integer(m_release.at("revision"));
    if (!m_inspection.query.blockers_of_rollback(m_release, revision, false).empty())
      return "Upgrade the release.";
    return util::message(
        "Upgrade the release, or apply its present revision again: {}",
        util::Command("helm milvus rollback {} {}", m_release.name(), revision).in(m_release.ns()));
  }

  void report_gone(kube::Objects gone, bool has_failed) const {
    const auto lead =
        fmt::format("Revision {} of release {} has", m_release.text("revision"), m_release.name());
    for (const auto& each : gone) {
      if (!kube::is_claim(each)) continue;
      add("object-missing", Severity::blocker,
          {each, lead + " it, and it does not exist. The next upgrade would create it empty.",
           util::message(
               "First bind its old PersistentVolume to a new PVC of this name, or restore a backup. If that "
               "volume is still there, it is Released in {}",
               util::Command("kubectl get pv"))});
    }
    const bool lacks_claim = std::erase_if(gone, kube::is_claim) > 0;
    if (gone.empty()) return;
    const auto remedy = lacks_claim  ? "Get the missing PVC back first, and then upgrade the release."
                        : has_failed ? "The next upgrade or rollback creates it again."
                                     : advice_to_apply_again();
    if (gone.size() > 3) {
      return add("object-missing", Severity::blocker,
                 {m_release,
                  fmt::format("{} {} objects that do not exist: {}.", lead, gone.size(),
                              util::listed(kube::titles_of(gone), gone.size())),
                  remedy});
    }
    for (const auto& each : gone)
      add("object-missing", Severity::blocker, {each, lead + " it, and it does not exist.", remedy});
  }

  void report_unserved(const kube::Objects& unserved) const {
    if (unserved.empty()) return;
    std::set<std::string> kinds;
    for (const auto& each : unserved) kinds.insert(each.api_version() + " " + each.kind());
    m_inspection.entry.risks.push_back(
        finding_of("api-not-served", Severity::warning,
                   {m_release,
                    fmt::format("Helm cannot upgrade {}, since the cluster lacks {}.", m_release.name(),
                                util::listed({kinds.begin(), kinds.end()})),
                    "Install a missing CRD again. For an API that Kubernetes has removed, use the Helm "
                    "plugin mapkubeapis."}));
  }

  const Inspection& m_inspection;
  const kube::Snapshot& m_cluster;
  kube::Object m_release;
};

}  // namespace

void inspect_drift(const Inspection& inspection) {
  for (const auto& release : inspection.installation.releases) {
    if (util::holds({"deployed", "failed"}, release.text("status")))
      inspection.attempt(drift_subject, [&] { DriftFinder(inspection, release).run(); });
  }
}

}  // namespace status
