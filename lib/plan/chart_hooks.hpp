#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/kube/model/object.hpp"

// Recognises chart hooks that delete a StatefulSet themselves, or work on a rollout. Some charts have a
// pre-upgrade Job that runs `kubectl delete statefulset NAME --cascade=orphan`, so that Helm can create the
// StatefulSet again. The only evidence is the text of the Job's command.
namespace plan {

struct OrphaningHook {
  std::string ns;
  std::vector<std::string> named;     // the words of its delete commands
  std::vector<std::string> assigned;  // the words that a variable in those commands might stand for
  bool is_conditional = false;        // the script may skip the deletion
  bool patches_claims = false;
};

// Returns the pre-install, pre-upgrade and pre-rollback hooks that run such a command.
std::vector<OrphaningHook> orphaning_hooks(const kube::Objects& objects);

// Whether the hook runs `kubectl rollout` with one of these verbs, and if `kinds` has any, on one of those.
bool runs_rollout(const kube::Object& hook, std::initializer_list<std::string_view> verbs,
                  std::initializer_list<std::string_view> kinds = {});

// Returns the hook that deletes this StatefulSet. A hook that names it only through a variable counts as
// conditional.
std::optional<OrphaningHook> deletion_by_chart(const kube::Object& set,
                                               const std::vector<OrphaningHook>& hooks);

}  // namespace plan
