// What a check judges: the new objects, the previous release and the cluster.
#pragma once

#include "checks/deletions.hpp"
#include "checks/forecast.hpp"
#include "checks/proposal.hpp"

namespace checks {

// It is immutable, so every check sees the same. See Proposal for the meaning of its parts.
class Change {
 public:
  // Reads from the cluster what the derived parts below need.
  explicit Change(Proposal proposal);

  const Proposal& proposal() const { return m_proposal; }
  const kube::Snapshot& cluster() const { return m_proposal.cluster; }
  const std::string& ns() const { return m_proposal.ns; }
  const std::string& release() const { return m_proposal.release; }
  Operation operation() const { return m_proposal.operation; }
  const Settings& settings() const { return m_proposal.settings; }
  const helm::Options& helm() const { return m_proposal.helm; }
  const helm::Release& next() const { return m_proposal.next; }
  const helm::Release& previous() const { return m_proposal.previous; }
  const kube::Known<helm::History>& history() const { return m_proposal.history; }
  std::int64_t target_revision() const { return m_proposal.target_revision; }
  const std::optional<helm::Failure>& render_failure() const { return m_proposal.render_failure; }
  const kube::Objects& definitions() const { return m_proposal.definitions; }
  const std::optional<kube::Objects>& rendered_again() const { return m_proposal.rendered_again; }
  const std::string& chart_digest() const { return m_proposal.chart_digest; }

  bool by_helm() const { return m_proposal.by_helm(); }
  bool has_prepare_hook() const { return m_proposal.has_prepare_hook(); }
  kube::Objects objects_and_hooks() const { return m_proposal.objects_and_hooks(); }

  // Whether Helm could not render the chart, for this cause.
  bool fails_with(helm::Failure::Cause cause) const {
    return render_failure() && render_failure()->cause() == cause;
  }

  // False if previous() is only a guess.
  bool knows_previous() const { return !m_proposal.why_no_previous; }
  std::int64_t next_revision() const;

  // The subject of a finding that is about the release as a whole.
  kube::Object as_object() const { return kube::Object::named("helm.sh/v3", "Release", ns(), release()); }

  // An ordinary object by its key, or null.
  const kube::Object* find_next(const kube::Key& key) const;
  const kube::Object* find_previous(const kube::Key& key) const;

  // Who applies the change; for one that is not Helm's, and names no tool, the marks of a live object tell.
  gitops::Applier applier_of(const kube::Object& live) const;

  // Whether a live object stays although the release no longer has it.
  bool spares(const kube::Object& live) const;

  // Whether the applier has the object now, and the change no longer does.
  bool drops(const kube::Key& key) const {
    return knows_previous() && find_previous(key) != nullptr && find_next(key) == nullptr;
  }

  // Whether it is a first install, by Helm or by any other tool.
  bool is_first() const;

  // The next four throw Unknown if the cluster could not be read for them.

  // The live objects that would be deleted, because the release no longer has them.
  const kube::Objects& dropped() const { return m_dropped.value(); }

  // One for each StatefulSet, and for each other workload that is replaced.
  const std::vector<storage::Diff>& diffs() const { return m_diffs.value(); }

  // One for each PVC that the change declares, and that exists.
  const std::vector<storage::ClaimDiff>& claim_diffs() const { return m_claim_diffs.value(); }

  const std::vector<storage::EarlyClaim>& early_claims() const { return m_early_claims.value(); }

  // What the previous manifest said of this object; null if there is none, or it is not known.
  const util::Json& previous_manifest(const kube::Key& key) const;

  // The previous manifest, or else what kubectl or Argo CD noted on the live object; without its metadata.
  util::Json last_applied(const kube::Object& live) const;

  // The object as it will be sent: under Helm, with the release's ownership metadata.
  kube::Object as_applied(const kube::Object& object) const;

  // The diff of this manifest if --recreate replaces its workload; else null.
  const storage::Diff* recreation_of(const kube::Object& manifest) const;

  // Whether this is the manifest of a PVC that gets another volume.
  bool moves(const kube::Object& claim) const;

  // Whether this is a Deployment that changes to the Recreate strategy, and whose live rollingUpdate a
  // server-side apply would leave in place. The server refuses the two together.
  bool must_clear_rolling_update(const kube::Object& manifest) const;

  // Whether this workload exists, and its pods would be replaced.
  bool rolls(const kube::Object& workload) const;

  // A workload or hook as this change leaves it, with the server's defaults if a dry run can give them. It is
  // worked out once, when a check first asks. May throw Unknown.
  const Forecast& forecast(const kube::Object& manifest) const;

  // The Bound PVCs that the change deletes. It is worked out once, too.
  const Deletions& deletions() const;

  // The cluster as this change would leave it, for judging a change that follows.
  kube::Snapshot cluster_afterwards() const;

 private:
  kube::Objects read_dropped() const;

  Proposal m_proposal;
  std::map<kube::Key, kube::Object> m_next;
  std::map<kube::Key, kube::Object> m_previous;
  std::map<kube::Key, kube::Object> m_previous_manifests;
  kube::Known<kube::Objects> m_dropped;
  kube::Known<std::vector<storage::Diff>> m_diffs;
  kube::Known<std::vector<storage::ClaimDiff>> m_claim_diffs;
  kube::Known<std::vector<storage::EarlyClaim>> m_early_claims;
  mutable std::map<const util::Json*, Forecast>
      m_forecasts;  // by the address of the manifest, which each keeps alive
  mutable std::optional<Deletions> m_deletions;
};

}  // namespace checks
