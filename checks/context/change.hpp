#pragma once

#include <optional>

#include "checks/context/context.hpp"
#include "checks/context/deletions.hpp"
#include "lib/kube/model/object.hpp"

// What a check judges: the new objects, the previous release and the cluster.
namespace checks {

class Change;

// What a change does to one workload or hook.
struct PredictedWorkload {
  kube::Object manifest;
  std::optional<kube::Object> live;  // nothing for a new workload, and for a hook
  kube::Object workload;             // as it will be
  bool changes_template = false;
};

// Checks use Change::forecast, which keeps the result.
PredictedWorkload predict_workload(const Change& change, const kube::Object& manifest);

// A Context, with the facts that are derived from it. It is always const, so every check sees the same.
class Change : public Context {
 public:
  // Reads from the cluster what the derived facts need.
  explicit Change(Context context);

  // Whether Helm could not render the chart, for this cause.
  bool fails_with(helm::Failure::Cause cause) const {
    return rendering.failure && rendering.failure->cause() == cause;
  }

  // False if the baseline is only a guess.
  bool knows_previous() const { return baseline.source != Baseline::Source::guessed; }
  std::int64_t next_revision() const;

  // The subject of a finding that is about the release as a whole.
  kube::Object as_object() const { return kube::Object::named("helm.sh/v3", "Release", ns, release); }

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
  const std::vector<plan::Diff>& diffs() const { return m_diffs.value(); }

  // One for each PVC that the change declares, and that exists.
  const std::vector<plan::ClaimDiff>& claim_diffs() const { return m_claim_diffs.value(); }

  const std::vector<plan::EarlyClaim>& early_claims() const { return m_early_claims.value(); }

  // What the previous manifest said of this object; null if there is none, or it is not known.
  const util::Json& previous_manifest(const kube::Key& key) const;

  // The previous manifest, or else what kubectl or Argo CD noted on the live object; without its metadata.
  util::Json last_applied(const kube::Object& live) const;

  // The object as it will be sent: under Helm, with the release's ownership metadata.
  kube::Object as_applied(const kube::Object& object) const;

  // The diff of this manifest if --recreate replaces its workload; else null.
  const plan::Diff* recreation_of(const kube::Object& manifest) const;

  // Whether this is the manifest of a PVC that gets another volume.
  bool moves(const kube::Object& claim) const;

  // Whether this is a Deployment that changes to the Recreate strategy, and whose live rollingUpdate a
  // server-side apply would leave in place. The server refuses the two together.
  bool must_clear_rolling_update(const kube::Object& manifest) const;

  // Whether this workload exists, and its pods would be replaced.
  bool rolls(const kube::Object& workload) const;

  // A workload or hook as this change leaves it, with the server's defaults if a dry run can give them. It is
  // worked out once, when a check first asks. May throw Unknown.
  const PredictedWorkload& predicted(const kube::Object& manifest) const;

  // The Bound PVCs that the change deletes. It is worked out once, too.
  const Deletions& deletions() const;

  // The cluster as this change would leave it, for judging a change that follows.
  kube::Snapshot cluster_afterwards() const;

 private:
  kube::Objects read_dropped() const;

  std::map<kube::Key, kube::Object> m_next;
  std::map<kube::Key, kube::Object> m_previous;
  std::map<kube::Key, kube::Object> m_previous_manifests;
  kube::Known<kube::Objects> m_dropped;
  kube::Known<std::vector<plan::Diff>> m_diffs;
  kube::Known<std::vector<plan::ClaimDiff>> m_claim_diffs;
  kube::Known<std::vector<plan::EarlyClaim>> m_early_claims;
  mutable std::map<const util::Json*, PredictedWorkload>
      m_predictions;  // by the address of the manifest, which each keeps alive
  mutable std::optional<Deletions> m_deletions;
};

struct InUse {
  kube::Object definition;
  kube::Objects users;
};

// The live objects that the change would delete although others still need them.
std::vector<InUse> dropped_in_use(const Change& change);

}  // namespace checks
