#pragma once

#include <memory>
#include <optional>
#include <typeindex>
#include <utility>

#include "checks/context/context.hpp"
#include "checks/context/deletions.hpp"
#include "lib/kube/model/object.hpp"
#include "lib/milvus/instance.hpp"

// Defines Change, which is what every check judges: the new objects, the previous release and the cluster,
// together with facts derived from them, such as storage diffs and deleted PVCs.
namespace checks {

// What a change does to one workload or hook.
struct PredictedWorkload {
  kube::Object manifest;
  std::optional<kube::Object> live;  // nothing for a new workload, and for a hook
  kube::Object workload;             // as it will be
  bool changes_template = false;
};

class Change;

struct MilvusOnBothSides {
  explicit MilvusOnBothSides(const Change& change);

  std::vector<milvus::Milvus> before;
  std::vector<milvus::Milvus> after;
};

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

  // These return the new or the previous object with this key, or null. Hooks are not searched.
  const kube::Object* find_next(const kube::Key& key) const;
  const kube::Object* find_previous(const kube::Key& key) const;

  // Returns who applies the change. If that is not Helm and no tool is named, the live object's tracking
  // labels and annotations decide.
  gitops::Applier applier_of(const kube::Object& live) const;

  // Whether an annotation keeps the applier from deleting this object, once the release no longer has it.
  bool is_protected(const kube::Object& live) const;

  // Whether a live object stays although the release no longer has it.
  bool spares(const kube::Object& live) const;

  // Whether the applier has the object now, and the change no longer does.
  bool drops(const kube::Key& key) const {
    return knows_previous() && find_previous(key) != nullptr && find_next(key) == nullptr;
  }

  // Whether the change is a first install, by Helm or by any other tool.
  bool is_first() const;

  // The next five throw Unknown if the cluster could not be read for them.

  // The live objects that would be deleted, because the release no longer has them.
  const kube::Objects& dropped() const { return m_dropped.value(); }

  // One for each StatefulSet, and for each other workload that is replaced.
  const std::vector<plan::Diff>& diffs() const { return m_diffs.value(); }

  // Returns the diff of this workload, or null.
  const plan::Diff* find_diff(const kube::Key& key) const;
  // One for each PVC that the change declares, and that exists.
  const std::vector<plan::ClaimDiff>& claim_diffs() const { return m_claim_diffs.value(); }

  const std::vector<plan::EarlyClaim>& early_claims() const { return m_early_claims.value(); }

  // Returns the previous manifest of this object, or null if there is none or it is not known.
  const util::Json& previous_manifest(const kube::Key& key) const;

  // Returns the previous manifest, or else the live object's last-applied-configuration annotation. The
  // metadata is left out.
  util::Json last_applied(const kube::Object& live) const;

  // Returns the object as it will be sent: under Helm, with the release's ownership metadata.
  kube::Object as_applied(const kube::Object& object) const;

  // Returns the diff of this manifest if --recreate replaces its workload, or else null.
  const plan::Diff* recreation_of(const kube::Object& manifest) const;

  // Whether this is the manifest of a PVC whose data moves to a new volume.
  bool moves(const kube::Object& claim) const;

  // Whether this is a Deployment that changes to the Recreate strategy, and whose live rollingUpdate a
  // server-side apply would leave in place. The server refuses the two together.
  bool must_clear_rolling_update(const kube::Object& manifest) const;

  // Whether this workload exists, and its pods would be replaced.
  bool rolls(const kube::Object& workload) const;

  // Returns a workload or hook as this change leaves it, with the server's defaults if a dry run can give
  // them. The result is cached. May throw Unknown.
  const PredictedWorkload& predicted(const kube::Object& manifest) const;

  // Returns the Bound PVCs that the change deletes. The result is cached.
  const Deletions& deletions() const;

  // Returns each Milvus that the Deployments of the previous and of the new manifests run. The result is
  // cached.
  const MilvusOnBothSides& milvus() const { return derived<MilvusOnBothSides>(); }

  // Returns a T that is made from this change when it is first asked for, so that checks can share its cost.
  template <typename T>
  const T& derived() const {
    if (std::exchange(m_derived_from, this) != this) m_derived.clear();
    auto& entry = m_derived[typeid(T)];
    if (!entry) entry = std::make_shared<T>(*this);
    return *static_cast<const T*>(entry.get());
  }

  // Returns the cluster as this change would leave it, for judging a change that follows.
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
  std::map<kube::Key, std::size_t> m_diff_positions;  // in m_diffs
  mutable std::map<const util::Json*, PredictedWorkload>
      m_predictions;  // keyed by the address of the manifest's JSON, which the entry keeps alive
  mutable std::optional<Deletions> m_deletions;
  mutable std::map<std::type_index, std::shared_ptr<void>> m_derived;
  mutable const Change* m_derived_from = nullptr;  // the entries refer to it, so a copy cannot use them
};

// Returns each Milvus of a change that stands for a live installation. A Milvus resource has the settings,
// and so replaces the Deployments that its operator has made.
std::vector<milvus::Milvus> standing_milvuses(const Change& change);

// A dropped object, such as a CRD, and the live objects that still use it.
struct InUse {
  kube::Object definition;
  kube::Objects users;
};

// Returns the live objects that the change would delete although others still need them.
std::vector<InUse> dropped_in_use(const Change& change);

}  // namespace checks
