#include "checks/older_helm.hpp"

#include "helm/hooks.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace checks {

std::string advice_to_keep_values(const Change& change, const std::string& advice) {
  if (change.helm().has_flag("--reset-then-reuse-values")) return advice;
  return fmt::format(
      "{}Save the release's values, and give that file with -f ahead of your other values:\nhelm get values "
      "{} {} -o yaml >old-values.yaml",
      change.helm().reuse_values ? "Leave out --reuse-values. " : "", util::shell_word(change.release()),
      util::helm_flags(change.ns()));
}

std::string advice_to_adopt(const Change& change, const kube::Object& object) {
  if (change.helm().has_flag("--take-ownership"))
    return "Give the object another name, or give --take-ownership if this release is to manage it.";
  const auto which = util::with_kubectl_flags(
      util::shell_word(util::lowercase(object.kind()) + '/' + object.name()), object.ns());
  return fmt::format(
      "Give the object another name. Or, if this release is to manage it, mark it as the release's:\n"
      "kubectl label --overwrite {0} {1}=Helm\n"
      "kubectl annotate --overwrite {0} {2}={3} {4}={5}",
      which, helm::managed_by_label, helm::release_name_annotation, util::shell_word(change.release()),
      helm::release_namespace_annotation, util::shell_word(change.ns()));
}

}  // namespace checks
