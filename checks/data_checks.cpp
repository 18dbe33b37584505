// Checks that data stays where its workload can reach it.
#include <algorithm>
#include <set>

#include "checks/installation.hpp"
#include "checks/operators.hpp"
#include "checks/volumes.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

using kube::StatefulSet;

std::vector<kube::Claim> bound_claims_of(const Change& change, const StatefulSet& set) {
  std::vector<kube::Claim> bound;
  for (const auto& each : set.templates()) {
    std::ranges::copy_if(storage::claims_of(set, each, change.cluster.list(kinds::claim, set.ns())),
                         std::back_inserter(bound), &kube::Claim::is_bound);
  }
  return bound;
}

void check_hook_claim(const Change& change, const kube::Object& hook, Findings& findings) {
  const auto live = kube::is_claim(hook) ? change.cluster.find(hook.key()) : std::nullopt;
  const auto policy = hook.annotation("helm.sh/hook-delete-policy");
  if (live && kube::Claim(*live).is_bound() && policy != "hook-failed" && !findings.blocks(hook)) {
    findings.add(hook, "It is a hook, so it is deleted, with its data, each time that the hook runs.",
                 "Make it an ordinary object; the plugin creates it ahead of the Jobs that mount it.");
  }
}

void check_scale_down(const storage::Plan& plan, Findings& findings) {
  if (!plan.live || plan.wanted.at("spec.replicas").is_null() || !plan.wanted.deletes_claims("whenScaled"))
    return;
  std::vector<std::string> lost;
  for (const auto& volume : plan.volumes) {
    for (const auto& claim : volume.claims) {
      const auto ordinal = kube::parse_integer(claim.name().substr(claim.name().rfind('-') + 1)).value_or(0);
      if (claim.is_bound() && plan.live->runs_ordinal(ordinal) && !plan.wanted.runs_ordinal(ordinal))
        lost.push_back(claim.name());
    }
  }
  if (lost.empty()) return;
  findings.add(plan.wanted,
               fmt::format("It scales down, and whenScaled: Delete then deletes {}.", kube::listed(lost)),
               "Keep the replicas, or set whenScaled: Retain.");
}

// The bound claims that an operator keeps for this resource: those that go with it, or those that stay.
std::vector<std::string> operators_claims(const Change& change, const kube::Object& resource, bool going) {
  std::vector<std::string> names;
  if (size_fields(resource).empty()) return names;
  if (change.flags.offline) throw Unknown("only the cluster knows the claims of {}", resource.title());
  change.cluster.list(kinds::claim, resource.ns());
  const auto installation = find_installation(change.cluster, resource.ns(), resource.name());
  for (const auto& claim : installation.claims) {
    const bool of_the_release = instance_of(claim) == change.release && !claim_goes(installation, claim);
    if (kube::Claim(claim).is_bound() && !of_the_release && claim_goes(installation, claim) == going)
      names.push_back(claim.name());
  }
  return names;
}

// The bound claims that would go if this object were deleted.
std::vector<std::string> claims_lost_with(const Change& change, const kube::Object& object) {
  if (kube::is_claim(object)) {
    const auto live = change.cluster.find(object.key());
    return live && kube::Claim(*live).is_bound() ? std::vector{object.name()} : std::vector<std::string>();
  }
  if (kube::is_stateful_set(object) && StatefulSet(object).deletes_claims("whenDeleted"))
    return kube::names_of(bound_claims_of(change, StatefulSet(object)));
  if (object.is("", "Namespace")) return kube::names_of(change.cluster.list(kinds::claim, object.name()));
  return operators_claims(change, object, true);
}

// After a failure Helm deletes what this run brought into the release, even where that took over older data.
void check_cleanup(const Change& change, const kube::Object& object, Findings& findings) {
  const bool is_undone = change.flags.rollback_on_failure && change.operation != Operation::rollback &&
                         change.find_previous(object.key()) == nullptr && !kube::is_kept(object);
  const bool is_cleaned = change.flags.helm.cleanup_on_fail && change.operation != Operation::install;
  if (!is_undone && !is_cleaned) return;
  const auto lost = claims_lost_with(change, object);
  if (lost.empty()) return;
  const auto live = change.cluster.find(object.key());
  // A rollback honours the live object's keep policy. An uninstall reads only the manifest's.
  if (live && (!is_undone || (change.operation == Operation::upgrade && kube::is_kept(*live)))) return;
  findings.add(object,
               fmt::format("If this run fails, Helm deletes it, and with it the existing data in {}.",
                           kube::listed(lost)),
               is_undone ? "Leave out --atomic and --rollback-on-failure this once."
                         : "Leave out --cleanup-on-fail this once.");
}

void claim_deleted(const Change& change, Findings& findings) {
  findings.attempt([&] {
    for (const kube::Object& live : change.dropped()) {
      const auto lost = claims_lost_with(change, live);
      if (lost.empty()) continue;
      findings.add(
          live,
          kube::is_claim(live)
              ? "It is no longer an ordinary object of the release, so it would be deleted with its data."
              : fmt::format("It is dropped from the release, which deletes {} with it.", kube::listed(lost)),
          fmt::format("Keep it in the release, or first run: kubectl annotate {} {} -n {} "
                      "helm.sh/resource-policy=keep",
                      kube::lowercase(live.kind()), kube::shell_word(live.name()),
                      kube::shell_word(live.ns().empty() ? change.ns : live.ns())));
    }
  });
  findings.for_each(change.next.hooks,
                    [&](const kube::Object& hook) { check_hook_claim(change, hook, findings); });
  if (change.by_helm() && change.why_no_previous.empty())
    findings.for_each(change.next.objects,
                      [&](const kube::Object& object) { check_cleanup(change, object, findings); });
  for (const auto& plan : change.plans()) check_scale_down(plan, findings);
}

bool runs_for_long(const kube::Object& object) {
  return !kube::pod_spec(object).is_null() && object.key().group != "batch";
}

// Pods outside the release may have it too.
bool has_other_users(const Change& change, const kube::Object& claim) {
  return std::ranges::any_of(pods_mounting(change.cluster, claim), [&](const std::string& name) {
    const auto pod = change.cluster.find(kinds::pod, claim.ns(), name).value();
    return std::ranges::none_of(change.previous.objects, [&](const kube::Object& old) {
      if (kube::is_pod(old) || kube::is_job(old)) return name.starts_with(old.name());
      return runs_for_long(old) && old.ns() == pod.ns() &&
             kube::selects(old.at("spec.selector"), pod.at("metadata.labels"));
    });
  });
}

// Whether it is dropped and takes claims along. Their data is then not detached but gone, which claim-deleted
// reports.
bool goes_with_its_data(const Change& change, const kube::Object& object) {
  if (!change.why_no_previous.empty() || change.find_previous(object.key()) == nullptr ||
      change.find_next(object.key()) != nullptr)
    return false;
  const auto live = change.cluster.find(object.key());
  return live && !kube::is_kept(*live) && !claims_lost_with(change, *live).empty();
}

void data_detached(const Change& change, Findings& findings) {
  // A claim is known by its name, or by the prefix that a template gives it, so that a scale-down is not
  // this.
  std::set<std::pair<std::string, std::string>> in_use;
  for (const kube::Object& object : change.next.objects) {
    for (const auto& name : kube::mounted_claims(object)) in_use.emplace(object.ns(), name);
    if (!kube::is_stateful_set(object)) continue;
    for (const auto& each : StatefulSet(object).templates())
      in_use.emplace(object.ns(), StatefulSet(object).claim_prefix(each));
  }
  const auto report = [&](const kube::Object& old, bool stays, const std::vector<std::string>& claims) {
    findings.add(
        old,
        fmt::format("It {}, and nothing else would mount {}. The data stays there, but the application would "
                    "start without it.",
                    stays ? "gives up its volumes" : "is dropped or renamed", kube::listed(claims, 3)),
        "Keep the values that name it and turn its persistence on. If the data is no longer needed, give "
        "--skip data-detached.");
  };
  findings.for_each(change.previous.objects, [&](const kube::Object& old) {
    const bool goes = change.find_next(old.key()) == nullptr && !kube::is_kept(old);
    if (const auto left = goes ? operators_claims(change, old, false) : std::vector<std::string>();
        !left.empty() && !goes_with_its_data(change, old))
      report(old, false, left);
    if (!runs_for_long(old)) return;
    const bool stays = change.find_next(old.key()) != nullptr;
    if (const auto live = change.cluster.find(old.key());
        !stays && ((live && kube::is_kept(*live)) || goes_with_its_data(change, old)))
      return;
    auto claims =
        kube::is_stateful_set(old) ? bound_claims_of(change, StatefulSet(old)) : std::vector<kube::Claim>();
    for (const auto& name : kube::mounted_claims(old)) {
      if (const auto live = change.cluster.find(kinds::claim, old.ns(), name);
          live && kube::Claim(*live).is_bound())
        claims.emplace_back(*live);
    }
    std::erase_if(claims, [&](const kube::Claim& claim) {
      const auto prefix = claim.name().substr(0, claim.name().rfind('-') + 1);
      return in_use.contains({claim.ns(), claim.name()}) ||
             (in_use.contains({claim.ns(), prefix}) && kube::ordinal_after(prefix, claim.name())) ||
             goes_with_its_data(change, claim) || has_other_users(change, claim);
    });
    if (!claims.empty()) report(old, stays, kube::names_of(claims));
  });
}

bool allows_no_pod_down(const kube::Object& deployment, std::int64_t replicas) {
  if (deployment.text("spec.strategy.type") == "Recreate") return false;
  auto most = deployment.text("spec.strategy.rollingUpdate.maxUnavailable");
  if (most.empty()) most = "25%";
  if (!most.ends_with('%')) return most == "0";
  const auto surge = deployment.text("spec.strategy.rollingUpdate.maxSurge");
  if (surge == "0" || surge == "0%") return false;  // the controller then takes one down anyway
  return static_cast<double>(kube::parse_integer(most.substr(0, most.size() - 1)).value_or(0)) *
             static_cast<double>(replicas) <
         100;
}

void single_writer_rollout(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects, [&](const kube::Object& object) {
    if (!kube::is_deployment(object) || !change.rolls(object)) return;
    const auto replicas = kube::integer(object.at("spec.replicas"), 1);
    if (replicas == 0 || !allows_no_pod_down(object, replicas)) return;
    for (const auto& name : kube::mounted_claims(object)) {
      const auto claim = change.cluster.find(kinds::claim, object.ns(), name);
      if (!claim || kube::holds(claim->at("spec.accessModes"), "ReadWriteMany") ||
          kube::holds(claim->at("spec.accessModes"), "ReadOnlyMany"))
        continue;
      findings.add(object,
                   fmt::format("Its new pod must be Ready before the old one stops, but only one node can "
                               "mount claim {}. The rollout may hang.",
                               name),
                   "Use the Recreate strategy, or allow one pod to be unavailable.");
    }
  });
}

}  // namespace

std::vector<Check> data_checks() {
  return {
      {"claim-deleted", Severity::blocker,
       "A bound claim would be deleted: it is dropped without a keep policy, it is a hook, a retention "
       "policy takes it, or Helm's cleanup after a failure would.",
       claim_deleted, Check::manifests, Check::data},
      {"data-detached", Severity::blocker,
       "A bound claim loses its last workload, as after a rename or with persistence off. A scale-down is "
       "not this.",
       data_detached, Check::manifests, Check::data},
      {"single-writer-rollout", Severity::warning,
       "A Deployment with a single-writer claim rolls with no pod allowed down.", single_writer_rollout,
       Check::manifests},
  };
}

}  // namespace checks
