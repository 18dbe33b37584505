#include "storage/claim_diff.hpp"

#include "storage/move/kept.hpp"

namespace storage {

ClaimDiff diff_claim(const kube::Claim& wanted, const kube::Claim& live, const Policy& policy) {
  const auto size = wanted.requested_size();
  Volume volume{live.name(), live.requested_size(), size, {live}};
  volume.must_resize = size != live.requested_size();
  const bool is_named = !policy.only_template.empty();
  const bool lowers = size < live.requested_size() && can_lower_request(live, size);
  const bool shrinks = size < live.requested_size() && !lowers;
  const bool changes_kind = live.access_modes() != wanted.access_modes() ||
                            (wanted.storage_class() && wanted.storage_class() != live.storage_class());
  const bool must_move = shrinks || changes_kind ||
                         (is_named && (volume.must_resize || live.capacity() < size || is_put_back(wanted)));
  if (policy.move_volumes && must_move && live.is_bound() && live.volume_mode() == wanted.volume_mode())
    volume.to_move.push_back({live, size});
  else if (volume.must_resize && !shrinks && !changes_kind)
    volume.to_resize.push_back(live);
  return {wanted, volume};
}

}  // namespace storage
