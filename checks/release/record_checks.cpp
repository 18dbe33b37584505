// Checks that Helm can store the new revision.
#include "checks/context/dry_run.hpp"
#include "lib/kube/queries.hpp"

// The check release-record, which verifies that Helm can store the new revision in its Secret or ConfigMap.
// The record must fit in 1 MiB, and Helm must be allowed to create it, update it and prune old ones.
namespace checks {
namespace {

void check_record_size(const Change& change, Findings& findings) {
  constexpr std::size_t limit = std::size_t{1} << 20;
  // Helm writes the record again with its outcome and the times of its hooks. Those sizes are estimates, so
  // a record within 2% of the limit gets a warning.
  const auto bytes = change.next.record_bytes + 128 + 64 * change.next.hooks.size();
  if (bytes <= limit - limit / 50) return;
  findings
      .add(change.as_object(),
           fmt::format("Helm's record of it would take about {} bytes, and a {} holds {}.", bytes,
                       change.helm.record_kind, limit),
           "Leave large files out of the chart with .helmignore, or split the release.")
      .severity = bytes > limit ? Severity::blocker : Severity::warning;
}

kube::Object new_record(const Change& change) {
  util::Json labels = change.helm.labels;
  labels["name"] = change.release;
  labels["owner"] = "helm";
  labels["version"] = std::to_string(change.next_revision());
  labels["status"] = change.operation == Operation::install    ? "pending-install"
                     : change.operation == Operation::rollback ? "pending-rollback"
                                                               : "pending-upgrade";
  // The dry run needs only some valid base64 in place of the release.
  util::Json fields = {{"metadata", {{"labels", labels}}}, {"data", {{"release", "AAAA"}}}};
  if (change.helm.record_kind == "Secret") fields["type"] = "helm.sh/release.v1";
  return record_of(change, change.next_revision()).with(fields);
}

void check_new_record(const Change& change, Findings& findings) {
  const auto& answer = change.cluster.attempt({kube::DryRunRequest::Verb::create, new_record(change)});

  if (answer.ok()) return;
  if (answer.denied() && change.is_prediction())
    throw kube::Unknown("this user has no RBAC permission to store a release");
  if (answer.not_found()) {
    const auto ns = kube::Object::named("v1", "Namespace", "", change.ns);
    if (change.helm.create_namespace) throw kube::Unknown("the namespace does not exist yet");
    findings
        .add(ns, "It does not exist, and Helm stores the release there first.",
             "Create it, or give --create-namespace.")
        .seen_as(Basis::other_request, Cause::namespace_missing);
    return;
  }
  if (answer.because(kube::Reason::quota_exceeded) && !pruned_revisions(change).empty()) {
    findings
        .add(change.as_object(),
             "A quota has room for Helm's record only once an old revision is pruned. Helm fails if the "
             "quota has not noticed that in time.",
             "Have the quota raised.")
        .severity = Severity::warning;
  } else {
    findings
        .add(change.as_object(), "Helm cannot store its record: " + answer.message(),
             answer.because(kube::Reason::invalid_labels) ? "Correct --labels."
                                                          : "Correct what the message names.")
        .seen_as(Basis::refusal, cause_of(answer, Cause::object_quota));
  }
}

void release_record(const Change& change, Findings& findings) {
  if (!change.by_helm()) return;
  change.baseline.history.require();
  check_record_size(change, findings);
  if (change.applier.is_controller())
    throw kube::Unknown("Flux stores the release with its own RBAC permissions");
  check_new_record(change, findings);
  if (change.operation == Operation::install) return;
  if (kube::is_forbidden(change.cluster, "update", record_of(change, change.next_revision()))) {
    findings.add(
        change.as_object(),
        fmt::format(
            "This user has no RBAC permission to update {}s, so Helm would leave the release pending.",
            change.helm.record_kind),
        "Have that RBAC permission granted.");
  }
  for (const auto revision : pruned_revisions(change)) {
    const auto& answer =
        change.cluster.attempt({kube::DryRunRequest::Verb::remove, record_of(change, revision)});
    if (answer.ok() || answer.not_found()) continue;
    findings.add(change.as_object(),
                 fmt::format("Helm cannot prune revision {}: {}", revision, answer.message()),
                 "Give --history-max 0, or have that deletion allowed.");
    return;
  }
}

}  // namespace

std::vector<Check> record_checks() {
  return {
      {.id = "release-record",
       .severity = Severity::blocker,
       .cause = Cause::refused,
       .rule = "Helm cannot store the new revision: it is over 1 MiB, its labels are invalid, or it may not "
               "be created or updated, or an old one pruned.",
       .run = release_record,
       .explanation = {
           "Helm could not store the new revision. Its record is over 1 MiB or has invalid labels, the "
           "namespace does not exist, or the user has no RBAC permission to create or update the record, or "
           "prune an old one.",
           "Leave large files out of the chart with .helmignore, correct the labels, give "
           "--create-namespace, or have the RBAC permission granted. With --history-max 0, Helm prunes "
           "nothing.",
           "A policy forbids deleting Secrets, and the release has reached its ten revisions. Keep them all:",
           "helm milvus upgrade my zilliztech/milvus -f values.yaml --history-max 0"}}};
}

}  // namespace checks
