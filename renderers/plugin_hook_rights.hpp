// The rights of the hook that runs helm-milvus, in one namespace.
#pragma once

#include "renderers/hook_brief.hpp"
#include "renderers/hook_objects.hpp"

namespace renderers {

// Enough to finish or undo the replacement of these StatefulSets, but not to begin one.
Rules rules_to_finish(const std::set<std::string>& stateful_sets, const std::string& finish_role);

// All that it needs for these objects, which are those of the brief's namespace `ns`.
Rules rules_to_run(const HookBrief& brief, const std::string& ns, const kube::Objects& objects,
                   const std::vector<storage::EarlyClaim>& early_claims);

}  // namespace renderers
