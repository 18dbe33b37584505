#include "storage/chart_hooks.hpp"

#include <algorithm>
#include <cctype>

#include "kube/hooks.hpp"
#include "kube/text.hpp"
#include "kube/workloads.hpp"

namespace storage {
namespace {

std::vector<std::string> command_words(const kube::Object& hook) {
  std::string text;
  for (const char* list : {"initContainers", "containers"}) {
    for (const kube::Json& container : kube::at(kube::pod_spec(hook), list)) {
      for (const char* field : {"command", "args"}) {
        for (const kube::Json& word : kube::at(container, field)) text += kube::text(word) + ' ';
      }
      for (const kube::Json& variable : kube::at(container, "env"))
        text += kube::text(variable, "value") + ' ';
    }
  }
  std::ranges::replace_if(
      text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-' && c != '.'; }, ' ');
  return kube::split(text, ' ');
}

}  // namespace

std::vector<OrphaningHook> orphaning_hooks(const kube::Objects& objects) {
  std::vector<OrphaningHook> found;
  for (const auto& object : objects) {
    if (!kube::is_pre_hook(object) && !kube::runs_at(object, "pre-rollback")) continue;
    const auto words = command_words(object);
    const auto has = [&](std::initializer_list<std::string_view> any) {
      return std::ranges::find_first_of(words, any) != words.end();
    };
    const auto cascade = std::ranges::adjacent_find(words, [](const auto& flag, const auto& value) {
      return flag == "--cascade" && (value == "orphan" || value == "false");
    });
    if (cascade == words.end() || !has({"delete"}) ||
        !has({"sts", "statefulset", "statefulsets", "statefulset.apps", "statefulsets.apps"}))
      continue;
    found.push_back({object.ns(), words, has({"if", "case"}),
                     has({"patch"}) && has({"pvc", "persistentvolumeclaim", "persistentvolumeclaims"})});
  }
  return found;
}

std::optional<OrphaningHook> deletion_by_chart(const kube::Object& set,
                                               const std::vector<OrphaningHook>& hooks) {
  const auto found = std::ranges::find_if(hooks, [&](const OrphaningHook& hook) {
    return (hook.ns == set.ns() || hook.ns.empty() || set.ns().empty()) &&
           std::ranges::count(hook.words, set.name()) > 0;
  });
  return found == hooks.end() ? std::nullopt : std::optional(*found);
}

}  // namespace storage
