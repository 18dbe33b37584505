// The hook that runs a script on a stock image: a Job for each namespace.
#pragma once

#include "renderers/hook_objects.hpp"

namespace renderers {

// Its objects, in the order in which they are applied; nothing if no object needs it.
std::vector<Step> script_hook(const kube::Objects& objects, const Options& options);

}  // namespace renderers
