#pragma once

#include "renderers/hook_objects.hpp"

// The hook that runs a script on a stock image: a Job for each namespace, or one for all.
//
// A post-renderer is not told the release's namespace. Where only some StatefulSets name one, as in the
// Milvus chart, one Job runs in a named namespace, and Helm puts a Role for it in the release's by itself.
// The script looks for that Role in the named namespaces, and then in those that Helm has noted on live
// workloads.
namespace renderers {

// Its objects, in the order in which they are applied; nothing if no object needs it.
std::vector<Step> shell_hook(const kube::Objects& objects, const Options& options);

}  // namespace renderers
