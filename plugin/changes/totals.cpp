#include "plugin/changes/totals.hpp"

#include <algorithm>

#include "checks/context/baseline.hpp"
#include "lib/plan/claims.hpp"

// Sums the requests and limits of a release's pods, and the sizes of its PVCs.
namespace plugin::changes {
namespace {

using checks::Change;
using kube::Object;
using kube::Quantity;

void add_pods(const Object& workload, std::int64_t daemon_pods, Footprint& footprint) {
  if (!kube::makes_pods(workload) || workload.key().group == "batch") return;
  const auto pods = workload.kind() == "DaemonSet" ? daemon_pods : kube::wanted_pods(workload);
  if (pods <= 0) return;
  auto usage = kube::quota_usage(kube::pod_spec(workload));
  footprint.pods += pods;
  if (usage["requests.cpu"] == Quantity() || usage["requests.memory"] == Quantity())
    footprint.pods_without_requests += pods;
  for (const char* name : {"requests.cpu", "limits.cpu", "requests.memory", "limits.memory"})
    footprint.amounts[name] += usage[name] * pods;
}

// The size of each PVC of the release, by its key.
class Volumes {
 public:
  explicit Volumes(const Change& change) : m_change(change) {}

  void add(const ObjectPair& pair) {
    if (kube::is_claim(pair.manifest)) {
      if (pair.before) add_live(kube::Claim(*pair.before));
      if (pair.after)
        m_after[pair.manifest.key()] = std::max(m_after[pair.manifest.key()], size_of(*pair.after));
    }
    if (!kube::is_stateful_set(pair.manifest)) return;
    if (pair.before) {
      for (const auto& each : kube::StatefulSet(*pair.before).templates()) live_claims(*pair.before, each);
    }
    if (pair.after) add_templates(kube::StatefulSet(*pair.after), pair.before);
  }

  void add_planned_steps() {
    for (const auto& diff : m_change.diffs()) {
      for (const auto& volume : diff.volumes) add_planned(volume);
    }
    for (const auto& diff : m_change.claim_diffs()) add_planned(diff.volume);
    for (const auto& each : m_change.early_claims()) m_after.emplace(each.claim.key(), size_of(each.claim));
    for (const auto& key : m_change.deletions().claims) m_after.erase(key);
  }

  Quantity before() const { return sum_of(m_before); }
  Quantity after() const { return sum_of(m_after) + m_new; }

 private:
  using Sizes = std::map<kube::Key, Quantity>;

  static Quantity size_of(const Object& claim) {
    return Quantity::parse(claim.text("spec.resources.requests.storage")).value_or(Quantity());
  }

  static Quantity sum_of(const Sizes& sizes) {
    Quantity sum;
    for (const auto& [key, size] : sizes) sum += size;
    return sum;
  }

  void add_live(const kube::Claim& claim) {
    m_before.emplace(claim.key(), size_of(claim));
    m_after.emplace(claim.key(), size_of(claim));
  }

  std::vector<kube::Claim> live_claims(const Object& set, const kube::Claim& claim_template) {
    auto claims = plan::claims_of(kube::StatefulSet(set), claim_template,
                                  m_change.cluster.list(kube::kinds::claim, set.ns()));
    for (const auto& claim : claims) add_live(claim);
    return claims;
  }

  void add_templates(const kube::StatefulSet& set, const std::optional<Object>& before) {
    for (const auto& each : set.templates()) {
      const auto old = before ? kube::StatefulSet(*before).find_template(each.name()) : std::nullopt;
      // A growth that is blocked has no step in the plan, and counts all the same.
      const bool grows =
          old && size_of(*old) < size_of(each) && m_change.operation != checks::Operation::rollback;
      auto missing = std::max<std::int64_t>(set.replicas(), 0);
      for (const auto& claim : live_claims(set, each)) {
        if (grows) m_after[claim.key()] = std::max(size_of(claim), size_of(each));
        if (set.runs_ordinal(kube::ordinal_after(set.claim_prefix(each), claim.name()).value_or(-1)))
          --missing;
      }
      m_new += size_of(each) * missing;
    }
  }

  void add_planned(const plan::Volume& volume) {
    for (const auto& claim : volume.to_resize) m_after[claim.key()] = volume.to;
    for (const auto& each : volume.to_move) {
      m_after[each.claim.key()] = size_of(each.claim);  // the old volume is retained
      m_new += each.size;
    }
  }

  const Change& m_change;
  Sizes m_before;
  Sizes m_after;
  Quantity m_new;  // the PVCs of new replicas, and the new volumes of moves
};

void add_storage(const Change& change, const std::vector<ObjectPair>& objects, Totals& totals) {
  const auto volumes = kube::Known<std::pair<Quantity, Quantity>>::from([&] {
    if (change.is_offline() && checks::implies_too_many_claims(change.baseline.objects))
      throw kube::Unknown("only a sample of the PVCs is known");
    Volumes all(change);
    for (const ObjectPair& pair : objects) all.add(pair);
    all.add_planned_steps();
    return std::pair(all.before(), all.after());
  });
  if (volumes.is_known() && totals.before.storage && totals.after.storage) {
    *totals.before.storage += volumes.value().first;
    *totals.after.storage += volumes.value().second;
  } else {
    totals.before.storage = totals.after.storage = std::nullopt;
  }
}

}  // namespace

void add_to_totals(const Change& change, const std::vector<ObjectPair>& objects, Totals& totals) {
  for (const ObjectPair& pair : objects) {
    if (pair.before) add_pods(*pair.before, pair.daemon_pods, totals.before);
    if (const auto& after = pair.action == Action::kept ? pair.before : pair.after)
      add_pods(*after, pair.daemon_pods, totals.after);
  }
  add_storage(change, objects, totals);
}

}  // namespace plugin::changes
