#pragma once

#include "lib/kube/model/quota.hpp"
#include "plugin/changes/objects.hpp"

// Adds up what a release asks of the cluster, before and after a change.
namespace plugin::changes {

struct Footprint {
  // These cover the pods that keep running, and so no Job's. The amounts have a ResourceQuota's names.
  std::int64_t pods = 0;
  std::int64_t pods_without_requests = 0;  // for CPU or for memory, and which therefore count as 0 there
  kube::Usage amounts;

  // The requests of the release's PVCs, also of those that no pod uses any more. Nothing if they are unknown.
  std::optional<kube::Quantity> storage = kube::Quantity();

  bool operator==(const Footprint&) const = default;
};

struct Totals {
  Footprint before;
  Footprint after;
};

void add_to_totals(const checks::Change& change, const std::vector<ObjectPair>& objects, Totals& totals);

}  // namespace plugin::changes
