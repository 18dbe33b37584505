#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lib/kube/model/object.hpp"

// The patches that Helm sends for an existing object when it does not apply server-side.
namespace helm {

// Whether Helm knows the Go type of this object, and so sends it a strategic merge patch.
bool is_built_in(const kube::Object& object);

struct StrategicPatch {
  util::Json patch;

  // The names of the mappings and lists that differ between the two manifests, and that the live object
  // lacks. If one of them is not a field of the type, Helm fails to compute the patch.
  std::vector<std::string> doubtful_fields;
};

// Returns a patch that sets what differs between `wanted` and `live`, and removes what only `previous` had.
StrategicPatch strategic_patch(const util::Json& previous, const kube::Object& wanted,
                               const util::Json& live);

// Whether a patch sets a field again that someone has changed by hand, although both manifests agree on it.
enum class Drift : std::uint8_t { corrected, kept };

// Returns `live` as such a patch would leave it, for when the server cannot be asked. A quantity keeps its
// live spelling. The server's defaults are kept where they exist, and are not added.
util::Json patched(const util::Json& previous, const kube::Object& wanted, const util::Json& live,
                   Drift drift);

// Returns the paths of the fields that a failed revision's manifest has set, and that a patch from `deployed`
// to `wanted` would leave in `live`.
std::vector<std::string> fields_left_by(const kube::Object& failed, const util::Json& deployed,
                                        const util::Json& wanted, const util::Json& live);

// Returns the patch for a custom resource: the difference between the two manifests, whatever is live.
util::Json merge_patch_between(const util::Json& previous, const util::Json& wanted);

}  // namespace helm
