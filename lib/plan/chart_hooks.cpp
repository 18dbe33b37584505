#include "lib/plan/chart_hooks.hpp"

#include <algorithm>
#include <cctype>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/util/text.hpp"

// Finds chart hooks that run `kubectl delete statefulset --cascade=orphan`. It does not parse shell syntax:
// it splits each hook's script into commands and words, and looks for the words of such a command.
namespace plan {
namespace {

using Words = std::vector<std::string>;

// Returns the hook's shell commands. Each environment variable is added as an assignment.
std::vector<std::string> commands_of(const kube::Object& hook) {
  std::string script;
  for (const char* list : {"initContainers", "containers"}) {
    for (const util::Json& container : util::at(kube::pod_spec(hook), list)) {
      for (const char* field : {"command", "args"}) {
        for (const util::Json& word : util::at(container, field)) script += util::text(word) + ' ';
      }
      for (const util::Json& variable : util::at(container, "env"))
        script += "\n=" + util::text(variable, "value");
      script += '\n';
    }
  }
  script = util::replaced(script, "\\\n", " ");
  std::ranges::replace_if(
      script, [](char c) { return c == ';' || c == '&' || c == '|'; }, '\n');
  return util::split(script, '\n');
}

Words words_of(std::string command) {
  std::ranges::replace_if(
      command, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-' && c != '.'; }, ' ');
  return util::split(command, ' ');
}

bool has_any(const Words& words, std::initializer_list<std::string_view> any) {
  return std::ranges::find_first_of(words, any) != words.end();
}

bool is_orphan_deletion(const Words& words) {
  const auto cascade = std::ranges::adjacent_find(words, [](const auto& flag, const auto& value) {
    return flag == "--cascade" && (value == "orphan" || value == "false");
  });
  return cascade != words.end() && has_any(words, {"delete"}) &&
         has_any(words, {"sts", "statefulset", "statefulsets", "statefulset.apps", "statefulsets.apps"});
}

}  // namespace

bool runs_rollout(const kube::Object& hook, std::initializer_list<std::string_view> verbs,
                  std::initializer_list<std::string_view> kinds) {
  return std::ranges::any_of(commands_of(hook), [&](const std::string& command) {
    auto words = words_of(command);
    words.erase(words.begin(), std::ranges::find(words, "rollout"));
    return has_any(words, verbs) && (kinds.size() == 0 || has_any(words, kinds));
  });
}

std::vector<OrphaningHook> orphaning_hooks(const kube::Objects& objects) {
  std::vector<OrphaningHook> found;
  for (const auto& object : objects) {
    if (!helm::is_pre_hook(object) && !helm::runs_at(object, "pre-rollback")) continue;
    OrphaningHook hook{object.ns()};
    bool uses_variable = false;
    for (const auto& command : commands_of(object)) {
      const auto words = words_of(command);
      if (is_orphan_deletion(words)) {
        std::ranges::copy(words, std::back_inserter(hook.named));
        uses_variable = uses_variable || util::contains(command, "$");
      } else if (!has_any(words, {"kubectl"}) && (util::contains(command, "=") || has_any(words, {"for"}))) {
        std::ranges::copy(words, std::back_inserter(hook.assigned));
      }
      hook.is_conditional = hook.is_conditional || has_any(words, {"if", "case"});
      hook.patches_claims =
          hook.patches_claims || (has_any(words, {"patch"}) &&
                                  has_any(words, {"pvc", "persistentvolumeclaim", "persistentvolumeclaims"}));
    }
    if (!uses_variable) hook.assigned.clear();
    if (!hook.named.empty()) found.push_back(std::move(hook));
  }
  return found;
}

std::optional<OrphaningHook> deletion_by_chart(const kube::Object& set,
                                               const std::vector<OrphaningHook>& hooks) {
  for (auto hook : hooks) {
    if (hook.ns != set.ns() && !hook.ns.empty() && !set.ns().empty()) continue;
    if (has_any(hook.named, {set.name()})) return hook;
    hook.is_conditional = true;
    if (has_any(hook.assigned, {set.name()})) return hook;
  }
  return std::nullopt;
}

}  // namespace plan
