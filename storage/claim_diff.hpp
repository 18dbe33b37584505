// How a PVC that is declared by itself, and not by a volumeClaimTemplate, differs from the wanted one. Pure.
#pragma once

#include "storage/diff.hpp"

namespace storage {

struct ClaimDiff {
  kube::Claim wanted;
  Volume volume;  // named after the PVC, which is its only one

  bool has_work() const { return !volume.to_resize.empty() || !volume.to_move.empty(); }
};

// A difference that the plugin will not apply gives no work. The checks report those.
ClaimDiff diff_claim(const kube::Claim& wanted, const kube::Claim& live, const Policy& policy);

}  // namespace storage
