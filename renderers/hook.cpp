#include "renderers/hook.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "helm/hooks.hpp"
#include "renderers/hook_job.hpp"
#include "storage/chart_hooks.hpp"
#include "util/encoding.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace renderers {
namespace {

using kube::Object;
using util::Json;

// The release that most labels name.
std::string labelled_release(const kube::Objects& objects) {
  std::map<std::string, int> votes;
  for (const Object& object : objects) {
    if (const auto name = helm::release_label(object); !name.empty()) ++votes[name];
  }
  const auto winner = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
  return winner == votes.end() ? "" : winner->first;
}

std::map<std::string, Work> work_by_namespace(const kube::Objects& objects, const Options& options) {
  std::map<std::string, Work> work;
  const auto place = [&](const Object& object) {
    return object.ns().empty() ? options.release_namespace : object.ns();
  };
  const auto deleters = storage::orphaning_hooks(objects);
  for (const Object& object : objects) {
    if (kube::is_stateful_set(object) && !helm::is_hook(object) && !object.name().empty()) {
      work[place(object)].sets.emplace_back(object);
      if (storage::deletion_by_chart(object, deleters))
        work[place(object)].deleted_by_chart.insert(object.key());
    }
  }
  const auto release = options.release.empty() ? labelled_release(objects) : options.release;
  for (auto early : storage::find_early_claims(objects, options.logs)) {
    if (options.target == Target::helm4 && early.origin == storage::EarlyClaim::Origin::declared &&
        !release.empty()) {
      Object owned = helm::owned_by_release(early.claim, release, options.release_namespace);
      if (options.release_namespace.empty()) {  // the script fills this in
        owned =
            owned.with({{"metadata", {{"annotations", {{helm::release_namespace_annotation, nullptr}}}}}});
      }
      early.claim = kube::Claim(owned);
    }
    work[place(early.claim)].claims.push_back(early);
  }
  return work;
}

// Two releases in a namespace cannot both hold one StatefulSet or Job, so its name tells their hooks apart.
std::string hook_name(const std::string& ns, const Work& work, const Options& options) {
  auto names = kube::names_of(work.sets);
  for (const auto& early : work.claims) {
    if (work.sets.empty())
      names.push_back(early.needed_by.name() + early.needed_by.text("metadata.generateName"));
  }
  const auto anchor = options.release.empty() ? *std::ranges::min_element(names) : options.release;
  // With the longest suffix this still fits the label that a Job puts on its pods.
  auto readable = util::replaced(anchor.substr(0, 32), ".", "-");
  if (!kube::is_valid_name(readable + "x")) readable = "release";
  return fmt::format("{}-prepare-{}", readable, util::short_hash(ns + "/" + anchor));
}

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

struct Step {
  Object object;
  std::string events;
};

Json annotations_for(const Step& step, std::int64_t weight, Target target) {
  if (target == Target::flux) {
    return {{"kustomize.toolkit.fluxcd.io/substitute", "disabled"}};  // the script's ${...} are its own
  }
  if (target == Target::argocd) {
    return {{helm::argo_hook, "PreSync"},
            {helm::argo_sync_wave, std::to_string(weight)},
            {"argocd.argoproj.io/hook-delete-policy", "BeforeHookCreation,HookSucceeded"}};
  }
  Json annotations = {{helm::hook_annotation, step.events},
                      {helm::hook_weight_annotation, std::to_string(weight)},
                      {"helm.sh/hook-delete-policy", "before-hook-creation,hook-succeeded"}};
  // When its timeout ends, Helm deletes the earlier hooks while the Job still runs. The account must stay.
  if (step.object.kind() == "ServiceAccount")
    annotations["helm.sh/hook-delete-policy"] = "before-hook-creation";
  if (kube::is_job(step.object)) annotations["helm.sh/hook-output-log-policy"] = "hook-succeeded,hook-failed";
  return annotations;
}

// The release's namespace, which we are not told, may be one of those that other objects name. Its Job runs
// first, and also handles the objects that turn out to name its namespace, so that they are validated and
// grown together.
void share_with_release_namespace(std::map<std::string, Work>& work, Target target) {
  if (!work.contains("") || work.size() == 1) return;
  if (target == Target::flux) {
    throw util::Error(
        "some StatefulSets or PVCs name a namespace and some do not. Give --release-namespace, "
        "because Flux would run a Job for each at the same time.");
  }
  Work& shared = work[""];
  for (const auto& [ns, each] : work) {
    if (ns.empty()) continue;
    shared.sets.insert(shared.sets.end(), each.sets.begin(), each.sets.end());
    shared.claims.insert(shared.claims.end(), each.claims.begin(), each.claims.end());
    shared.deleted_by_chart.insert(each.deleted_by_chart.begin(), each.deleted_by_chart.end());
  }
}

}  // namespace

bool keeps_larger_volumes(const Object& job) {
  for (const Json& container : util::at(kube::pod_spec(job), "containers")) {
    for (const Json& variable : util::at(container, "env")) {
      if (util::text(variable, "name") == "KEEP_LARGER") return util::text(variable, "value") == "true";
    }
  }
  return false;
}

kube::Objects prepare_hook(const kube::Objects& objects, const Options& options) {
  auto work = work_by_namespace(objects, options);
  share_with_release_namespace(work, options.target);

  std::vector<Step> steps;
  std::vector<Step> checks;
  std::vector<Step> changes;
  for (const auto& [ns, each] : work) {
    const auto name = hook_name(ns, each, options);
    const auto account = options.service_account.empty() ? name : options.service_account;
    const std::string events = each.claims.empty() ? "pre-upgrade" : "pre-install,pre-upgrade";
    const bool rolls_back = options.target == Target::helm4 && !each.sets.empty();
    if (options.service_account.empty()) {
      for (const Object& object : hook_rights(ns, name, each, options))
        steps.push_back({object, events + (rolls_back ? ",pre-rollback" : "")});
    }
    // No namespace is changed before every later one has passed its check.
    if (!changes.empty() && !each.sets.empty() && options.target != Target::flux) {
      checks.push_back({hook_job({ns, name + "-check", account, "check"}, each, options), "pre-upgrade"});
    }
    changes.push_back({hook_job({ns, name, account, "upgrade"}, each, options), events});
    if (rolls_back) {
      changes.push_back({hook_job({ns, name + "-rollback", account, "rollback"}, {each.sets, {}}, options),
                         "pre-rollback"});
    }
  }
  steps.insert(steps.end(), checks.begin(), checks.end());
  steps.insert(steps.end(), changes.begin(), changes.end());

  kube::Objects hook;
  auto weight = first_weight(objects, steps.size());
  for (const Step& step : steps) {
    hook.push_back(
        step.object.with({{"metadata", {{"annotations", annotations_for(step, weight++, options.target)}}}}));
  }
  return hook;
}

}  // namespace renderers
