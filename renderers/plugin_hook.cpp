#include "renderers/plugin_hook.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "gitops/appliers.hpp"
#include "helm/hooks.hpp"
#include "milvus/operators.hpp"
#include "renderers/hook.hpp"
#include "renderers/plugin_hook_rights.hpp"

namespace renderers {
namespace {

using kube::Object;
using util::Json;
using Task = HookBrief::Task;

std::string place_of(const Object& object, const Options& options) {
  return object.ns().empty() ? options.release_namespace : checked_namespace(object);
}

bool uses_claims(const Object& object) {
  return kube::is_stateful_set(object) || kube::is_claim(object) || !kube::mounted_claims(object).empty();
}

HookBrief brief_for(const kube::Objects& objects, const Options& options) {
  HookBrief brief{.target = options.target, .has_own_account = options.service_account.empty()};
  std::vector<std::string> sets;
  std::vector<std::string> others;
  for (const Object& object : objects) {
    if (!milvus::holds_or_mounts_data(object)) continue;
    auto& names = brief.stateful_sets[place_of(object, options)];
    if (helm::is_hook(object) || object.name().empty()) continue;
    (kube::is_stateful_set(object) ? sets : others).push_back(object.name());
    if (kube::is_stateful_set(object)) names.insert(checked_name(object));
  }
  // A change may take every workload out of the release's namespace.
  if (!options.release_namespace.empty() || brief.stateful_sets.empty())
    brief.stateful_sets.try_emplace(options.release_namespace);
  // A RoleBinding must name the namespace of an account from another, so the pod runs in one that has a name.
  const auto named = brief.stateful_sets.upper_bound("");
  brief.home = options.release_namespace.empty() && named != brief.stateful_sets.end()
                   ? named->first
                   : options.release_namespace;
  if (sets.empty()) sets = others.empty() ? kube::names_of(objects) : others;
  brief.name = hook_name(brief.home, sets, options);
  return brief;
}

HookInput input_for(const kube::Objects& objects, const Options& options) {
  HookInput input{.release = options.release,
                  .labelled_release = labelled_release(objects),
                  .skip = options.skip,
                  .strict = options.strict,
                  .keep_larger_volumes = options.keep_larger_volumes,
                  .logs = options.logs};
  for (const Object& object : objects) {
    // Definitions are large, and the hook has no rights on them.
    if (object.kind() == "CustomResourceDefinition") continue;
    input.objects.push_back(
        object.annotation(helm4_annotation).empty()
            ? object
            : object.with({{"metadata", {{"annotations", {{helm4_annotation, nullptr}}}}}}));
  }
  return input;
}

// Where rendering does not know the release's namespace, the hook learns it by finding this Secret.
std::string place_of_input(const HookBrief& brief) {
  return brief.stateful_sets.contains("") ? "" : brief.home;
}

Object secret_for(const HookBrief& brief, const HookInput& input) {
  Json rest = {{"type", "Opaque"}, {"data", input.packed()}};
  // A client-side apply copies the whole object into an annotation, which holds 256 KiB.
  if (brief.target == Target::argocd && rest.dump().size() > (200 << 10))
    rest["metadata"]["annotations"][gitops::argo_sync_options] = "ServerSideApply=true";
  return hook_object("v1", "Secret", place_of_input(brief), brief.name, rest);
}

kube::Objects rights_for(const HookBrief& brief, const kube::Objects& objects,
                         const std::vector<storage::EarlyClaim>& early_claims, const Options& options) {
  kube::Objects rights = {account_for(brief.home, brief.name)};
  for (const auto& entry : brief.stateful_sets) {
    const auto& ns = entry.first;
    const auto is_here = [&](const Object& each) { return place_of(each, options) == ns; };
    kube::Objects own;
    std::vector<storage::EarlyClaim> early;
    std::ranges::copy_if(objects, std::back_inserter(own), is_here);
    std::ranges::copy_if(early_claims, std::back_inserter(early), is_here, &storage::EarlyClaim::claim);
    Rules rules = rules_to_run(brief, ns, own, early);
    if (ns == place_of_input(brief)) rules.allow("", "secrets", {"get"}, {brief.name});
    std::ranges::move(role_for(rights.front().key(), ns, brief.role_in(ns), rules),
                      std::back_inserter(rights));
  }
  return rights;
}

Json pod_for(HookBrief brief, Task task, const Options& options) {
  brief.task = task;
  // Under GitOps, a revert is the rollback.
  const bool keep_larger =
      options.keep_larger_volumes || task == Task::rollback || options.target != Target::helm4;
  // These are for preflight. The program has the same in its input.
  Json variables = {{{"name", "KEEP_LARGER"}, {"value", keep_larger ? "true" : "false"}}};
  if (options.strict) {
    variables.push_back({{"name", "STRICT"}, {"value", "true"}});
    variables.push_back(
        {{"name", "SKIP"}, {"value", literally(fmt::to_string(fmt::join(options.skip, ",")))}});
  }
  return hook_pod({{"image", options.plugin_image},
                   {"command", {"helm-milvus", "hook"}},
                   {"args", {literally(brief.text())}},
                   {"env", variables},
                   {"terminationMessagePath", std::string("/tmp/") + termination_file}},
                  brief.has_own_account ? brief.name : options.service_account, options);
}

}  // namespace

std::vector<Step> plugin_hook(const kube::Objects& objects, const Options& options) {
  auto brief = brief_for(objects, options);
  const auto input = input_for(objects, options);
  // Flux runs a Job again only when it changes, and applies it together with the Secret.
  if (options.target == Target::flux) brief.digest = input.digest();
  const auto early_claims = storage::find_early_claims(objects, options.logs);

  std::vector<Step> jobs;
  std::string events;
  const auto add_job = [&](Task task, const char* suffix, const std::string& event) {
    constexpr int refusal = 2;
    jobs.push_back(
        {hook_job(brief.home, brief.name + suffix, pod_for(brief, task, options), refusal, options), event});
    events += (events.empty() ? "" : ",") + event;
  };
  const bool by_helm = options.target == Target::helm4;
  if (by_helm && !early_claims.empty()) add_job(Task::install, "-install", "pre-install");
  add_job(Task::upgrade, "", "pre-upgrade");
  if (by_helm && std::ranges::any_of(objects, uses_claims))
    add_job(Task::rollback, "-rollback", "pre-rollback");
  if (options.target == Target::argocd) {
    // Of a failed Job, Argo CD shows only that it has failed. Of a failed pod, it shows the last words.
    Json pod = pod_for(brief, Task::explain, options);
    pod["spec"]["activeDeadlineSeconds"] = 120;
    jobs.push_back({hook_object("v1", "Pod", brief.home, brief.name + "-reason", pod), "SyncFail"});
  }

  std::vector<Step> steps = {{secret_for(brief, input), events}};
  if (brief.has_own_account) {
    for (const Object& each : rights_for(brief, objects, early_claims, options))
      steps.push_back({each, events});
  }
  steps.insert(steps.end(), jobs.begin(), jobs.end());
  return steps;
}

}  // namespace renderers
