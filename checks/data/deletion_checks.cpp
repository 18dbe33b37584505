// Checks that no PVC with data is deleted.
#include "checks/data/held_claims.hpp"
#include "checks/tables.hpp"
#include "helm/hooks.hpp"
#include "milvus/operators.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

void check_hook_claim(const Change& change, const kube::Object& hook, Findings& findings) {
  const auto live = kube::is_claim(hook) ? change.cluster().find(hook.key()) : std::nullopt;
  const auto policy = hook.annotation("helm.sh/hook-delete-policy");
  if (live && kube::Claim(*live).is_bound() && policy != "hook-failed" && !findings.has(hook)) {
    findings.add(hook, "It is a hook, so it is deleted, with its data, each time that the hook runs.",
                 "Make it an ordinary object; the plugin creates it ahead of the Jobs that mount it.");
  }
}

// Whether a manifest without replicas takes the live count away, so that the server makes it 1.
bool resets_count(const Change& change, const kube::Object& live, const kube::Object& wanted) {
  if (!change.settings().storage.only_template.empty()) return false;  // resize and move apply no manifest
  if (change.helm().force_replace || change.proposal().replaces_all ||
      gitops::has_argo_option(live, "Replace") || gitops::has_argo_option(wanted, "Replace"))
    return true;
  const util::Json& managers = live.at("metadata.managedFields");
  const bool is_anothers = std::any_of(managers.begin(), managers.end(), [&](const util::Json& each) {
    return util::text(each, "manager") != change.helm().field_manager &&
           !util::at(each, "fieldsV1.f:spec.f:replicas").is_null();
  });
  return !util::at(change.last_applied(live), "spec.replicas").is_null() &&
         !(change.helm().server_side && is_anothers);
}

void check_scale_down(const Change& change, const storage::Diff& diff, Findings& findings) {
  if (!diff.live || !diff.wanted.deletes_claims("whenScaled")) return;
  const bool has_count = !diff.wanted.at("spec.replicas").is_null();
  const bool resets = !has_count && resets_count(change, *diff.live, diff.wanted);
  const kube::StatefulSet after(has_count || resets
                                    ? kube::Object(diff.wanted)
                                    : diff.wanted.with({{"spec", {{"replicas", diff.live->replicas()}}}}));
  std::vector<std::string> lost;
  for (const auto& volume : diff.volumes) {
    for (const auto& claim : volume.claims) {
      const auto ordinal = util::parse_integer(claim.name().substr(claim.name().rfind('-') + 1)).value_or(0);
      if (claim.is_bound() && diff.live->runs_ordinal(ordinal) && !after.runs_ordinal(ordinal))
        lost.push_back(claim.name());
    }
  }
  if (lost.empty()) return;
  findings.add(diff.wanted,
               fmt::format("It scales down{}, and whenScaled: Delete then deletes {}.",
                           resets ? " to 1, since its manifest has no replicas" : "", util::listed(lost)),
               "Keep the replicas, or set whenScaled: Retain.");
}

// After a failure Helm deletes what this run brought into the release, even where that took over older data.
void check_cleanup(const Change& change, const kube::Object& object, Findings& findings) {
  const bool is_undone = change.helm().rollback_on_failure && change.operation() != Operation::rollback &&
                         change.find_previous(object.key()) == nullptr && !helm::is_kept(object);
  const bool is_cleaned = change.helm().cleanup_on_fail && change.operation() != Operation::install;
  if (!is_undone && !is_cleaned) return;
  const auto lost = claims_lost_with(change, object);
  if (lost.empty()) return;
  const auto live = change.cluster().find(object.key());
  // A rollback honours the live object's keep policy. An uninstall reads only the manifest's.
  if (live && (!is_undone || (change.operation() == Operation::upgrade && helm::is_kept(*live)))) return;
  findings.add(object,
               fmt::format("If this run fails, Helm deletes it, and with it the existing data in {}.",
                           util::listed(lost)),
               is_undone ? "Leave out --atomic and --rollback-on-failure this once."
                         : "Leave out --cleanup-on-fail this once.");
}

// With both options, Argo CD deletes an object and creates it anew in every sync.
void check_forced_replacement(const Change& change, const kube::Object& object, Findings& findings) {
  const auto live = milvus::holds_or_mounts_data(object) ? change.cluster().find(object.key()) : std::nullopt;
  const auto has = [&](const char* option) {
    return gitops::has_argo_option(object, option) || gitops::has_argo_option(*live, option);
  };
  if (!live || !has("Force") || !(has("Replace") || change.proposal().replaces_all)) return;
  const auto lost = claims_lost_with(change, *live);
  if (lost.empty()) return;
  findings.add(
      object,
      fmt::format("With the sync options Force and Replace, Argo CD deletes it, and with it the data in {}.",
                  util::listed(lost)),
      "Take Force=true out of argocd.argoproj.io/sync-options, in the manifest and on the live object.");
}

std::string remedy_for_deletion(const Change& change, const kube::Object& live) {
  const auto applier = change.applier_of(live);
  std::string protection = "helm.sh/resource-policy=keep";
  if (applier.tool == gitops::Tool::argo_cd)
    protection = "--overwrite argocd.argoproj.io/sync-options=Prune=false";
  if (applier.tool == gitops::Tool::flux_kustomization)
    protection = "--overwrite kustomize.toolkit.fluxcd.io/prune=disabled";
  return fmt::format(
      "{}Keep it in the release, or first run: kubectl annotate {} {} -n {} {}",
      helm::is_kept(live) ? "Helm's keep policy means nothing to " + applier.title() + ". " : "",
      util::lowercase(live.kind()), util::shell_word(live.name()),
      util::shell_word(live.ns().empty() ? change.ns() : live.ns()), protection);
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
              : fmt::format("It is dropped from the release, which deletes {} with it.", util::listed(lost)),
          remedy_for_deletion(change, live));
    }
  });
  findings.for_each(change.next().hooks,
                    [&](const kube::Object& hook) { check_hook_claim(change, hook, findings); });
  if (change.by_helm() && change.knows_previous())
    findings.for_each(change.next().objects,
                      [&](const kube::Object& object) { check_cleanup(change, object, findings); });
  if (!change.by_helm())
    findings.for_each(change.next().objects, [&](const kube::Object& object) {
      check_forced_replacement(change, object, findings);
    });
  for (const auto& diff : change.diffs()) check_scale_down(change, diff, findings);
}

}  // namespace

std::vector<Check> deletion_checks() {
  return {
      {"claim-deleted", Severity::blocker, Cause::data_loss,
       "A bound PVC would be deleted: it is dropped with no protection that Helm, Argo CD or Flux honours, "
       "it is a hook, Argo CD is told to force its replacement, a retention "
       "policy takes it, or Helm's cleanup after a failure would.",
       claim_deleted, Check::manifests, Check::data},
  };
}

}  // namespace checks
