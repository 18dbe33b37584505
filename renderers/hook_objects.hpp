// What the hook's objects have in common, whether it runs the script or the program.
#pragma once

#include "renderers/options.hpp"

namespace renderers {

// One object of the hook.
struct Step {
  kube::Object object;
  std::string events;  // Helm's. Under Argo CD it runs at PreSync, unless this is "SyncFail".
};

// The kubelet expands $(NAME) in a container's command and arguments, and turns $$ into $.
std::string literally(std::string_view text);

// Both throw an Error unless the name is valid, since the hook uses names as words and as file names.
const std::string& checked_name(const kube::Object& object);
const std::string& checked_namespace(const kube::Object& object);

// The release that most labels name.
std::string labelled_release(const kube::Objects& objects);

// Two releases in a namespace cannot both hold one object, so the first of `names` tells their hooks apart.
std::string hook_name(const std::string& ns, const std::vector<std::string>& names, const Options& options);

kube::Object hook_object(const char* api_version, const char* kind, const std::string& ns,
                         const std::string& name, const util::Json& rest);

// The rules of a Role.
struct Rules {
  util::Json all = util::Json::array();

  // With no names, for every object of the resource.
  void allow(const std::string& group, const std::string& resource, const std::vector<std::string>& verbs,
             const std::vector<std::string>& names = {});
};

// The ServiceAccount that the hook's pods run as.
kube::Object account_for(const std::string& ns, const std::string& name);

// A Role and its RoleBinding, both with this name, for a ServiceAccount.
kube::Objects role_for(const kube::Key& account, const std::string& ns, const std::string& name,
                       const Rules& rules);

// The Role that the hook makes for itself, to finish with after Helm has removed this one.
std::string finish_role(const std::string& role);

// The pod template around a container that has only its image, command and own variables.
util::Json hook_pod(util::Json container, const std::string& account, const Options& options);

// A pod that is killed, or exits with a code above `last_final_code`, is followed by another.
kube::Object hook_job(const std::string& ns, const std::string& name, const util::Json& pod,
                      int last_final_code, const Options& options);

}  // namespace renderers
