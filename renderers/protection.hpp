#pragma once

#include <optional>

#include "renderers/options.hpp"

namespace renderers {

// Argo CD and Flux prune an object in spite of Helm's keep policy. Returns such an object with the target's
// own protection, or nothing if it needs none.
std::optional<kube::Object> protected_from_pruning(const kube::Object& object, Target target);

}  // namespace renderers
