#include <algorithm>

#include "checks/engine/check.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/util/text.hpp"

// The check claim-deleted, which blocks a change that would delete a Bound PVC. Change::deletions finds those
// PVCs, and this file words a finding for each way in which they can be deleted.
namespace checks {
namespace {

using Because = plan::Trigger::Kind;

util::Message remedy_for_deletion(const Change& change, const kube::Object& live) {
  if (change.uninstalls) {
    return "Flux uninstalls the release, and that reads the keep policy from the stored manifest, so kubectl "
           "annotate does not help. First add the annotation helm.sh/resource-policy: keep through the "
           "HelmRelease's values or postRenderers, and let Flux apply that.";
  }
  const auto applier = change.applier_of(live);
  auto protection = util::Command("helm.sh/resource-policy=keep");
  if (applier.tool == gitops::Tool::argo_cd)
    protection = util::Command("--overwrite argocd.argoproj.io/sync-options=Prune=false");
  if (applier.tool == gitops::Tool::flux_kustomization)
    protection = util::Command("--overwrite kustomize.toolkit.fluxcd.io/prune=disabled");
  return util::message(
      "{}Keep it in the release, or first run: {}",
      helm::is_kept(live) ? "Helm's keep policy means nothing to " + applier.title() + ". " : "",
      util::Command("kubectl annotate {} {} -n {}", util::lowercase(live.kind()), live.name(),
                    live.ns().empty() ? change.ns : live.ns())
          .with(protection));
}

// Lists the PVCs' names, with the namespace for those in another one.
std::string claims_text(const Change& change, const Deletion& deletion) {
  const auto& own = deletion.trigger.object.ns().empty() ? change.ns : deletion.trigger.object.ns();
  std::vector<std::string> names;
  for (const auto& claim : deletion.claims)
    names.push_back(claim.ns() == own ? claim.name() : claim.ns() + '/' + claim.name());
  return util::listed(names, 12);
}

void report_scale_down(const Change& change, const Deletion& deletion, Findings& findings) {
  const kube::StatefulSet after(deletion.trigger.object);
  const kube::Object* found = change.find_next(after.key());
  const kube::StatefulSet manifest(found == nullptr ? deletion.trigger.object : *found);
  const kube::StatefulSet live(change.cluster.find(after.key()).value_or(after));
  std::string step = "It scales down";
  const bool shifts = after.first_ordinal() != live.first_ordinal();
  const auto autoscaler = std::ranges::find_if(change.next.objects, [&](const kube::Object& each) {
    return each.ns() == after.ns() && each.text("spec.scaleTargetRef.name") == after.name() &&
           each.at("spec.maxReplicas") == after.replicas();
  });
  if (shifts) {
    step = fmt::format("Its first ordinal goes from {} to {}", live.first_ordinal(), after.first_ordinal());
  } else if (autoscaler != change.next.objects.end()) {
    step += " to the maxReplicas of " + autoscaler->title();
  } else if (manifest.at("spec.replicas").is_null() && after.replicas() == 1) {
    step += " to 1, since its manifest has no replicas";
  }
  findings.add(
      manifest,
      fmt::format(
          "{}, and whenScaled: Delete then deletes {}.{}", step, claims_text(change, deletion),
          manifest.deletes_claims("whenScaled")
              ? ""
              : " That policy is on the live StatefulSet, although the manifest does not ask for it."),
      fmt::format(
          "Keep {}, or set whenScaled: Retain. To delete the data, give --skip claim-deleted:StatefulSet/{}",
          shifts ? "spec.ordinals.start" : "the replicas", manifest.name()));
}

void report_deletion(const Change& change, const Deletion& deletion, Findings& findings) {
  const kube::Object& object = deletion.trigger.object;
  const bool is_claim_itself = deletion.claims.size() == 1 && deletion.claims.front().key() == object.key();
  const auto claims = claims_text(change, deletion);
  switch (deletion.trigger.kind) {
    case Because::dropped:
      findings.add(
          object,
          is_claim_itself
              ? "It is dropped from the release or becomes a hook, so it would be deleted with its data."
              : fmt::format("It is dropped from the release, which deletes {} with it.", claims),
          remedy_for_deletion(change, object));
      break;
    case Because::hook:
      findings.add(object,
                   fmt::format("It is a hook, so it is deleted, with {}, each time that the hook runs.",
                               is_claim_itself ? "its data" : "the data in " + claims),
                   is_claim_itself
                       ? "Make it an ordinary object; the plugin creates it ahead of the Jobs that mount it."
                       : "Make it an ordinary object, or run it as a hook only on install.");
      break;
    case Because::replaced:
      findings.add(
          object,
          fmt::format(
              "With the sync options Force and Replace, Argo CD deletes it, and with it the data in {}.",
              claims),
          "Take Force=true out of argocd.argoproj.io/sync-options, in the manifest and on the live object.");
      break;
    case Because::scaled_down:
      report_scale_down(change, deletion, findings);
      break;
    case Because::pods_replaced:
      findings.add(object,
                   fmt::format("Its pods are replaced, which deletes {}, since a pod is the owner.", claims),
                   "First remove the pod from the metadata.ownerReferences of the PVC.");
      break;
    case Because::owner_missing:
      findings.add(object,
                   fmt::format("Its ownerReferences name no object that exists, so the garbage collector "
                               "deletes it, and with it the data in {}.",
                               claims),
                   "Take them out of the manifest, or give the name and the UID of a live owner.");
      break;
  }
}

// Helm's reaction to a failure deletes objects and scales down, even where that reaches older data.
void report_deletion_on_failure(const Change& change, const Deletion& deletion, Findings& findings) {
  const kube::StatefulSet object(deletion.trigger.object);
  const auto step = deletion.trigger.kind == Because::scaled_down
                        ? fmt::format("the rollback scales it to {}, and whenScaled: Delete then deletes",
                                      util::counted(static_cast<std::size_t>(object.replicas()), "replica"))
                        : "Helm deletes it, and with it";
  findings.add(
      object,
      fmt::format("If this run fails, {} the existing data in {}.", step, claims_text(change, deletion)),
      deletion.on_failure == OnFailure::rollback ? "Leave out --atomic and --rollback-on-failure this once."
                                                 : "Leave out --cleanup-on-fail this once.");
}

void claim_deleted(const Change& change, Findings& findings) {
  for (const auto* reasons : {&change.baseline.why_incomplete, &change.deletions().doubts}) {
    for (const auto& reason : *reasons) findings.could_not_rule_out(reason);
  }
  for (const Deletion& each : change.deletions().found)
    (each.on_failure == OnFailure::nothing ? report_deletion : report_deletion_on_failure)(change, each,
                                                                                           findings);
  for (const auto& reason : change.deletions().unchecked) findings.could_not_check(reason);
}

}  // namespace

std::vector<Check> deletion_checks() {
  return {
      {.id = "claim-deleted",
       .severity = Severity::blocker,
       .cause = Cause::data_loss,
       .rule = "A Bound PVC would be deleted: by Helm, Argo CD or Flux, by a hook's delete policy, with its "
               "Namespace or its owners, or by a StatefulSet's retention policy. Also covers Helm's cleanup "
               "and rollback after a failure.",
       .run = claim_deleted,
       .needs = Check::manifests,
       .guards = Check::data,
       .runs_in = Places::binary_hook | Places::recheck | Places::automatic_rollback,
       .explanation =
           {"A Bound PVC would be deleted, with its data. The PVC, its Namespace or all of its owners are "
            "dropped from the release or deleted as hooks, a StatefulSet's retention policy takes it in a "
            "scale-down or a deletion, or Argo CD is told to force its replacement. Helm's cleanup or "
            "rollback after a failure counts too.",
            "Keep the object in the release, or first protect it with the annotation that the finding gives. "
            "Otherwise take the cause away: make the hook an ordinary object, set the policy to Retain, take "
            "Force=true out, or leave out the flag that cleans up or rolls back.",
            "You turned off a part of the chart that declares the PVC my-logs, and want to keep the files. "
            "Protect it, then upgrade. The skip accepts that the workloads no longer mount it:",
            "kubectl annotate pvc my-logs helm.sh/resource-policy=keep\nhelm milvus upgrade my "
            "zilliztech/milvus -f values.yaml --skip data-detached"}},
  };
}

}  // namespace checks
