#pragma once

#include "renderers/hook_arguments.hpp"
#include "renderers/hook_objects.hpp"

// The hook that runs helm-milvus itself: one pod checks the whole application, and takes the storage steps.
//
// The rights of the hook that runs helm-milvus, in one namespace.
namespace renderers {

// Its objects, in the order in which they are applied. `objects` are all that the application has.
std::vector<Step> binary_hook(const kube::Objects& objects, const Options& options);

// Enough to finish or undo the replacement of these StatefulSets, but not to begin one.
Rules rules_to_finish(const std::set<std::string>& stateful_sets, const std::string& finish_role);

// All that it needs for these objects, which are those of the brief's namespace `ns`.
Rules rules_to_run(const HookArguments& hook_arguments, const std::string& ns, const kube::Objects& objects,
                   const std::vector<plan::EarlyClaim>& early_claims);

}  // namespace renderers
