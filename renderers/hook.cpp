#include "renderers/hook.hpp"

#include <algorithm>
#include <limits>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/util/error.hpp"
#include "lib/util/text.hpp"
#include "renderers/binary_hook.hpp"
#include "renderers/shell_hook.hpp"

// Chooses the shell hook or the binary hook, and annotates its objects so that Helm, Argo CD or Flux runs
// them before everything else. It also reads settings back from a rendered hook's environment variables, and
// removes the unsafe hook of helm-milvus 0.1.0 from a stored revision.
namespace renderers {
namespace {

using kube::Object;
using util::Json;

constexpr const char* flux_substitution = "kustomize.toolkit.fluxcd.io/substitute";

// Returns the weight from which `count` objects still run ahead of all the chart's own hooks.
std::int64_t first_weight(const kube::Objects& objects, std::size_t count) {
  std::int64_t lowest = 0;
  for (const Object& object : objects) {
    if (!helm::is_hook(object)) continue;
    lowest = std::min({lowest, helm::hook_weight(object), helm::sync_wave(object)});
    if (lowest < std::numeric_limits<std::int64_t>::min() / 2) {
      throw util::Error("{}: the weight of {} leaves no room for a hook ahead of it", object.source().str(),
                        object.title());
    }
  }
  return lowest - static_cast<std::int64_t>(count);
}

Json annotations_for(const Step& step, std::int64_t weight, Target target) {
  if (target == Target::flux) {
    return {{flux_substitution, "disabled"}};  // Flux must not expand the shell hook's ${...}
  }
  if (target == Target::argocd) {
    // After a failure, the Job stays for its log, and the RBAC objects stay for the pod that explains the
    // failure.
    const bool goes_after_failure = kube::is_pod(step.object) || step.object.kind() == "Secret";
    return {{helm::argo_hook, step.events == "SyncFail" ? step.events : "PreSync"},
            {helm::argo_sync_wave, std::to_string(weight)},
            {"argocd.argoproj.io/hook-delete-policy",
             std::string("BeforeHookCreation,HookSucceeded") + (goes_after_failure ? ",HookFailed" : "")}};
  }
  Json annotations = {{helm::hook_annotation, step.events},
                      {helm::hook_weight_annotation, std::to_string(weight)},
                      {"helm.sh/hook-delete-policy", "before-hook-creation,hook-succeeded"}};
  // When its timeout ends, Helm deletes the earlier hooks while the Job still runs. The ServiceAccount must
  // stay.
  if (step.object.kind() == "ServiceAccount")
    annotations["helm.sh/hook-delete-policy"] = "before-hook-creation";
  if (kube::is_job(step.object)) annotations["helm.sh/hook-output-log-policy"] = "hook-succeeded,hook-failed";
  return annotations;
}

std::string variable_of(const Object& job, const std::string& name) {
  for (const Json& container : util::at(kube::pod_spec(job), "containers")) {
    for (const Json& variable : util::at(container, "env")) {
      if (util::text(variable, "name") == name) return util::text(variable, "value");
    }
  }
  return "";
}

// Whether this Job runs the shell hook of helm-milvus 0.1.0.
bool is_unsafe_shell_hook(const Object& job) {
  // Every version of the shell hook has MODE, and BY_HELM came with the safe replacement of a StatefulSet.
  return !variable_of(job, "MODE").empty() && variable_of(job, "BY_HELM").empty();
}

enum class StoredHook : std::uint8_t { foreign, unsafe_job, safe_job, rbac };

// Helm stores each document as a hook of its own.
StoredHook kind_of_stored(const util::Json& hook) {
  const auto manifest = util::text(hook, "manifest");
  if (!util::contains(manifest, kube::prepare_hook_label)) return StoredHook::foreign;
  try {
    const auto objects = kube::objects_in(yaml::Stream(manifest, "a stored hook"));
    if (objects.size() != 1 || !helm::is_prepare_hook(objects.front())) return StoredHook::foreign;
    if (!kube::is_job(objects.front())) return StoredHook::rbac;
    return is_unsafe_shell_hook(objects.front()) ? StoredHook::unsafe_job : StoredHook::safe_job;
  } catch (const util::Error&) {
    return StoredHook::foreign;  // rendering has always written valid YAML
  }
}

}  // namespace

bool keeps_larger_volumes(const Object& job) {
  return variable_of(job, "KEEP_LARGER") == "true";
}

bool is_strict(const Object& job) {
  return variable_of(job, "STRICT") == "true";
}

std::vector<std::string> skips_of_strict(const Object& job) {
  return util::split(variable_of(job, "SKIP"), ',');
}

bool seeks_release_namespace(const Object& job) {
  return !variable_of(job, "RELEASE_ROLE").empty();
}

bool is_binary_hook(const Object& job) {
  const Json& containers = util::at(kube::pod_spec(job), "containers");
  return containers.is_array() && !containers.empty() &&
         util::holds(util::at(containers.front(), "command"), "helm-milvus");
}

gitops::Tool tool_that_runs(const kube::Objects& hooks) {
  const auto ours = std::ranges::find_if(hooks, helm::is_prepare_hook);
  if (ours == hooks.end()) return gitops::Tool::unknown;
  if (!ours->annotation(helm::argo_hook).empty()) return gitops::Tool::argo_cd;
  return ours->annotation(flux_substitution).empty() ? gitops::Tool::helm : gitops::Tool::flux_kustomization;
}

kube::Objects prepare_hook(const kube::Objects& objects, const Options& options) {
  for (const Object& each : objects) {
    if (options.target == Target::argocd && kube::is_claim(each) && helm::runs_at(each, "SyncFail"))
      throw util::Error(
          "{}: {} is a SyncFail hook, so a refusal would delete it with its data. Make it an ordinary "
          "object.",
          each.source().str(), each.title());
  }
  const bool is_shell_hook = options.plugin_image.empty();
  const auto steps = is_shell_hook ? shell_hook(objects, options) : binary_hook(objects, options);
  // Argo CD pauses after each wave, and within one it applies the kinds in the right order.
  const bool has_two_waves = !is_shell_hook && options.target == Target::argocd;
  kube::Objects hook;
  auto weight = first_weight(objects, steps.size());
  for (const Step& step : steps) {
    if (has_two_waves && kube::is_job(step.object)) ++weight;
    hook.push_back(
        step.object.with({{"metadata", {{"annotations", annotations_for(step, weight, options.target)}}}}));
    if (!has_two_waves) ++weight;
  }
  return hook;
}

kube::Objects with_roles_in_one_list(const kube::Objects& hook) {
  const auto is_rbac = [](const Object& each) { return each.key().group == "rbac.authorization.k8s.io"; };
  const auto first = std::ranges::find_if(hook, is_rbac);
  const auto end = std::find_if_not(first, hook.end(), is_rbac);
  if (end - first <= 2) return hook;
  // Helm reads the hook's annotations from the List, and preflight from its items.
  Json list = {{"apiVersion", "v1"}, {"kind", "List"}, {"metadata", first->at("metadata")}};
  for (auto each = first; each != end; ++each) list["items"].push_back(each->json());
  kube::Objects result(hook.begin(), first);
  result.emplace_back(list);
  result.insert(result.end(), end, hook.end());
  return result;
}

std::optional<std::string> without_unsafe_hook(const std::string& revision) {
  if (!util::contains(revision, kube::prepare_hook_label)) return std::nullopt;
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
