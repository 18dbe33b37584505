// What helm-milvus does as the prepare hook.
#pragma once

#include "plugin/workflows/session.hpp"
#include "renderers/hook_brief.hpp"

namespace plugin {

struct HookRequest {
  renderers::HookBrief brief;
  kube::Object pod;  // only its name, namespace and uid
};

struct HookResult {
  enum class Kind : std::uint8_t { done, refused, failed, unsettled };  // unsettled: a journal may be left

  Kind kind = Kind::done;
  std::string reason;
  bool stops_rollback = false;  // Helm would create a PVC that a move has deleted for the moment
};

// Settles journals, checks the wanted objects against the live application, and takes the storage steps.
HookResult run_as_hook(const Session& session, const HookRequest& request);

// Repeats the last words of the hook's Job, if that has failed.
HookResult explain_hook(const Session& session, const HookRequest& request);

}  // namespace plugin
