#include "renderers/unsafe_hook.hpp"

#include <algorithm>

#include "helm/hooks.hpp"
#include "kube/manifests.hpp"
#include "renderers/hook.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace renderers {
namespace {

enum class StoredHook : std::uint8_t { foreign, unsafe_job, safe_job, rbac };

// Helm stores each document as a hook of its own.
StoredHook kind_of_stored(const util::Json& hook) {
  const auto manifest = util::text(hook, "manifest");
  if (!util::contains(manifest, helm::prepare_hook_label)) return StoredHook::foreign;
  try {
    const auto objects = kube::objects_in(yaml::Stream(manifest, "a stored hook"));
    if (objects.size() != 1 || !helm::is_prepare_hook(objects.front())) return StoredHook::foreign;
    if (!kube::is_job(objects.front())) return StoredHook::rbac;
    return runs_unsafe_script(objects.front()) ? StoredHook::unsafe_job : StoredHook::safe_job;
  } catch (const util::Error&) {
    return StoredHook::foreign;  // rendering has always written valid YAML
  }
}

}  // namespace

std::optional<std::string> without_unsafe_hook(const std::string& revision) {
  if (!util::contains(revision, helm::prepare_hook_label)) return std::nullopt;
  auto json = util::Json::parse(revision, nullptr, false);
  const util::Json& hooks = util::at(json, "hooks");
  if (!hooks.is_array()) return std::nullopt;
  std::vector<StoredHook> kinds;
  std::transform(hooks.begin(), hooks.end(), std::back_inserter(kinds), kind_of_stored);
  if (std::ranges::count(kinds, StoredHook::unsafe_job) == 0) return std::nullopt;

  const bool needs_rbac = std::ranges::count(kinds, StoredHook::safe_job) > 0;
  auto kept = util::Json::array();
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    if (kinds[index] != StoredHook::unsafe_job && (kinds[index] != StoredHook::rbac || needs_rbac))
      kept.push_back(hooks[index]);
  }
  json["hooks"] = std::move(kept);
  return json.dump();
}

}  // namespace renderers
