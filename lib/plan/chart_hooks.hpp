#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/kube/model/object.hpp"

// Some charts bring a pre-upgrade Job that runs `kubectl delete statefulset NAME --cascade=orphan`, so that
// Helm can create the StatefulSet anew. All that we can go by is the text of its command.
namespace plan {

struct OrphaningHook {
  std::string ns;
  std::vector<std::string> named;     // the words of the commands that delete
  std::vector<std::string> assigned;  // the words that a variable in those commands might stand for
  bool is_conditional = false;        // the script may decide not to
  bool patches_claims = false;
};

// The pre- hooks among these objects that hold such a command.
std::vector<OrphaningHook> orphaning_hooks(const kube::Objects& objects);

// The one that names this StatefulSet.
std::optional<OrphaningHook> deletion_by_chart(const kube::Object& set,
                                               const std::vector<OrphaningHook>& hooks);

}  // namespace plan
