#include <algorithm>

#include "checks/context/baseline.hpp"
#include "checks/context/rollouts.hpp"
#include "checks/context/steps.hpp"
#include "checks/engine/advice.hpp"
#include "checks/storage/changed_claims.hpp"
#include "lib/operations/grow/growth.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/plan/claims.hpp"
#include "lib/util/text.hpp"

// Checks on changes to volumes that exist: a resize that needs the plugin, growth that the StorageClass does
// not allow or that looks like a typo, shrinking, another StorageClass or mode, and PVCs that lag behind
// their volumeClaimTemplate.
namespace checks {
namespace {

using kube::Claim;
using plan::Diff;
using plan::Volume;

// Returns a sentence that offers a move. If the user has asked for one already, the PVC's manifest is what
// rules it out, and the sentence says so.
util::Message or_move(const Change& change) {
  if (change.settings.storage.move_volumes)
    return " A move needs a manifest that names a StorageClass if it did before, and no volumeName, selector "
           "or dataSource.";
  return advice_for(change, {{}, plan::Refusal::Cause::shrink, "", plan::Refusal::Option::move_volumes});
}

void warn_if_rollback_cannot_work(const Change& change, Findings& findings) {
  const auto warn = [&](const kube::Object& object, const std::string& cause) {
    findings
        .add(object, cause + ", so the automatic rollback cannot work if this upgrade fails.",
             "Make this change in an upgrade of its own.")
        .severity = Severity::warning;
  };
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    if (wanted.requested_size() > live.requested_size())
      warn(wanted, fmt::format("It grows to {} and cannot shrink again", wanted.requested_size().str()));
  });
  for (const auto& move : moves_of(change))
    warn(move.subject, "Its data moves, and no rollback moves it back by itself");
  for (const Diff& diff : change.diffs()) {
    if (diff.replaces() && diff.adds_template())
      warn(diff.wanted, "A volumeClaimTemplate is added and cannot be removed again");
  }
}

void report_left_to_chart(const Change& change, const Diff& diff, Findings& findings) {
  const bool claims_stay_small = diff.beyond_shell_hook && change.capability() < Capability::binary_hook;
  Finding& finding =
      findings.add(diff.wanted,
                   "It cannot be updated like that, but a hook of the chart holds a command that deletes it "
                   "and leaves its pods. Helm then creates it anew.",
                   claims_stay_small ? "Use helm milvus upgrade, which also grows its PVCs." : "");
  if (claims_stay_small) {
    finding.message += " Its PVCs would keep their old size.";
    finding.severity = Severity::warning;
  }
  findings.could_not_check("only the chart's hook knows whether it will delete " + diff.wanted.title());
}

Capability capability_to_replace(const Diff& diff) {
  if (diff.adds_template() || plan::move_of(diff, "")) return Capability::cli;
  return diff.beyond_shell_hook ? Capability::binary_hook : Capability::shell_hook;
}

void storage_resize(const Change& change, Findings& findings) {
  if (change.is_offline() && implies_too_many_claims(change.baseline.objects))
    findings.could_not_check("offline, only a sample of this many PVCs is listed");
  const auto add = [&](const Diff& diff, const std::string& message, Capability needed) {
    findings.add(diff.wanted, message, advice_to_replace(change, diff, needed)).needs = needed;
  };
  for (const Diff& diff : change.diffs()) {
    if (diff.assumes_webhook) {
      findings.could_not_check(
          fmt::format("this user has no RBAC permission to dry-run what a webhook sets in the "
                      "volumeClaimTemplates of {}",
                      diff.wanted.title()));
    }
    if (diff.recreates()) continue;  // see workload-recreate
    if (diff.left_to_chart) {
      report_left_to_chart(change, diff, findings);
    } else if (diff.replaces()) {
      const bool unsafe_for_shell_hook =
          plan::recreation_deletes_claims(*diff.live, diff.wanted, change.by_helm()) &&
          change.capability() < Capability::binary_hook;
      add(diff,
          plan::describe_edits(diff.edits) +
              ". That cannot change in place; the StatefulSet must be replaced" +
              (plan::move_of(diff, "") ? " once its volumes have moved." : ", leaving its pods running.") +
              (unsafe_for_shell_hook ? " The hook refuses to, because whenScaled is Delete and the manifest "
                                       "may not hold the live number of replicas."
                                     : ""),
          capability_to_replace(diff));
    } else if (change.operation != Operation::install &&
               operations::find_journal(change.cluster, diff.wanted)) {
      add(diff,
          change.cluster.find(diff.wanted.key())
              ? "A change of its storage was interrupted, and must be recovered first."
              : "An interrupted change has left it deleted, and the plugin can restore it from its journal. "
                "Plain Helm would create it anew, with only the manifest's replicas.",
          operations::find_journal(change.cluster, diff.wanted)->at("data.oldSelector").is_null()
              ? Capability::shell_hook
              : Capability::cli);
    }
  }
  if (change.helm.rollback_on_failure && change.operation == Operation::upgrade)
    warn_if_rollback_cannot_work(change, findings);
}

void storage_not_expandable(const Change& change, Findings& findings) {
  const auto judge = [&](const kube::Object& object, const std::string& name, const kube::Quantity& from,
                         const kube::Quantity& to, const std::vector<Claim>& claims) {
    const auto obstacle = operations::why_cannot_grow(change.cluster, claims, to);
    if (!obstacle) return;
    const auto way_on = util::message("or {}.{}", obstacle->remedy.text,
                                      std::ranges::all_of(claims, &Claim::is_bound) ? or_move(change) : "");
    const auto growth = fmt::format("{}: {} -> {}", name, from.str(), to.str());
    Finding& finding =
        findings.add(object,
                     fmt::format("{} needs {} to grow, but {}.", growth, util::counted(claims.size(), "PVC"),
                                 obstacle->message),
                     naming_size_value(change, object, name,
                                       util::message("Keep the size at {}, {}", from.str(), way_on), from));
    const Claim stuck(obstacle->object);
    const auto class_name = stuck.storage_class().value_or("");
    if (!stuck.is_bound() || class_name.empty()) return;
    const auto& values = finding.remedy.values;
    finding.common = CommonCause{obstacle->message,
                                 kube::Object::named("storage.k8s.io/v1", "StorageClass", "", class_name),
                                 fmt::format("PVCs need to grow, but {}.", obstacle->message),
                                 growth + (values.empty() ? "" : ", by the value " + values.front().first),
                                 "Keep their sizes, " + way_on};
  };
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    if (wanted.requested_size() > live.requested_size())
      judge(wanted, wanted.name(), live.requested_size(), wanted.requested_size(), {live});
  });
  for (const Diff& diff : change.diffs()) {
    findings.for_each(diff.volumes, [&](const Volume& volume) {
      if (volume.must_resize) judge(diff.wanted, volume.name, *volume.from, volume.to, volume.to_resize);
    });
  }
}

void storage_growth(const Change& change, Findings& findings) {
  const auto judge = [&](const kube::Object& object, const std::string& name, const kube::Quantity& from,
                         const kube::Quantity& to) {
    if (to <= from * 10) return;
    findings.add(object,
                 fmt::format("{}: {} -> {} is more than 10 times the size, and a volume cannot shrink again.",
                             name, from.str(), to.str()),
                 "Check the number and its unit.");
  };
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    if (change.operation != Operation::rollback || change.settings.executor == Executor::binary_hook ||
        wanted.requested_size() <= live.requested_size())
      return judge(wanted, wanted.name(), live.requested_size(), wanted.requested_size());
    findings
        .add(wanted,
             fmt::format("The rollback would grow it from {} to {}, and a volume cannot shrink again.",
                         live.requested_size().str(), wanted.requested_size().str()),
             "Upgrade with the old values and the size that you want.")
        .severity = Severity::blocker;
  });
  for (const Diff& diff : change.diffs()) {
    for (const Volume& volume : diff.volumes) {
      if (!volume.to_resize.empty())
        judge(diff.wanted, volume.name,
              std::ranges::min(volume.to_resize, {}, &Claim::requested_size).requested_size(), volume.to);
    }
  }
}

// The hook lets a volumeClaimTemplate shrink under GitOps, since it cannot tell a revert from a typo.
void warn_of_smaller_templates(const Diff& diff, Findings& findings) {
  for (const Volume& volume : diff.volumes) {
    if (!diff.replaces() || !volume.from || volume.to >= *volume.from || !volume.to_move.empty()) continue;
    findings
        .add(diff.wanted,
             fmt::format("{}: {}. Its PVCs keep their size, and only new replicas get the smaller one.",
                         volume.name, plan::describe_shrink(*volume.from, volume.to)),
             "Unless this is a revert, check the number and its unit.")
        .severity = Severity::warning;
  }
}

void storage_shrink(const Change& change, Findings& findings) {
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    const auto size = wanted.requested_size();
    // Newer clusters let a PVC lower a request that it never reached. The dry run tells whether this one
    // does.
    if (size >= live.requested_size() || plan::can_lower_request(live, size)) return;
    const kube::Object* old = change.find_previous(wanted.key());
    const bool by_hand = old != nullptr && Claim(*old).requested_size() < live.requested_size();
    const auto now = live.requested_size().str();
    findings.add(
        wanted,
        fmt::format("{}, and volumes cannot shrink.{}", plan::describe_shrink(live.requested_size(), size),
                    by_hand ? " The PVC was grown by hand, or by an upgrade that failed." : ""),
        naming_size_value(
            change, wanted, "",
            change.operation == Operation::rollback
                ? "A rollback cannot shrink it. Upgrade with the old values and a size of " + now + "."
                : "Set its size to " + now + "." + or_move(change),
            live.requested_size()));
  });
  for (const Diff& diff : change.diffs()) {
    if (!change.by_helm() && !change.settings.storage.keep_larger) warn_of_smaller_templates(diff, findings);
    for (const auto& refusal : diff.refusals) {
      if (refusal.cause != plan::Refusal::Cause::shrink) continue;
      const auto size = diff.live.value().find_template(refusal.claim_template).value().requested_size();
      findings.add(
          diff.wanted, refusal.message,
          naming_size_value(change, diff.wanted, refusal.claim_template, advice_for(change, refusal), size));
    }
  }
}

// Offline, nobody knows which StorageClass "the default" was.
void require_known_class(const Change& change, const Claim& live, const Claim& wanted) {
  if (change.is_offline() && live.storage_class().has_value() != wanted.storage_class().has_value()) {
    throw kube::Unknown("{} changes to or from the default StorageClass, which only the cluster knows",
                        wanted.name());
  }
}

void storage_class_change(const Change& change, Findings& findings) {
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    const auto compare = [&](const char* what, const std::string& from, const std::string& to,
                             const std::optional<std::string>& class_to_keep = {}) {
      if (from == to) return;
      findings.add(wanted, fmt::format("Its {} cannot change: {} -> {}.", what, from, to),
                   naming_class_value(change, wanted, "",
                                      "Keep the old value." +
                                          (live.volume_mode() == wanted.volume_mode() ? or_move(change) : ""),
                                      class_to_keep));
    };
    compare("access mode", util::listed(live.access_modes()), util::listed(wanted.access_modes()));
    compare("volume mode", live.volume_mode(), wanted.volume_mode());
    const util::Json& old = change.previous_manifest(wanted.key());
    if (!wanted.storage_class() && util::at(old, "spec.storageClassName").is_null()) return;
    if (!live.storage_class()) require_known_class(change, live, wanted);
    if (live.storage_class())
      compare("StorageClass", *live.storage_class(), wanted.storage_class().value_or("unset"),
              live.is_bound() ? live.storage_class() : std::nullopt);
  });
  for (const Diff& diff : change.diffs()) {
    findings.for_each(diff.refusals, [&](const plan::Refusal& refusal) {
      const bool is_class = refusal.cause == plan::Refusal::Cause::storage_class;
      if (!is_class && refusal.cause != plan::Refusal::Cause::access_or_volume_mode) return;
      const auto live = diff.live.value().find_template(refusal.claim_template).value();
      if (is_class)
        require_known_class(change, live, diff.wanted.find_template(refusal.claim_template).value());
      // A StorageClass that has provisioned no volume is not worth keeping.
      const bool has_volumes = std::ranges::any_of(diff.volumes, [&](const Volume& each) {
        return each.name == refusal.claim_template && std::ranges::any_of(each.claims, &Claim::is_bound);
      });
      findings.add(
          diff.wanted, refusal.message,
          naming_class_value(change, diff.wanted, refusal.claim_template, advice_for(change, refusal),
                             is_class && has_volumes ? live.storage_class() : std::nullopt));
    });
  }
}

// Whether the change replaces a pod of the PVC, and leaves the PVC on its volume.
bool remounts(const Change& change, const kube::Object& declared_by, const Claim& claim) {
  for (const auto& move : moves_of(change)) {
    if (std::ranges::count(move.claims, claim.key(), &Claim::key) > 0) return false;
  }
  return std::ranges::any_of(restarts_of(change), [&](const Restart& each) {
    return each.pods > 0 && each.workload.ns() == claim.ns() &&
           (each.workload.key() == declared_by.key() ||
            std::ranges::count(kube::mounted_claims(each.workload), claim.name()) > 0);
  });
}

void claim_behind_template(const Change& change, Findings& findings) {
  const auto report_stalled = [&](const kube::Object& object, const Claim& claim) {
    Finding& finding = findings.add(
        object,
        fmt::format("PVC {} has {} of the {} that it asked for: {}.", claim.name(), claim.capacity().str(),
                    claim.requested_size().str(), operations::driver_condition(claim)),
        operations::remedy_for_growth(claim));
    if (!operations::has_failed_on_its_node(claim) || !remounts(change, object, claim)) return;
    finding.message += " This change would restart its pod.";
    finding.severity = Severity::blocker;
  };
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    if (plan::is_growing(live)) report_stalled(wanted, live);
  });
  for (const Diff& diff : change.diffs()) {
    for (const Volume& volume : diff.volumes) {
      if (!volume.must_resize && !volume.to_resize.empty()) {
        findings.add(
            diff.wanted,
            fmt::format("{}: the volumeClaimTemplate says {}, but {} only {}: {}.", volume.name,
                        volume.to.str(), volume.to_resize.size() == 1 ? "this PVC has" : "these PVCs have",
                        volume.to_resize.front().requested_size().str(),
                        util::listed(kube::names_of(volume.to_resize))),
            "helm milvus upgrade grows them, if their StorageClass allows it; Helm and the hook do not.");
      }
      // A PVC that has failed to grow on its node is reported first. One that no pod mounts has not stalled,
      // since it finishes growing when a pod mounts it.
      auto stalled = std::ranges::find_if(volume.claims, operations::has_failed_on_its_node);
      if (stalled == volume.claims.end() || !plan::is_growing(*stalled))
        stalled = std::ranges::find_if(volume.claims, [&](const Claim& claim) {
          return plan::is_growing(claim) && !(claim.has_condition("FileSystemResizePending") &&
                                              plan::pods_mounting(change.cluster, claim).empty());
        });
      if (stalled != volume.claims.end()) report_stalled(diff.wanted, *stalled);
    }
    if (!diff.live || diff.volumes.empty() || change.settings.storage.restart_pods) continue;
    if (const auto pods = plan::pods_lacking_volumes(kube::StatefulSet(*diff.live),
                                                     change.cluster.list(kube::kinds::pod, diff.wanted.ns()));
        !pods.empty()) {
      findings.add(
          diff.wanted,
          fmt::format(
              "These pods lack the volume of a volumeClaimTemplate, which holds up every rollout: {}.",
              util::listed(kube::names_of(pods))),
          "Use helm milvus upgrade --restart-pods.");
    }
  }
}

}  // namespace

std::vector<Check> size_checks() {
  return {
      {.id = "storage-resize",
       .severity = Severity::info,
       .cause = Cause::needs_storage_steps,
       .rule = "A StatefulSet's storage changes in a way that plain Helm cannot apply and the plugin can. "
               "Warns where an automatic rollback could not undo a change, or where a chart replaces a "
               "StatefulSet and leaves its PVCs small.",
       .run = storage_resize,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::resize | Places::move,
       .explanation =
           {"Kubernetes lets a PVC grow, but not a StatefulSet's volumeClaimTemplates change. Plain Helm "
            "fails on that with \"Forbidden: updates to statefulset spec\", after it has applied the other "
            "objects. The check also warns where an automatic rollback could not undo the change, and where "
            "a chart's own hook replaces the StatefulSet but leaves its PVCs small.",
            "Upgrade through the plugin, or on Helm 4 add --post-renderer milvus-render. The plugin grows "
            "the PVCs and replaces the StatefulSet, and its pods keep running. Make a change that no "
            "rollback can undo in an upgrade of its own.",
            "You raised etcd.persistence.size from 10Gi to 20Gi. Apply it with the plugin:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi"}},
      {.id = "storage-not-expandable",
       .severity = Severity::blocker,
       .cause = Cause::invalid_update,
       .rule = "A PVC must grow, but it is unbound or statically provisioned, or its StorageClass does not "
               "allow expansion.",
       .run = storage_not_expandable,
       .needs = Check::cluster,
       .guards = Check::storage_steps,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::resize | Places::move,
       .explanation = {"A PVC must grow, and the server would refuse: its StorageClass does not allow "
                       "expansion or no longer exists, its volume was made by hand, or it is not Bound.",
                       "Keep the size, or set allowVolumeExpansion: true on the StorageClass if its driver "
                       "supports that. Otherwise --move-volumes copies the data to larger volumes, and stops "
                       "each replica while it is copied. A PVC that is not Bound needs its volume first.",
                       "You raised etcd.persistence.size to 20Gi on the StorageClass local-path, which "
                       "cannot grow a volume. Copy the data to new ones:",
                       "helm milvus upgrade my zilliztech/milvus -f values.yaml --set "
                       "etcd.persistence.size=20Gi --move-volumes"}},
      {.id = "storage-growth",
       .severity = Severity::warning,
       .cause = Cause::bad_input,
       .rule = "A PVC grows by more than 10 times, which cannot be undone. Blocks a rollback in which Helm "
               "would grow a PVC.",
       .run = storage_growth,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::resize |
                  Places::automatic_rollback | Places::recover,
       .explanation =
           {"A PVC would grow to more than 10 times its size. That is often a slip in the unit, and a volume "
            "cannot shrink again.",
            "Check the number and its unit. If you mean it, go on: in an upgrade this blocks only under "
            "--strict. In place of a rollback that would grow a PVC, upgrade with the old values and the "
            "size that you want.",
            "You wrote 20Ti for a volume of 10Gi, and meant 20Gi:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi"}},
      {.id = "storage-shrink",
       .severity = Severity::blocker,
       .cause = Cause::invalid_update,
       .rule = "A PVC or a volumeClaimTemplate asks for less than its live size. Only warns of a template "
               "that the hook lets shrink under GitOps.",
       .run = storage_shrink,
       .needs = Check::manifests,
       .guards = Check::data,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::resize | Places::move |
                  Places::recover,
       .explanation =
           {"A PVC or a volumeClaimTemplate asks for less than it has, and volumes cannot shrink. Often a "
            "value was forgotten, a PVC was grown by hand, or the unit lacks its i: 10G is less than 10Gi.",
            "Set the size to the live one. To shrink only a volumeClaimTemplate and leave its PVCs as they "
            "are, give --keep-larger-volumes. To get smaller volumes, give --move-volumes, which copies the "
            "data.",
            "The volumes were grown to 20Gi, and your values file still says 10Gi. Give the live size, and "
            "put it in the file too:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.persistence.size=20Gi"}},
      {.id = "storage-class-change",
       .severity = Severity::blocker,
       .cause = Cause::invalid_update,
       .rule = "The StorageClass, access mode or volume mode differs from that of the live PVCs.",
       .run = storage_class_change,
       .needs = Check::manifests,
       .guards = Check::data,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::move | Places::recover,
       .explanation =
           {"The manifest names another StorageClass, access mode or volume mode than the PVCs have. A PVC "
            "cannot change any of these.",
            "Keep the old value. For another StorageClass or access mode, --move-volumes copies the data to "
            "new volumes, and stops each replica while it is copied. The volume mode cannot change that way.",
            "You changed etcd's StorageClass from standard to fast. Move its data there:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set "
            "etcd.persistence.storageClass=fast --move-volumes"}},
      {.id = "claim-behind-template",
       .severity = Severity::warning,
       .cause = Cause::earlier_state,
       .rule = "PVCs are smaller than their volumeClaimTemplate, a resize has stalled, or pods lack one of "
               "their volumes. Blocks a restart of a pod whose volume has failed to grow on its node.",
       .run = claim_behind_template,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback,
       .explanation =
           {"The volumes are not as their StatefulSet says: PVCs are smaller than their volumeClaimTemplate, "
            "a PVC has not reached the size that it asked for, or pods lack the volume of an added template. "
            "It blocks only if the change would restart a pod whose volume has failed to grow on its node, "
            "since that pod could not mount it again.",
            "The plugin's upgrade grows PVCs that lag, where their StorageClass allows it; Helm and the hook "
            "do not. Add --restart-pods if the driver grows only offline, or if pods lack a volume. Where "
            "growth has failed on the node, restart nothing until the driver's error is fixed, or move the "
            "PVC to a new volume.",
            "Someone deleted the StatefulSet but not its pods to get a size of 20Gi past Helm, and the PVCs "
            "still have 10Gi. Upgrade with the same values:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml"}},
  };
}

}  // namespace checks
