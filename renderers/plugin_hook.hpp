// The hook that runs helm-milvus itself: one pod checks the whole application, and takes the storage steps.
#pragma once

#include "renderers/hook_objects.hpp"

namespace renderers {

// Its objects, in the order in which they are applied. `objects` are all that the application has.
std::vector<Step> plugin_hook(const kube::Objects& objects, const Options& options);

}  // namespace renderers
