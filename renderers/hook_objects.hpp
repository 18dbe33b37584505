#pragma once

#include "renderers/options.hpp"

// The building blocks that the shell hook and the binary hook share.
namespace renderers {

// One object of the hook.
struct Step {
  kube::Object object;
  std::string events;  // Helm's hook events; under Argo CD, any value but "SyncFail" means PreSync
};

// Escapes text for a container's command or arguments, where the kubelet expands $(NAME) and turns $$ into $.
std::string literally(std::string_view text);

// Both throw an Error unless the name is valid, since the hook uses names as words and as file names.
const std::string& checked_name(const kube::Object& object);
const std::string& checked_namespace(const kube::Object& object);

// Returns the release that most of the objects' labels name, or "".
std::string labelled_release(const kube::Objects& objects);

// Returns a name for the hook that is unique to the release. Without --release it is derived from the least
// of `names`, since two releases in a namespace cannot both own one object.
std::string hook_name(const std::string& ns, const std::vector<std::string>& names, const Options& options);

kube::Object hook_object(const char* api_version, const char* kind, const std::string& ns,
                         const std::string& name, const util::Json& rest);

// The rules of a Role.
struct Rules {
  util::Json all = util::Json::array();

  // Adds a rule. With no names, it covers every object of the resource.
  void allow(const std::string& group, const std::string& resource, const std::vector<std::string>& verbs,
             const std::vector<std::string>& names = {});
};

// Returns the ServiceAccount that the hook's pods run as.
kube::Object service_account_for(const std::string& ns, const std::string& name);

// Returns a Role and its RoleBinding, both with this name, for a ServiceAccount.
kube::Objects role_for(const kube::Key& account, const std::string& ns, const std::string& name,
                       const Rules& rules);

// Returns the name of the Role that the hook creates for itself, so that it can finish after Helm has deleted
// `role`.
std::string finish_role(const std::string& role);

// Returns the pod template for a container that has only its image, command and own environment variables.
util::Json hook_pod(util::Json container, const std::string& account, const Options& options);

// Returns the hook's Job. It starts another pod if one is killed, or exits with a code above
// `last_final_code`. Under Argo CD, its name ends in a hash of the pod and of `input_digest`, which stands
// for any input that the pod reads from elsewhere.
kube::Object hook_job(const std::string& ns, const std::string& name, const util::Json& pod,
                      int last_final_code, const Options& options, const std::string& input_digest = "");

}  // namespace renderers
