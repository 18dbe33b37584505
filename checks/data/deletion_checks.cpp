// Checks that no PVC with data is deleted.
#include <algorithm>

#include "checks/tables.hpp"
#include "helm/hooks.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

using Because = storage::Trigger::Kind;

std::string remedy_for_deletion(const Change& change, const kube::Object& live) {
  const auto applier = change.applier_of(live);
  std::string protection = "helm.sh/resource-policy=keep";
  if (applier.tool == gitops::Tool::argo_cd)
    protection = "--overwrite argocd.argoproj.io/sync-options=Prune=false";
  if (applier.tool == gitops::Tool::flux_kustomization)
    protection = "--overwrite kustomize.toolkit.fluxcd.io/prune=disabled";
  return fmt::format(
      "{}Keep it in the release, or first run: kubectl annotate {} {} {} {}",
      helm::is_kept(live) ? "Helm's keep policy means nothing to " + applier.title() + ". " : "",
      util::lowercase(live.kind()), util::shell_word(live.name()),
      util::kubectl_flags(live.ns().empty() ? change.ns() : live.ns()), protection);
}

// A PVC in another namespace is named with it.
std::string claims_text(const Change& change, const Deletion& deletion) {
  const auto& own = deletion.trigger.object.ns().empty() ? change.ns() : deletion.trigger.object.ns();
  std::vector<std::string> names;
  for (const auto& claim : deletion.claims)
    names.push_back(claim.ns() == own ? claim.name() : claim.ns() + '/' + claim.name());
  return util::listed(names, 12);
}

void report_scale_down(const Change& change, const Deletion& deletion, Findings& findings) {
  const kube::StatefulSet after(deletion.trigger.object);
  const kube::Object* found = change.find_next(after.key());
  const kube::StatefulSet manifest(found == nullptr ? deletion.trigger.object : *found);
  const kube::StatefulSet live(change.cluster().find(after.key()).value_or(after));
  std::string step = "It scales down";
  const bool shifts = after.first_ordinal() != live.first_ordinal();
  const auto autoscaler = std::ranges::find_if(change.next().objects, [&](const kube::Object& each) {
    return each.ns() == after.ns() && each.text("spec.scaleTargetRef.name") == after.name() &&
           each.at("spec.maxReplicas") == after.replicas();
  });
  if (shifts) {
    step = fmt::format("Its first ordinal goes from {} to {}", live.first_ordinal(), after.first_ordinal());
  } else if (autoscaler != change.next().objects.end()) {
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
  const bool is_the_claim = deletion.claims.size() == 1 && deletion.claims.front().key() == object.key();
  const auto claims = claims_text(change, deletion);
  switch (deletion.trigger.kind) {
    case Because::dropped:
      findings.add(
          object,
          is_the_claim
              ? "It is dropped from the release or becomes a hook, so it would be deleted with its data."
              : fmt::format("It is dropped from the release, which deletes {} with it.", claims),
          remedy_for_deletion(change, object));
      break;
    case Because::hook:
      findings.add(object,
                   fmt::format("It is a hook, so it is deleted, with {}, each time that the hook runs.",
                               is_the_claim ? "its data" : "the data in " + claims),
                   is_the_claim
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
      findings.add(
          object,
          fmt::format("Its ownerReferences name no object that exists, so the garbage collector deletes "
                      "it, and with it the data in {}.",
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
  for (const Deletion& each : change.deletions().found)
    (each.on_failure == OnFailure::nothing ? report_deletion : report_deletion_on_failure)(change, each,
                                                                                           findings);
  for (const auto& reason : change.deletions().gaps) findings.could_not_check(reason);
}

}  // namespace

std::vector<Check> deletion_checks() {
  return {
      {"claim-deleted", Severity::blocker, Cause::data_loss,
       "A Bound PVC would be deleted: by Helm, Argo CD or Flux, by a hook's delete policy, with its "
       "Namespace or "
       "its owners, or by a StatefulSet's retention policy. Also covers Helm's cleanup and rollback after a "
       "failure.",
       claim_deleted, Check::manifests, Check::data},
  };
}

}  // namespace checks
