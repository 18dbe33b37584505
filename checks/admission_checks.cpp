// Checks that ask the API server, by dry runs.
#include <algorithm>

#include "checks/check.hpp"
#include "checks/definition_checks.hpp"
#include "checks/dry_run.hpp"
#include "checks/premature.hpp"
#include "checks/quota.hpp"
#include "checks/step_checks.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"
#include "renderers/hook.hpp"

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
  if (std::ranges::any_of(change.next.hooks, is_account)) return;
  if (account.name != "default" && !change.cluster.find(account)) {
    findings.add(
        job, fmt::format("The prepare hook runs as ServiceAccount {}, which does not exist.", account.name),
        "Create it and bind it to the edit role, or leave out --service-account.");
  } else {
    findings.could_not_check(
        fmt::format("the rights of ServiceAccount {} show only when the hook runs", account.name));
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
        std::string(without_the_hook) +
            " Or give the hook an existing account with --post-renderer-args=--service-account=NAME.");
  });
}

constexpr const char* fails_halfway = "Correct what the message names; the upgrade would fail on it halfway.";

// Whether another check has already said why the server would refuse this object.
bool is_explained(const kube::Object& object, const Findings& findings) {
  return findings.blocks(object, {"storage-not-expandable", "storage-shrink", "storage-class-change",
                                  "storage-quota", "immutable-field", "ownership-conflict", "stuck-deleting",
                                  "webhook-unavailable", "hook-prerequisites", "server-refused"});
}

void judge_answer(const Change& change, const kube::Object& object, const kube::Response& answer,
                  const std::string& refusal, const char* remedy, Findings& findings) {
  if (answer.ok()) return;
  if (answer.denied() && !is_deployer(change)) throw Unknown("this account may not dry-run every change");
  rule_out_premature_refusal(change, object, answer);
  const auto said = kube::text(answer.body, "message");
  if (answer.not_found() && kube::contains(said, "namespaces \"")) {
    const auto ns = kube::Object::named("v1", "Namespace", "", object.ns());
    if (!findings.blocks(ns))
      findings.add(ns, "It does not exist.", "Create it, or give --create-namespace.");
    return;
  }
  if (kube::contains(said, "does not support dry run")) throw Unknown("a webhook does not support dry runs");
  if ((answer.webhook_failed() && findings.has("webhook-unavailable")) ||
      (kube::contains(said, "exceeded quota") &&
       findings.has(kube::is_claim(object) ? "storage-quota" : "object-quota")))
    return;
  findings.add(object, refusal + ": " + answer.message(), remedy);
}

// Why Helm cannot send this object, however the server would judge it; "" if it can.
std::string why_unsendable(const Change& change, const kube::Object& object) {
  const bool is_hook = kube::is_hook(object);
  const bool goes_first = is_hook && is_deleted_at(object, "before-hook-creation");
  const bool goes_after = is_hook && is_deleted_at(object, "hook-succeeded");
  if (object.name().empty()) {
    if (change.flags.server_side) return "It has no name, and server-side apply cannot generate one.";
    if (goes_first || goes_after) return "It has no name, so Helm fails when it deletes this hook.";
    return is_hook || change.operation == Operation::install ? ""
                                                             : "It has no name, so Helm cannot look it up.";
  }
  if (!is_hook || change.flags.server_side || goes_after) return "";
  if (!runs_before(change, object)) return "";
  if (!goes_first && runs_after(change, object))
    return "This hook runs twice and is not deleted in between, so it already exists the second time.";
  if (change.find_next(object.key()) == nullptr || change.find_previous(object.key()) != nullptr ||
      change.cluster.find(object.key()))
    return "";
  // Helm 4 updates what it finds, and both adopt a claim that the plugin has created before they start.
  const auto is_it = [&](const storage::EarlyClaim& each) { return each.claim.key() == object.key(); };
  const bool is_taken_over =
      change.flags.helm.is_helm4 ? !only_creates(change) : std::ranges::any_of(change.early_claims(), is_it);
  return is_taken_over
             ? ""
             : "It is both a hook and a new ordinary object, so it already exists when Helm creates it.";
}

void judge_dry_run(const Change& change, const kube::Object& object, Findings& findings) {
  if (is_explained(object, findings) || !change.cluster.find_resource(object)) return;
  if (const auto why = change.by_helm() ? why_unsendable(change, object) : ""; !why.empty()) {
    findings.add(object, why,
                 object.name().empty() ? "Set metadata.name."
                                       : "Add hook-succeeded to its helm.sh/hook-delete-policy.");
    return;
  }
  try {
    if (!kube::is_hook(object)) change.cluster.find(object.key());
  } catch (const Unknown& unknown) {
    if (!change.by_helm() || !is_deployer(change) || !is_forbidden(change, "get", object)) throw;
    findings.add(object, fmt::format("Helm reads each object before it updates it, and {}.", unknown.what()),
                 "Have that right granted, or use an account that has it.");
    return;
  }
  if (is_changed(change, object))
    judge_answer(change, object, dry_run(change, object), "The server refuses it", fails_halfway, findings);
}

void judge_deletion(const Change& change, const kube::Object& object, const char* remedy,
                    Findings& findings) {
  if (object.name().empty() || findings.blocks(object) || !change.cluster.find_resource(object)) return;
  if (kube::is_claim(object) || object.is("", "PersistentVolume")) {  // not even as a dry run
    if (is_forbidden(change, "delete", object) && is_deployer(change))
      findings.add(object, "Helm must delete it, and this account may not.", remedy);
    return;
  }
  const auto& answer = change.cluster.attempt({Trial::Verb::remove, object});
  if (!answer.not_found() && !answer.conflict())
    judge_answer(change, object, answer, "Helm must delete it, and the server refuses", remedy, findings);
}

void judge_deletions(const Change& change, Findings& findings) {
  findings.for_each(change.next.hooks, [&](const kube::Object& hook) {
    if (!renderers::is_prepare_hook(hook) &&
        (is_deleted_at(hook, "before-hook-creation") || is_deleted_at(hook, "hook-succeeded")))
      judge_deletion(change, hook, "Have that deletion allowed, or give --no-hooks.", findings);
  });
  if (!change.flags.helm.is_helm4) return;  // Helm 3 goes on when it cannot delete a dropped object
  const auto kept = change.flags.keep_in_use ? dropped_in_use(change) : std::vector<InUse>();
  findings.for_each(change.dropped(), [&](const kube::Object& object) {
    if (std::ranges::none_of(kept, [&](const InUse& each) { return each.definition.key() == object.key(); }))
      judge_deletion(change, object,
                     "Have that deletion allowed, or annotate it with helm.sh/resource-policy=keep.",
                     findings);
  });
}

// What an install creates before it stores the release. It does so even if they exist.
void judge_install_prelude(const Change& change, Findings& findings) {
  kube::Objects first = change.definitions;
  if (change.flags.create_namespace) {
    first.push_back(kube::Object::named("v1", "Namespace", "", change.ns)
                        .with({{"metadata", {{"labels", {{"name", change.ns}}}}}}));
  }
  findings.for_each(first, [&](const kube::Object& object) {
    const bool is_namespace = object.kind() == "Namespace";
    const bool applies = change.flags.server_side && !object.name().empty();
    const auto& answer =
        change.cluster.attempt({.verb = applies ? Trial::Verb::apply : Trial::Verb::create,
                                .object = placed({object}, change.ns, change.cluster).front(),
                                .strict = true,
                                .force = change.flags.force_conflicts && !is_namespace});
    if (answer.conflict() && !applies) return;
    judge_answer(change, object, answer, "Helm sends it first, and the server refuses",
                 is_namespace ? "If it exists, leave out --create-namespace."
                              : "If it is installed, give --skip-crds.",
                 findings);
  });
}

void server_refused(const Change& change, Findings& findings) {
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) {
    if (!renderers::is_prepare_hook(object)) judge_dry_run(change, object, findings);
  });
  if (change.operation == Operation::install) judge_install_prelude(change, findings);
  if (change.by_helm()) findings.attempt([&] { judge_deletions(change, findings); });
  judge_storage_steps(change, findings);
}

}  // namespace

std::vector<Check> admission_checks() {
  return {
      {"hook-prerequisites", Severity::blocker,
       "The prepare hook is in use, and the caller cannot create its Role, or there is no room for its pod.",
       hook_prerequisites},
      {"server-refused", Severity::blocker,
       "A dry run of a request that Helm or the storage steps would send is refused, for a reason that no "
       "other "
       "check gave; or those steps would restart pods unasked.",
       server_refused},
  };
}

}  // namespace checks
