// Checks that Helm can store the new revision, and that there is room for it and the new objects.
#include <algorithm>

#include "checks/check.hpp"
#include "checks/dry_run.hpp"
#include "checks/quota.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

// The revisions that Helm deletes before it stores a new one: the oldest, but never the deployed one.
std::vector<std::int64_t> pruned_revisions(const Change& change) {
  const auto most = change.flags.helm.history_max;
  std::vector<std::int64_t> pruned;
  if (most <= 0 || change.operation == Operation::install) return pruned;
  const auto& history = change.history;
  const auto deployed = std::ranges::find(history.rbegin(), history.rend(), "deployed", &Revision::status);
  for (const Revision& each : history) {
    if (std::ssize(history) - std::ssize(pruned) < most) break;
    if (deployed == history.rend() || &each != &*deployed) pruned.push_back(each.number);
  }
  return pruned;
}

void count_against_quota(const Change& change, const kube::Object& object, Usage& usage) {
  const auto resource = change.cluster.find_resource(object);
  if (!resource) return;
  const auto& group = object.key().group;
  usage["count/" + resource->plural + (group.empty() ? "" : "." + group)] += one();
  if (group.empty() && !kube::is_pod(object))
    usage[resource->plural] += one();  // "pods" counts only running ones
  if (object.is("", "Service") && object.text("spec.type") == "LoadBalancer")
    usage["services.loadbalancers"] += one();
}

// Dry runs judge a quota one object at a time. Helm creates all that is new before it deletes what is
// dropped.
void object_quota(const Change& change, Findings& findings) {
  if (!change.by_helm()) return;
  std::map<std::string, kube::Objects> by_namespace = {{change.ns, {}}};
  for (const auto& object : change.objects_and_hooks()) {
    const bool stays =
        !kube::is_hook(object) || (runs_before(change, object) && !is_deleted_at(object, "hook-succeeded"));
    if (stays && !object.ns().empty() && !kube::is_claim(object)) by_namespace[object.ns()].push_back(object);
  }
  findings.for_each(by_namespace, [&](const auto& entry) {
    const auto& quotas = change.cluster.list(kinds::quota, entry.first);
    if (quotas.empty()) return;
    Usage usage;
    findings.for_each(entry.second, [&](const kube::Object& object) {
      if (!change.cluster.find(object.key())) count_against_quota(change, object, usage);
    });
    if (entry.first == change.ns && change.why_no_history.empty() && pruned_revisions(change).empty())
      count_against_quota(change, record_of(change, change.next_revision()), usage);
    for (const auto& quota : quotas) {
      if (!quota.at("spec.scopes").empty() || !quota.at("spec.scopeSelector").empty()) continue;
      const kube::Object* own = change.find_next(quota.key());  // Helm applies it before the other objects
      const auto limits = own == nullptr ? quota : quota.with({{"spec", own->at("spec")}});
      for (const auto& excess : quota_excesses(limits, usage)) {
        findings.add(quota, "The new objects and Helm's record of the release need " + excess + ".",
                     "Have the quota raised, or remove objects that are no longer needed.");
      }
    }
  });
}

void check_record_size(const Change& change, Findings& findings) {
  constexpr std::size_t limit = std::size_t{1} << 20;
  // Helm writes the record again with its outcome and the times of its hooks.
  const auto bytes = change.next.record_bytes + 128 + 64 * change.next.hooks.size();
  if (bytes <= limit - limit / 50) return;
  findings
      .add(change.as_object(),
           fmt::format("Helm's record of it would take about {} bytes, and a {} holds {}.", bytes,
                       change.flags.helm.record_kind, limit),
           "Leave large files out of the chart with .helmignore, or split the release.")
      .severity = bytes > limit ? Severity::blocker : Severity::warning;
}

kube::Object new_record(const Change& change) {
  kube::Json labels = change.flags.helm.labels;
  labels["name"] = change.release;
  labels["owner"] = "helm";
  labels["version"] = std::to_string(change.next_revision());
  labels["status"] = change.operation == Operation::install    ? "pending-install"
                     : change.operation == Operation::rollback ? "pending-rollback"
                                                               : "pending-upgrade";
  kube::Json fields = {{"metadata", {{"labels", labels}}}, {"data", {{"release", "AAAA"}}}};
  if (change.flags.helm.record_kind == "Secret") fields["type"] = "helm.sh/release.v1";
  return record_of(change, change.next_revision()).with(fields);
}

void check_new_record(const Change& change, Findings& findings) {
  const auto& answer = change.cluster.attempt({Trial::Verb::create, new_record(change)});
  const auto said = kube::text(answer.body, "message");
  if (answer.ok() || (answer.webhook_failed() && findings.has("webhook-unavailable"))) return;
  if (answer.denied() && !change.flags.by_client) throw Unknown("this account may not store a release");
  if (answer.not_found()) {
    const auto ns = kube::Object::named("v1", "Namespace", "", change.ns);
    if (change.flags.create_namespace) throw Unknown("the namespace does not exist yet");
    if (!findings.blocks(ns))
      findings.add(ns, "It does not exist, and Helm stores the release there first.",
                   "Create it, or give --create-namespace.");
    return;
  }
  const bool is_full = kube::contains(said, "exceeded quota");
  if (is_full && !pruned_revisions(change).empty()) {
    findings
        .add(change.as_object(),
             "A quota has room for Helm's record only once an old revision is pruned. Helm fails if the "
             "quota has not noticed that in time.",
             "Have the quota raised.")
        .severity = Severity::warning;
  } else if (!is_full || !findings.has("object-quota")) {
    findings.add(
        change.as_object(), "Helm cannot store its record: " + answer.message(),
        kube::contains(said, "metadata.labels") ? "Correct --labels." : "Correct what the message names.");
  }
}

void release_record(const Change& change, Findings& findings) {
  if (!change.by_helm()) return;
  if (!change.why_no_history.empty()) throw Unknown("{}", change.why_no_history);
  check_record_size(change, findings);
  check_new_record(change, findings);
  if (change.operation == Operation::install) return;
  if (is_forbidden(change, "update", record_of(change, change.next_revision()))) {
    findings.add(change.as_object(),
                 fmt::format("This account may not update {}s, so Helm would leave the release pending.",
                             change.flags.helm.record_kind),
                 "Have that right granted.");
  }
  for (const auto revision : pruned_revisions(change)) {
    const auto& answer = change.cluster.attempt({Trial::Verb::remove, record_of(change, revision)});
    if (answer.ok() || answer.not_found()) continue;
    findings.add(change.as_object(),
                 fmt::format("Helm cannot prune revision {}: {}", revision, answer.message()),
                 "Give --history-max 0, or have that deletion allowed.");
    return;
  }
}

}  // namespace

std::vector<Check> object_quota_checks() {
  return {{"object-quota", Severity::blocker,
           "The new objects and Helm's record together exceed the number that a ResourceQuota allows.",
           object_quota}};
}

std::vector<Check> record_checks() {
  return {{"release-record", Severity::blocker,
           "Helm cannot store the new revision: it is over 1 MiB, its labels are invalid, or it may not be "
           "created or updated, or an old one pruned.",
           release_record}};
}

}  // namespace checks
