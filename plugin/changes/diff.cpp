#include "plugin/changes/diff.hpp"

#include "lib/util/credentials.hpp"
#include "lib/util/unified_diff.hpp"
#include "lib/yaml/writer.hpp"

// Hides the credentials on both sides of an object, writes each as YAML, and compares the two.
namespace plugin::changes {

std::string diff_of(const ObjectPair& pair) {
  if (pair.action != Action::added && pair.action != Action::removed && pair.action != Action::changed)
    return "";
  util::CredentialMask mask;
  const auto side = [&](const std::optional<kube::Object>& object, const char* folder) -> util::DiffSide {
    if (!object) return {"/dev/null", ""};
    const auto& key = object->key();
    return {fmt::format("{}/{}{}{}/{}", folder, key.ns, key.ns.empty() ? "" : "/", key.kind, key.name),
            yaml::to_readable_yaml(mask.over(object->json()))};
  };
  const auto before = side(pair.before, "before");
  return util::CredentialMask::without_numbers(util::unified_diff(before, side(pair.after, "after")));
}

}  // namespace plugin::changes
