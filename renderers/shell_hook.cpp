#include "renderers/shell_hook.hpp"

#include <algorithm>
#include <map>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/object.hpp"
#include "lib/plan/chart_hooks.hpp"
#include "lib/util/error.hpp"
#include "renderers/shell_job.hpp"

// Decides which Jobs the shell hook needs, and in which namespaces and order they run. It groups the
// StatefulSets and PVCs of the manifests by namespace, and renders either one Job that serves all namespaces,
// or Jobs for each.
namespace renderers {
namespace {

using kube::Object;

// Argo CD applies each object by itself, so a PVC that cannot take its size would leave a sync half done.
bool must_check_size(const Object& object, const Options& options) {
  return options.target == Target::argocd && kube::is_claim(object) && !helm::is_hook(object) &&
         kube::is_valid_name(object.name()) &&
         kube::Quantity::parse(object.text("spec.resources.requests.storage"));
}

bool may_be_larger(const Object& claim, const std::string& ns, const Options& options) {
  const std::string id = "storage-shrink";
  return std::ranges::any_of(options.skip, [&](const std::string& skip) {
    if (!skip.starts_with(id + ":")) return skip == id;
    const auto mention = kube::ObjectName::parse(skip.substr(id.size() + 1));
    return mention && mention->is_of(claim.with({{"metadata", {{"namespace", ns}}}}));
  });
}

// A name that is not valid, such as one that Flux has yet to substitute, cannot be a live PVC's.
std::vector<UsedClaim> claims_used_by(const Object& object) {
  std::vector<UsedClaim> used;
  if (!object.ns().empty() && !kube::is_valid_name(object.ns())) return used;
  for (const auto& name :
       kube::is_claim(object) ? std::vector{object.name()} : kube::mounted_claims(object)) {
    if (kube::is_valid_name(name))
      used.push_back({Object::named("v1", "PersistentVolumeClaim", object.ns(), name), object});
  }
  return used;
}

std::map<std::string, Work> work_by_namespace(const kube::Objects& objects, const Options& options) {
  std::map<std::string, Work> work;
  const auto namespace_for = [&](const Object& object) {
    return object.ns().empty() ? options.release_namespace : object.ns();
  };
  const auto deleters = plan::orphaning_hooks(objects);
  for (const Object& object : objects) {
    if (kube::is_stateful_set(object) && !helm::is_hook(object) && !object.name().empty()) {
      work[namespace_for(object)].sets.emplace_back(object);
      if (plan::deletion_by_chart(object, deleters))
        work[namespace_for(object)].deleted_by_chart.insert(object.key());
    }
    for (const auto& each : claims_used_by(object)) work[namespace_for(object)].used.push_back(each);
    if (!must_check_size(object, options)) continue;
    work[namespace_for(object)].sized.emplace_back(object);
    if (may_be_larger(object, namespace_for(object), options))
      work[namespace_for(object)].may_be_larger.insert(object.key());
  }
  const auto release = options.release.empty() ? labelled_release(objects) : options.release;
  for (auto early : plan::find_early_claims(objects, options.logs)) {
    if (options.target == Target::helm4 && early.origin == plan::EarlyClaim::Origin::declared &&
        !release.empty()) {
      Object owned = helm::owned_by_release(early.claim, release, options.release_namespace);
      if (options.release_namespace.empty()) {  // the shell hook fills this in
        owned =
            owned.with({{"metadata", {{"annotations", {{helm::release_namespace_annotation, nullptr}}}}}});
      }
      early.claim = kube::Claim(owned);
    }
    work[namespace_for(early.claim)].claims.push_back(early);
  }
  return work;
}

// Returns the object names from which the hook's own name is derived.
std::vector<std::string> names_in(const Work& work) {
  if (!work.sets.empty()) return kube::names_of(work.sets);
  if (work.claims.empty() && !work.sized.empty()) return kube::names_of(work.sized);
  std::vector<std::string> names;
  const auto add = [&](const Object& each) {
    names.push_back(each.name() + each.text("metadata.generateName"));
  };
  for (const auto& early : work.claims) add(early.needed_by);
  if (!names.empty()) return names;
  for (const auto& each : work.used) add(each.used_by);
  return names;
}

// The release's namespace, which we are not told, may be one of those that other objects name. Its Job runs
// first, and also handles the objects that turn out to name its namespace, so that they are validated and
// grown together.
void share_with_release_namespace(std::map<std::string, Work>& work, Target target) {
  if (!work.contains("") || work.size() == 1 || work.at("").only_reads()) return;
  if (target == Target::flux) {
    const auto writes = [](const auto& entry) { return !entry.second.only_reads(); };
    if (std::ranges::count_if(work, writes) == 1) return;
    throw util::Error(
        "some StatefulSets or PVCs name a namespace and some do not. Give --release-namespace, because Flux "
        "would run a Job for each at the same time.");
  }
  Work& shared = work[""];
  for (const auto& [ns, each] : work) {
    if (!ns.empty()) shared.add(each);
  }
}

bool is_workload(const Object& object) {
  return (kube::is_stateful_set(object) || kube::is_deployment(object)) && !helm::is_hook(object) &&
         kube::is_valid_name(object.name());
}

// Returns the namespace from which one Job can serve all, if there is one. That Job finds the release's
// namespace in Helm's annotations on the live workloads beside it. So its namespace must have more workloads,
// or more StatefulSets, than there are without a namespace: a smaller part of the release may well be new,
// with nothing live.
std::optional<std::string> home_of_one_job(const kube::Objects& objects,
                                           const std::map<std::string, Work>& work, const Options& options) {
  // At an install nothing is live, so a PVC that must be created in the release's namespace needs a Job
  // there.
  if (options.target != Target::helm4 || !options.service_account.empty() || !work.contains("") ||
      !work.at("").claims.empty())
    return std::nullopt;
  // At an install, a Role also cannot be created in a namespace that the chart has yet to create.
  const auto has_claims = [](const auto& entry) { return !entry.second.claims.empty(); };
  if (work.size() > 2 && std::ranges::any_of(work, has_claims)) return std::nullopt;
  std::map<std::string, int> workloads;
  for (const Object& object : objects) workloads[object.ns()] += is_workload(object) ? 1 : 0;
  std::string home;
  for (const auto& [ns, each] : work) {
    const bool has_more = workloads[ns] > workloads[""] || each.sets.size() > work.at("").sets.size();
    if (has_more && !each.sets.empty() && (home.empty() || workloads[ns] > workloads[home])) home = ns;
  }
  return home.empty() ? std::nullopt : std::optional(home);
}

std::vector<Step> one_job_for_all(const kube::Objects& objects, const std::map<std::string, Work>& work,
                                  const std::string& home, const Options& options) {
  const auto name = hook_name(home, names_in(work.at(home)), options);
  Search search{name + "-release"};
  for (const Object& object : objects) {
    if (is_workload(object) && kube::is_deployment(object) && object.ns() == home)
      search.deployments.push_back(object.name());
  }
  search.namespaces = {home};
  Work all;
  for (const auto& [ns, each] : work) {
    all.add(each);
    if (!ns.empty() && ns != home) search.namespaces.push_back(ns);
  }
  // The Role in the release's namespace comes last. The shell hook tells it from a leftover by its being no
  // older than the Role in the Job's namespace.
  auto namespaces = search.namespaces;
  namespaces.emplace_back();

  const std::string events =
      std::string(all.claims.empty() ? "" : "pre-install,") + "pre-upgrade,pre-rollback";
  std::vector<Step> steps = {{service_account_for(home, name), events}};
  const auto account = steps.front().object.key();
  for (const auto& ns : namespaces) {
    const Work& each = work.at(ns);
    Rules rules = shell_hook_rules(name, each, options);
    constexpr const char* rbac = "rbac.authorization.k8s.io";
    rules.allow(rbac, "roles", {"get"}, {name, search.role});
    if (ns != home && !each.sets.empty()) rules.allow(rbac, "roles", {"delete"}, {finish_role(name)});
    if (ns == home && !search.deployments.empty())
      rules.allow("apps", "deployments", {"get"}, search.deployments);
    for (const Object& object : role_for(account, ns, ns.empty() ? search.role : name, rules))
      steps.push_back({object, events});
  }
  const auto add_job = [&](const char* suffix, const std::string& mode, const Work& its_work) {
    steps.push_back({shell_job({home, name + suffix, name, mode, search}, its_work, options), "pre-" + mode});
  };
  if (!all.claims.empty()) add_job("-install", "install", all);
  add_job("", "upgrade", all);
  add_job("-rollback", "rollback", all.for_rollback());
  return steps;
}

std::vector<Step> job_for_each(std::map<std::string, Work> work, const Options& options) {
  share_with_release_namespace(work, options.target);
  std::vector<Step> steps;
  std::vector<Step> checks;
  std::vector<Step> changes;
  for (const auto& [ns, each] : work) {
    const auto name = hook_name(ns, names_in(each), options);
    const auto account = options.service_account.empty() ? name : options.service_account;
    const std::string events = each.claims.empty() ? "pre-upgrade" : "pre-install,pre-upgrade";
    const bool rolls_back = options.target == Target::helm4 && !(each.sets.empty() && each.used.empty());
    if (options.service_account.empty()) {
      kube::Objects permissions = {service_account_for(ns, name)};
      std::ranges::move(role_for(permissions.front().key(), ns, name, shell_hook_rules(name, each, options)),
                        std::back_inserter(permissions));
      for (const Object& object : permissions)
        steps.push_back({object, events + (rolls_back ? ",pre-rollback" : "")});
    }
    // No namespace is changed before every later one has passed its check.
    if (!changes.empty() && !each.only_reads() && options.target != Target::flux) {
      checks.push_back({shell_job({ns, name + "-check", account, "check"}, each, options), "pre-upgrade"});
    }
    (each.only_reads() ? checks : changes)
        .push_back({shell_job({ns, name, account, "upgrade"}, each, options), events});
    if (rolls_back) {
      changes.push_back(
          {shell_job({ns, name + "-rollback", account, "rollback"}, each.for_rollback(), options),
           "pre-rollback"});
    }
  }
  steps.insert(steps.end(), checks.begin(), checks.end());
  steps.insert(steps.end(), changes.begin(), changes.end());
  return steps;
}

}  // namespace

std::vector<Step> shell_hook(const kube::Objects& objects, const Options& options) {
  const auto work = work_by_namespace(objects, options);
  const auto home = home_of_one_job(objects, work, options);
  return home ? one_job_for_all(objects, work, *home, options) : job_for_each(work, options);
}

}  // namespace renderers
