#pragma once

#include "plugin/runner/controls.hpp"
#include "renderers/hook_arguments.hpp"

// What helm-milvus does as the prepare hook.
namespace plugin {

struct HookRequest {
  renderers::HookArguments hook_arguments;
  kube::Object pod;  // only its name, namespace and uid
};

struct HookResult {
  enum class Kind : std::uint8_t { done, refused, failed, unrecovered };  // unsettled: a journal may be left

  Kind kind = Kind::done;
  util::Message reason;
  bool stops_rollback = false;  // Helm would create a PVC that a move has deleted for the moment
};

// Settles journals, checks the wanted objects against the live application, and takes the storage steps.
HookResult run_as_hook(const Session& session, const HookRequest& request);

// Repeats the last words of the hook's Job, if that has failed.
HookResult explain_hook(const Session& session, const HookRequest& request);

}  // namespace plugin
