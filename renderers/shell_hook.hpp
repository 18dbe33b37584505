#pragma once

#include "renderers/hook_objects.hpp"

// The shell hook is the prepare hook that runs the script in renderers/prepare/ on a stock kubectl image. It
// has a Job for each namespace, or one for all.
//
// A post-renderer is not told the release's namespace. If only some StatefulSets name a namespace, as in the
// Milvus chart, one Job runs in a named namespace, and a Role without a namespace is added, which Helm puts
// in the release's. The script looks for that Role in the named namespaces, and then in those that Helm's
// annotations on live workloads name.
namespace renderers {

// Returns the hook's objects in the order in which they are applied, or none if no object needs the hook.
std::vector<Step> shell_hook(const kube::Objects& objects, const Options& options);

}  // namespace renderers
