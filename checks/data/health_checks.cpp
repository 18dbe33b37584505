#include <algorithm>

#include "checks/context/members.hpp"
#include "checks/context/rollouts.hpp"
#include "checks/context/steps.hpp"
#include "checks/context/store_health.hpp"
#include "checks/context/stores.hpp"
#include "lib/util/text.hpp"

// The checks store-degraded and etcd-quota. The first warns before a member restarts while its store has
// nothing to spare. The second says when a larger volume gives etcd no more room.
namespace checks {
namespace {

// Returns the workloads whose pods restart, because of their controller or of the plugin's storage steps.
std::set<kube::Key> restarting_workloads(const Change& change) {
  std::set<kube::Key> keys;
  for (const Restart& each : restarts_of(change)) {
    if (each.pods > 0) keys.insert(each.workload.key());
  }
  for (const auto& move : moves_of(change)) keys.insert(move.subject.key());
  for (const auto& diff : change.diffs()) {
    if (diff.replaces() && diff.adds_template()) keys.insert(diff.wanted.key());
  }
  return keys;
}

// Returns a sentence on the pods that are not Ready, or "". etcd-members and rollout-blocked say so already
// of an etcd and of an OrderedReady StatefulSet. If no pod is Ready, there is nothing left to lose.
std::string unready_members(const Change& change, const Members& members) {
  const auto set = kube::as_stateful_set(members.workload());
  if (!set || set->pod_management_policy() == "OrderedReady" || members.kind->store == "etcd" ||
      !change.rolls(*change.find_next(set->key())))
    return "";
  const auto ready = kube::ready_pods(*set);
  if (ready == 0 || ready >= set->replicas()) return "";
  return fmt::format("Only {} of its {} pods {} Ready.", ready, set->replicas(), ready == 1 ? "is" : "are");
}

void store_degraded(const Change& change, Findings& findings) {
  findings.for_each(restarting_workloads(change), [&](const kube::Key& key) {
    const kube::Object* manifest = change.find_next(key);
    const auto& all = change.derived<Membership>().before;
    const auto members = std::ranges::find_if(
        all, [&](const Members& each) { return each.workload().key() == key && each.kind->owns_data; });
    if (manifest == nullptr || members == all.end()) return;
    auto fault = unready_members(change, *members);
    if (const auto health = fault.empty() ? ask_store(change, members->workload()) : std::nullopt) {
      fault = health->fault;
      if (fault.empty() && !health->unasked.empty()) findings.could_not_rule_out(health->unasked);
    }
    if (fault.empty()) return;
    findings.add(*manifest, fault + " This change restarts its pods, which may take the store down.",
                 util::message("Unless this change is the fix, first make the store healthy. See {}",
                               util::Command("helm milvus status").in(key.ns)));
  });
}

// Returns the backend quota of the etcd that this workload runs, or nothing if there is none or it is not
// known.
std::optional<kube::Quantity> backend_quota(const ClusterAtPodStart& at_start, const kube::Object& workload) {
  for (const Container& container : containers_of(at_start, workload)) {
    if (!runs(container, {"etcd"})) continue;
    const auto given = ProgramSettings(container).value({"quota-backend-bytes", "ETCD_QUOTA_BACKEND_BYTES"});
    if (given.empty() || given == "0") return kube::Quantity::parse("2Gi");
    return util::parse_integer(given) > 0 ? kube::Quantity::parse(given) : std::nullopt;
  }
  return std::nullopt;
}

void etcd_quota(const Change& change, Findings& findings) {
  const auto judge = [&](const kube::Object& grown, const plan::Volume& volume,
                         const kube::Object& workload) {
    const auto quota = volume.to_resize.empty()
                           ? std::nullopt
                           : backend_quota(ClusterAtPodStart(change, workload), workload);
    if (!quota || *quota >= volume.to) return;
    findings.add(
        grown,
        fmt::format("etcd's backend quota of {} is its real limit: it takes no writes once its database "
                    "reaches that, however large its volume is.",
                    kube::readable_amount("storage", *quota)),
        util::message(
            "For a larger database, also raise ETCD_QUOTA_BACKEND_BYTES. To see how full it is, run {}",
            util::Command("helm milvus status").in(grown.ns())));
  };
  findings.for_each(change.diffs(), [&](const plan::Diff& diff) {
    const auto volume =
        std::ranges::find_if(diff.volumes, [](const plan::Volume& each) { return !each.to_resize.empty(); });
    if (volume != diff.volumes.end()) judge(diff.wanted, *volume, diff.wanted);
  });
  findings.for_each(change.claim_diffs(), [&](const plan::ClaimDiff& diff) {
    if (diff.volume.to_resize.empty()) return;
    const auto& pods = change.cluster.list(kube::kinds::pod, diff.wanted.ns());
    const auto pod = std::ranges::find_if(pods, [&](const kube::Object& each) {
      return !kube::is_finished_pod(each) &&
             std::ranges::count(kube::mounted_claims(each), diff.wanted.name()) > 0;
    });
    if (pod != pods.end()) judge(diff.wanted, diff.volume, *pod);
  });
}

}  // namespace

std::vector<Check> health_checks() {
  return {
      {.id = "store-degraded",
       .severity = Severity::warning,
       .cause = Cause::ailing,
       .rule =
           "The pods of a store restart while some are not Ready, etcd has an alarm or no leader, or MinIO "
           "cannot spare a server. status reports the last two at any time.",
       .run = store_degraded,
       .runs_in = Places::move,
       .explanation =
           {"A store has nothing to spare: one of its pods is not Ready, etcd reports an alarm or has no "
            "leader, or MinIO has drives that are offline or healing. The restart of another pod may then "
            "cost its quorum.",
            "Make the store healthy first. If the change is the fix, go ahead.",
            "One of MinIO's drives has failed, and you are about to change its image. See what is wrong:",
            "helm milvus status my -n milvus"}},
      {.id = "etcd-quota",
       .severity = Severity::info,
       .cause = Cause::ailing,
       .rule =
           "A volume of etcd grows beyond its backend quota, which is then the real limit. status warns from "
           "80% of that quota, and reports a problem from 95% or with the alarm NOSPACE.",
       .run = etcd_quota,
       .runs_in = Places::resize,
       .explanation = {
           "etcd takes no writes once its database reaches its backend quota, which is 2Gi by default and "
           "4Gi in the Milvus chart. A larger volume does not raise that.",
           "Compact and defragment the database, or raise ETCD_QUOTA_BACKEND_BYTES. Then disarm the alarm.",
           "Milvus logs \"database space exceeded\". This prints the commands for your etcd:",
           "helm milvus status my -n milvus"}}};
}

}  // namespace checks
