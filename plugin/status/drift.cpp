#include "plugin/status/drift.hpp"

#include <algorithm>

#include "lib/gitops/appliers.hpp"
#include "lib/helm/release.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/plan/claims.hpp"
#include "lib/util/text.hpp"

// A release that has failed may be applied in part, so only the objects that its deployed revision has too
// must exist. What an unfinished operation of the plugin has changed is left to that operation's problem.
namespace status {
namespace {

using checks::Severity;

constexpr const char* drift_subject = "drift from the stored release";
constexpr const char* first_the_claim = "Get the missing PVC back before any upgrade or rollback.";

// Returns the PVCs of a StatefulSet's manifest that do not exist.
kube::Objects absent_claims_of(const kube::Snapshot& cluster, const kube::StatefulSet& set) {
  kube::Objects absent;
  for (const auto& each : set.templates()) {
    for (std::int64_t n = 0; n < plan::replicas_within_limit(set); ++n) {
      const auto claim = set.claim_for(each, set.first_ordinal() + n);
      if (!cluster.find(claim.key())) absent.push_back(claim);
    }
  }
  return absent;
}

class DriftFinder {
 public:
  DriftFinder(const Inspection& inspection, kube::Object release)
      : m_inspection(inspection),
        m_cluster(inspection.cluster),
        m_release(std::move(release)),
        m_contents(milvus::last_contents_of(m_cluster, m_release)),
        m_has_failed(m_release.text("status") == "failed") {}

  void run() {
    const auto deployed = helm::outline_of(m_contents, "deployed", m_cluster).objects;
    const bool is_at_work = std::ranges::any_of(m_inspection.entry.problems, is_operation);
    kube::Objects gone;
    kube::Objects unserved;
    for (const auto& manifest : helm::outline_of(m_contents, "last", m_cluster).objects) {
      const auto earlier = std::ranges::find(deployed, manifest.key(), &kube::Object::key);
      if (manifest.name().empty() || kube::is_job(manifest) || kube::is_pod(manifest) ||
          is_in_work(manifest) || (m_has_failed && earlier == deployed.end()))
        continue;
      m_inspection.attempt(drift_subject, [&] {
        if (!m_cluster.find_resource(manifest)) return unserved.push_back(manifest);
        const bool is_whole = kube::is_replaceable(manifest) || kube::is_claim(manifest);
        const auto live = is_whole ? m_cluster.find(manifest.key()) : std::nullopt;
        if (live && !is_at_work) compare(*live, manifest, m_has_failed ? *earlier : manifest);
        if (is_whole ? live.has_value() : m_cluster.exists(manifest.key())) return;
        gone.push_back(manifest);
        if (const auto set = kube::as_stateful_set(manifest))
          std::ranges::move(absent_claims_of(m_cluster, *set), std::back_inserter(gone));
      });
    }
    report_gone(gone);
    report_unserved(unserved);
  }

 private:
  static bool is_operation(const checks::Finding& problem) {
    return problem.cause == checks::Cause::needs_storage_steps ||
           problem.cause == checks::Cause::move_in_progress;
  }

  // A replacement deletes its workload for a moment, and a move its PVCs.
  bool is_in_work(const kube::Object& manifest) const {
    return std::ranges::any_of(m_inspection.entry.problems, [&](const checks::Finding& each) {
      return (is_operation(each) && each.is_about(manifest)) ||
             (each.cause == checks::Cause::move_in_progress && kube::is_claim(manifest));
    });
  }

  void add(const char* id, Severity severity, plan::Problem problem) const {
    m_inspection.entry.problems.push_back(finding_of(id, severity, std::move(problem)));
  }

  // Returns the HelmRelease from which Flux makes this release, if there is one.
  std::optional<gitops::Applier> flux() const {
    for (const auto& each : m_inspection.installation.workloads) {
      if (auto applier = gitops::applier_of(each); applier.tool == gitops::Tool::flux_helm_release)
        return applier;
    }
    return std::nullopt;
  }

  // Without a version, Helm would upgrade the chart too.
  std::string upgrade_in_words() const {
    if (flux() || !m_inspection.installation.resources.empty()) return "have the release upgraded";
    return fmt::format("run helm milvus upgrade with --version {}", m_contents.text("chart.version"));
  }

  // Only what differs from both manifests has drifted. They are the same unless the last revision has failed.
  void compare(const kube::Object& live, const kube::Object& last, const kube::Object& deployed) const {
    if (kube::is_claim(live))
      return compare_volume(live, kube::Claim(live), kube::Claim(last), kube::Claim(deployed));
    for (const auto& own : kube::Workload(live).templates()) {
      const auto stored = kube::Workload(last).find_template(own.name());
      if (stored)
        compare_volume(live, own, *stored,
                       kube::Workload(deployed).find_template(own.name()).value_or(*stored));
    }
    const auto differs = [&](const kube::Object& each) {
      return !each.at("spec.replicas").is_null() && kube::wanted_pods(each) != kube::wanted_pods(live);
    };
    if (differs(last) && differs(deployed)) report_replicas(kube::Workload(live), kube::wanted_pods(last));
  }

  void compare_volume(const kube::Object& owner, const kube::Claim& live, const kube::Claim& last,
                      const kube::Claim& deployed) const {
    const auto report = [&](bool is_size, const std::string& now, const std::string& declared) {
      const auto subject = kube::is_claim(owner) ? "It" : "Its volumeClaimTemplate " + live.name();
      const auto source = m_inspection.query.source_of(owner, live.name(), is_size);
      add("release-drift", Severity::warning,
          {owner,
           fmt::format(
               "{} has {}{}, and release {} has {}. The next upgrade would fail on that, or take it back.",
               subject, is_size ? "" : "the StorageClass ", now, m_release.name(), declared),
           fmt::format("Set {} to {}, and {}.", source.value_or("it in the release's values"), now,
                       upgrade_in_words())});
    };
    if (live.requested_size() != last.requested_size() && live.requested_size() != deployed.requested_size())
      report(true, live.requested_size().str(), last.requested_size().str());
    // A PVC that names no StorageClass has been given the default one.
    const auto differs = [&](const kube::Claim& each) {
      return each.storage_class() != live.storage_class() && (each.storage_class() || !kube::is_claim(owner));
    };
    const auto name_of = [](const kube::Claim& each) {
      return each.storage_class() == "" ? "\"\"" : each.storage_class().value_or("the default");
    };
    if (differs(last) && differs(deployed)) report(false, name_of(live), name_of(last));
  }

  bool has_autoscaler(const kube::Object& live) const {
    return std::ranges::any_of(m_cluster.list({"autoscaling", "HorizontalPodAutoscaler"}, live.ns()),
                               [&](const kube::Object& each) {
                                 return each.text("spec.scaleTargetRef.kind") == live.kind() &&
                                        each.text("spec.scaleTargetRef.name") == live.name();
                               });
  }

  void report_replicas(const kube::Workload& live, std::int64_t stored) const {
    const auto now = live.replicas();
    const auto lead =
        fmt::format("It has {}, and release {} has {}.",
                    util::counted(static_cast<std::size_t>(now), "replica"), m_release.name(), stored);
    // With an autoscaler the difference is the normal state.
    if (has_autoscaler(live)) {
      m_inspection.entry.risks.push_back(
          finding_of("autoscaling", Severity::warning,
                     {live, fmt::format("Each upgrade fights the autoscaler of {}.\n{}", live.name(), lead),
                      "Leave replicas out of its manifest."}));
      return;
    }
    const auto section = milvus::runs_milvus(live) ? milvus::section_of(milvus::role_of(live)) : "";
    util::Message remedy = fmt::format(
        "To keep {}, put that into {}, and {}.", now,
        section.empty() ? "the release's values" : fmt::format("the Milvus chart's {}.replicas", section),
        upgrade_in_words());
    // Scaling down is not advised, since it may cost data.
    if (now < stored) {
      const auto scale = util::Command("kubectl scale {} {} --replicas {}", util::lowercase(live.kind()),
                                       live.name(), stored);
      remedy = util::message("To get them back, run {}\n{}", scale.in(live.ns()), remedy);
    }
    // A store that has lost half of its members has no quorum.
    const bool is_down = now == 0 || (kube::is_stateful_set(live) && now * 2 <= stored);
    const bool costs_claims = now > stored && live.deletes_claims("whenScaled");
    add("release-drift", is_down || costs_claims ? Severity::blocker : Severity::warning,
        {live,
         fmt::format("{} The next upgrade would fail on that, or take it back{}.", lead,
                     costs_claims ? " and so delete the PVCs of the other pods" : ""),
         remedy});
  }

  // An upgrade renders the chart again, which may generate other contents for a Secret.
  util::Message advice_to_apply_again(bool has_secret) const {
    const auto revision = util::integer(m_release.at("revision"));
    const util::Message warning =
        has_secret
            ? util::message("An upgrade may generate new contents for a Secret. The old ones are in {}\n",
                            util::Command("helm get manifest {}", m_release.name()).in(m_release.ns()))
            : "";
    if (m_has_failed) return warning + "The next upgrade or rollback creates it again.";
    const auto rollback =
        util::Command("helm milvus rollback {} {}", m_release.name(), revision).in(m_release.ns());
    if (const auto ids = m_inspection.query.blockers_of_rollback(m_release, revision, false); !ids.empty()) {
      return warning + fmt::format(
                           "Applying the release again would be blocked by {}. Fix its other problems first, "
                           "and then {}.",
                           util::listed(ids), upgrade_in_words());
    }
    const auto applier = flux();
    if (!applier) return warning + util::message("Apply the release's present revision again: {}", rollback);
    if (has_secret) return warning + "Create it from that.";
    return util::message(
        "Have Flux apply the release again: {}",
        util::Command("flux reconcile helmrelease {} --force", applier->name).in(applier->ns));
  }

  // Whatever applies the release would create such a PVC empty, so all other advice must wait for it.
  void report_lost_claims(const kube::Objects& lost) const {
    auto& problems = m_inspection.entry.problems;
    for (checks::Finding& each : problems) {
      if (util::holds({"release-failed", "staged-rollout", "claim-missing", "release-drift"}, each.check))
        each.remedy = first_the_claim;
    }
    const auto others =
        lost.size() == 1 ? "" : " So are " + util::listed(kube::names_of(std::span(lost).subspan(1))) + ".";
    problems.insert(
        problems.begin(),
        finding_of(
            "object-missing", Severity::blocker,
            {lost.front(),
             fmt::format("It is gone, and an upgrade or a rollback of release {} would create it empty.{}",
                         m_release.name(), others),
             util::message("First bind its old PersistentVolume to a new PVC of this name, or restore a "
                           "backup. If that "
                           "volume is still there, it is Released in {}",
                           util::Command("kubectl get pv"))}));
  }

  void report_gone(const kube::Objects& all) const {
    kube::Objects lost;
    kube::Objects gone;
    std::ranges::partition_copy(all, std::back_inserter(lost), std::back_inserter(gone), kube::is_claim);
    if (!lost.empty()) report_lost_claims(lost);
    if (gone.empty()) return;
    const auto remedy =
        lost.empty() ? advice_to_apply_again(std::ranges::count(gone, "Secret", &kube::Object::kind) > 0)
                     : first_the_claim;
    if (gone.size() > 3) {
      return add("object-missing", Severity::blocker,
                 {m_release,
                  fmt::format("{} objects of revision {} are gone: {}.", gone.size(),
                              m_release.text("revision"), util::listed(kube::titles_of(gone), gone.size())),
                  remedy});
    }
    const auto message = fmt::format("It is gone, although it is part of release {}.", m_release.name());
    for (const auto& each : gone) add("object-missing", Severity::blocker, {each, message, remedy});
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
  kube::Object m_contents;
  bool m_has_failed;
};

}  // namespace

void inspect_drift(const Inspection& inspection) {
  for (const auto& release : inspection.installation.releases) {
    if (util::holds({"deployed", "failed"}, release.text("status")))
      inspection.attempt(drift_subject, [&] { DriftFinder(inspection, release).run(); });
  }
}

}  // namespace status
