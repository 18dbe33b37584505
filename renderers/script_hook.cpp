#include "renderers/script_hook.hpp"

#include <algorithm>
#include <map>

#include "helm/hooks.hpp"
#include "renderers/script_job.hpp"
#include "storage/chart_hooks.hpp"
#include "util/error.hpp"

namespace renderers {
namespace {

using kube::Object;

// Argo CD applies each object by itself, so a PVC that cannot take its size would leave a sync half done.
bool must_check_size(const Object& object, const Options& options) {
  return options.target == Target::argocd && kube::is_claim(object) && !helm::is_hook(object) &&
         kube::is_valid_name(object.name()) &&
         kube::Quantity::parse(object.text("spec.resources.requests.storage"));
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
    if (must_check_size(object, options)) work[place(object)].sized.emplace_back(object);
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
  for (auto& [ns, each] : work)
    each.sized_may_be_larger = std::ranges::count(options.skip, "storage-shrink") > 0;
  return work;
}

std::vector<std::string> names_in(const Work& work) {
  if (!work.sets.empty()) return kube::names_of(work.sets);
  if (work.claims.empty()) return kube::names_of(work.sized);
  std::vector<std::string> names;
  names.reserve(work.claims.size());
  for (const auto& early : work.claims)
    names.push_back(early.needed_by.name() + early.needed_by.text("metadata.generateName"));
  return names;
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
    shared.sized.insert(shared.sized.end(), each.sized.begin(), each.sized.end());
    shared.deleted_by_chart.insert(each.deleted_by_chart.begin(), each.deleted_by_chart.end());
  }
}

}  // namespace

std::vector<Step> script_hook(const kube::Objects& objects, const Options& options) {
  auto work = work_by_namespace(objects, options);
  share_with_release_namespace(work, options.target);

  std::vector<Step> steps;
  std::vector<Step> checks;
  std::vector<Step> changes;
  for (const auto& [ns, each] : work) {
    const auto name = hook_name(ns, names_in(each), options);
    const auto account = options.service_account.empty() ? name : options.service_account;
    const std::string events = each.claims.empty() ? "pre-upgrade" : "pre-install,pre-upgrade";
    const bool rolls_back = options.target == Target::helm4 && !each.sets.empty();
    if (options.service_account.empty()) {
      for (const Object& object : script_rights(ns, name, each, options))
        steps.push_back({object, events + (rolls_back ? ",pre-rollback" : "")});
    }
    // No namespace is changed before every later one has passed its check.
    if (!changes.empty() && !(each.sets.empty() && each.sized.empty()) && options.target != Target::flux) {
      checks.push_back({script_job({ns, name + "-check", account, "check"}, each, options), "pre-upgrade"});
    }
    changes.push_back({script_job({ns, name, account, "upgrade"}, each, options), events});
    if (rolls_back) {
      changes.push_back({script_job({ns, name + "-rollback", account, "rollback"}, {each.sets, {}}, options),
                         "pre-rollback"});
    }
  }
  steps.insert(steps.end(), checks.begin(), checks.end());
  steps.insert(steps.end(), changes.begin(), changes.end());
  return steps;
}

}  // namespace renderers
