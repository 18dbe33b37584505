#pragma once

#include <set>

#include "renderers/hook_objects.hpp"

// The binary hook is the prepare hook that runs helm-milvus itself. One pod checks the whole application, and
// takes the storage steps.
namespace renderers {

// Returns the hook's objects, in the order in which they are applied. `objects` are all of the application's.
std::vector<Step> binary_hook(const kube::Objects& objects, const Options& options);

// Returns the RBAC rules that suffice to finish or undo the replacement of these StatefulSets, but not to
// begin one.
Rules rules_to_finish(const std::set<std::string>& stateful_sets, const std::string& finish_role);

}  // namespace renderers
