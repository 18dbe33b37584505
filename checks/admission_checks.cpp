// Checks that ask the API server, by dry runs.
#include <algorithm>

#include "checks/check.hpp"
#include "checks/dry_run.hpp"
#include "checks/quota.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"
#include "renderers/hook.hpp"
#include "storage/journal.hpp"

namespace checks {
namespace {

constexpr const char* without_the_hook =
    "Use helm milvus upgrade without the post-renderer; it needs no Role and no pod.";

Usage usage_of(const kube::Object& job) {
  Usage usage = {{"pods", one()}, {"count/pods", one()}, {"count/jobs.batch", one()}};
  for (const kube::Json& container : kube::at(kube::pod_spec(job), "containers")) {
    for (const std::string resource : {"cpu", "memory"}) {
      for (const std::string side : {"requests", "limits"}) {
        const auto name = fmt::format("{}.{}", side, resource);
        usage[name] +=
            kube::Quantity::parse(kube::text(container, "resources." + name)).value_or(kube::Quantity());
      }
      usage[resource] = usage["requests." + resource];
    }
  }
  return usage;
}

// Whether the quota's scopes take in a pod with requests, no deadline of its own and no priority class.
bool covers_hook(const kube::Object& quota) {
  const auto fits = [](const std::string& scope) {
    return scope == "NotTerminating" || scope == "NotBestEffort";
  };
  const kube::Json& scopes = quota.at("spec.scopes");
  const kube::Json& expressions = quota.at("spec.scopeSelector.matchExpressions");
  return std::all_of(scopes.begin(), scopes.end(),
                     [&](const kube::Json& each) { return fits(kube::text(each)); }) &&
         std::all_of(expressions.begin(), expressions.end(),
                     [&](const kube::Json& each) { return fits(kube::text(each, "scopeName")); });
}

void check_hook_job(const Change& change, const kube::Object& job, Findings& findings) {
  for (const auto& quota : change.cluster.list(kinds::quota, job.ns())) {
    if (!covers_hook(quota)) continue;
    for (const auto& excess : quota_excesses(quota, usage_of(job)))
      findings.add(job, "The prepare hook needs " + excess + ".", without_the_hook);
  }
  const kube::Key account{"", "ServiceAccount", job.ns(),
                          kube::text(kube::pod_spec(job), "serviceAccountName")};
  const auto is_account = [&](const kube::Object& each) { return each.key() == account; };
  if (std::ranges::none_of(change.next.hooks, is_account) && account.name != "default" &&
      !change.cluster.find(account)) {
    findings.add(
        job, fmt::format("The prepare hook runs as ServiceAccount {}, which does not exist.", account.name),
        "Create it first, or leave out --service-account.");
  }
}

void hook_prerequisites(const Change& change, Findings& findings) {
  kube::Objects hook;
  std::ranges::copy_if(change.next.hooks, std::back_inserter(hook), renderers::is_prepare_hook);
  findings.for_each(hook, [&](const kube::Object& object) {
    // The Jobs of a namespace run one after another, and need the same.
    const auto job = std::ranges::find_if(
        hook, [&](const kube::Object& each) { return kube::is_job(each) && each.ns() == object.ns(); });
    if (job == hook.end()) return;
    if (object.key() == job->key()) check_hook_job(change, object, findings);
    if (object.kind() != "Role") return;
    const auto& answer = dry_run(change, object);
    if (answer.not_found() && change.by_helm() && object.ns() != change.ns) {
      findings.add(object,
                   fmt::format("The prepare hook would run in namespace {} before it exists.", object.ns()),
                   std::string("Leave the hook out of this one upgrade. ") + without_the_hook);
    }
    if (answer.status != 403) return;
    if (!is_deployer(change)) {
      throw Unknown("this account is not the one that will create the hook");
    }
    findings.add(
        object, "The prepare hook's Role cannot be created: " + answer.message(),
        std::string(without_the_hook) + " Or give the hook an existing account with --service-account.");
  });
}

// A dry run cannot see what the same release would have created by then.
bool depends_on_new_object(const Change& change, const kube::Object& object, const kube::Response& answer) {
  const auto message = kube::text(answer.body, "message");  // a name in it may hold a hidden word
  if (answer.not_found() && kube::contains(message, "namespaces \"")) {
    return (change.flags.create_namespace && object.ns() == change.ns) ||
           change.find_next({"", "Namespace", "", object.ns()}) != nullptr;
  }
  if (!kube::contains(message, "not found") && !kube::contains(message, "was found")) return false;
  return std::ranges::any_of(change.objects_and_hooks(), [&](const kube::Object& other) {
    return other.key() != object.key() && kube::contains(message, other.name()) &&
           kube::contains(kube::lowercase(message), kube::lowercase(other.kind()));
  });
}

void judge_dry_run(const Change& change, const kube::Object& object, Findings& findings) {
  const bool is_hook = kube::is_hook(object);
  if (findings.blocks(object) || !is_changed(change, object) || !change.cluster.find_resource(object)) return;
  const auto& answer = dry_run(change, object);
  if (answer.ok() ||
      (answer.conflict() && (change.flags.force_replace || (is_hook && !meets_its_leftover(change, object)))))
    return;
  if (answer.denied() && !is_deployer(change)) throw Unknown("this account may not dry-run every change");
  if (answer.not_found() && kube::contains(answer.message(), "namespaces \"") &&
      !depends_on_new_object(change, object, answer)) {
    const auto ns = kube::Object::named("v1", "Namespace", "", object.ns());
    if (!findings.blocks(ns))
      findings.add(ns, "It does not exist.", "Create it, or give --create-namespace.");
    return;
  }
  if (depends_on_new_object(change, object, answer))
    throw Unknown("some objects depend on others that do not exist yet, so they cannot be tried");
  if (kube::contains(answer.message(), "does not support dry run"))
    throw Unknown("a webhook does not support dry runs");
  const auto same_cause = [&](const Finding& each) {
    return (each.check == "webhook-unavailable" &&
            kube::contains(answer.message(), "failed calling webhook")) ||
           (each.check == "storage-quota" && kube::is_claim(object) &&
            kube::contains(answer.message(), "exceeded quota"));
  };
  if (std::ranges::any_of(findings.found, same_cause)) return;
  if (answer.status >= 500 && !kube::contains(answer.message(), "webhook") &&
      !kube::contains(answer.message(), "patch")) {
    throw Unknown("the server failed on a dry run: {}", answer.message());
  }
  findings.add(object, "The server refuses it: " + answer.message(),
               "Correct what the message names; the upgrade would fail on it halfway.");
}

void server_refused(const Change& change, Findings& findings) {
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) {
    if (!renderers::is_prepare_hook(object)) judge_dry_run(change, object, findings);
  });
  findings.for_each(change.plans(), [&](const storage::Plan& plan) {
    if (!plan.replaces() || findings.blocks(plan.wanted)) return;
    const auto& answer = change.cluster.attempt(
        {Trial::Verb::create, storage::Journal::begin(plan.live.value(), plan.wanted).replacement});
    if (answer.ok() || answer.conflict()) return;  // admission comes before the check for an existing name
    if (answer.denied() && !is_deployer(change)) throw Unknown("this account may not dry-run every change");
    findings.add(plan.wanted,
                 "It must be replaced, and the server would not let it be created again: " + answer.message(),
                 "Make the live StatefulSet meet that rule first.");
  });
}

}  // namespace

std::vector<Check> admission_checks() {
  return {
      {"hook-prerequisites", Severity::blocker,
       "The prepare hook is in use, and the caller cannot create its Role, or there is no room for its pod.",
       hook_prerequisites},
      {"server-refused", Severity::blocker,
       "A server-side dry run refuses an object, for a reason that no other check gave.", server_refused},
  };
}

}  // namespace checks
