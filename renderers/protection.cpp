#include "renderers/protection.hpp"

#include "helm/hooks.hpp"
#include "util/text.hpp"

namespace renderers {

std::optional<kube::Object> protected_from_pruning(const kube::Object& object, Target target) {
  // When it uninstalls, Helm takes any spelling.
  if (util::lowercase(util::trimmed(object.annotation(helm::resource_policy_annotation))) != "keep")
    return std::nullopt;
  const auto annotations = gitops::missing_protection(tool_of(target), object);
  if (annotations.empty()) return std::nullopt;
  return object.with({{"metadata", {{"annotations", annotations}}}});
}

}  // namespace renderers
