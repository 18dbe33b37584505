// Checks on the size and StorageClass of volumes that exist.
#include <algorithm>

#include "checks/diffs.hpp"
#include "checks/planning.hpp"
#include "checks/restarts.hpp"
#include "checks/storage/changed_claims.hpp"
#include "checks/storage/remedies.hpp"
#include "checks/tables.hpp"
#include "storage/capacity.hpp"
#include "storage/claims.hpp"
#include "storage/growth.hpp"
#include "storage/journal.hpp"
#include "storage/restart.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

using kube::Claim;
using storage::Diff;
using storage::Volume;

// Where the user has asked for a move already, it is the manifest of the PVC that rules one out.
std::string or_move(const Change& change) {
  if (change.settings().storage.move_volumes)
    return " A move needs a manifest that names a StorageClass if it did before, and no volumeName, selector "
           "or dataSource.";
  return fmt::format(" Or copy the data to a new volume with helm milvus {}.",
                     command_to_move(change.proposal()));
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
  const bool claims_stay_small =
      diff.needs_client && !change.settings().by_client && !change.proposal().has_program_hook();
  Finding& finding =
      findings.add(diff.wanted,
                   "It cannot be updated like that, but a hook of the chart holds a command "
                   "that deletes it and leaves its pods. Helm then creates it anew.",
                   claims_stay_small ? "Use helm milvus upgrade, which also grows its PVCs." : "");
  if (claims_stay_small) {
    finding.message += " Its PVCs would keep their old size.";
    finding.severity = Severity::warning;
  }
  findings.could_not_check("only the chart's hook knows whether it will delete " + diff.wanted.title());
}

// The commands that give a StatefulSet its new sizes. Returns nothing if more than sizes must change.
std::optional<std::string> resize_commands(const Diff& diff) {
  std::string commands;
  for (const storage::Edit& edit : diff.edits) {
    const bool keeps_larger = edit.field == storage::Edit::Field::template_size_only;
    if (edit.field != storage::Edit::Field::size && !keeps_larger) return std::nullopt;
    commands +=
        fmt::format("\nhelm milvus resize {} --size {} {}{}{}", util::shell_word(diff.wanted.name()), edit.to,
                    util::helm_flags(diff.wanted.ns()),
                    diff.volumes.size() > 1 ? " --claim " + util::shell_word(edit.claim_template) : "",
                    keeps_larger ? " --keep-larger-volumes" : "");
  }
  return commands.empty() ? std::nullopt : std::optional(commands);
}

std::string remedy_under_flux(const gitops::Applier& release, const Diff& diff) {
  const auto which =
      fmt::format("helmrelease {} {}", util::shell_word(release.name), util::kubectl_flags(release.ns));
  if (const auto commands = resize_commands(diff)) {
    return fmt::format(
        "Flux runs plain Helm, so run this just before it sees the change:{}\n"
        "If it has tried and failed already, follow that with: flux reconcile {} --reset",
        *commands, which);
  }
  return fmt::format(
      "Flux runs plain Helm. Run flux suspend {}, make this change with helm milvus upgrade, and resume.",
      which);
}

std::string remedy_for_replacement(const Change& change, const Diff& diff, Fix fix) {
  const auto& proposal = change.proposal();
  if (change.settings().by_client) return "";
  if ((fix == Fix::hook_or_client && change.has_prepare_hook()) ||
      (fix == Fix::program && proposal.has_program_hook()))
    return "The prepare hook does this.";
  const bool has_a_hook = fix == Fix::hook_or_client;
  if (change.settings().storage.move_volumes && !has_a_hook)
    return "Use helm milvus " + command_to_move(change.proposal()) + ".";
  if (proposal.applier.tool == gitops::Tool::flux_helm_release)
    return remedy_under_flux(proposal.applier, diff);
  if (change.by_helm())
    return has_a_hook ? "Use helm milvus upgrade, or on Helm 4 --post-renderer milvus-render."
                      : "Use helm milvus upgrade.";
  const auto commands = resize_commands(diff);
  const char* hook = has_a_hook ? "the hook with helm milvus render --target argocd, flux or helm4"
                                : "the hook with helm milvus render --plugin-image";
  if (fix == Fix::client) return "Use helm milvus resize first.";
  if (!commands && !diff.edits.empty()) return fmt::format("Add {}.", hook);
  return fmt::format("Use helm milvus resize first, or add {}.{}", hook, commands.value_or(""));
}

// Who can replace this StatefulSet.
Fix fix_for(const Diff& diff) {
  if (diff.adds_template() || storage::move_of(diff, "")) return Fix::client;
  return diff.needs_client ? Fix::program : Fix::hook_or_client;
}

void storage_resize(const Change& change, Findings& findings) {
  if (change.settings().claims_are_sampled)
    findings.could_not_check("offline, only a sample of this many PVCs is listed");
  const auto add = [&](const Diff& diff, const std::string& message, Fix fix) {
    findings.add(diff.wanted, message, remedy_for_replacement(change, diff, fix)).fix = fix;
  };
  for (const Diff& diff : change.diffs()) {
    if (diff.recreates()) continue;  // see workload-recreate
    if (diff.left_to_chart) {
      report_left_to_chart(change, diff, findings);
    } else if (diff.replaces()) {
      const bool unsafe_for_script =
          storage::recreation_deletes_claims(*diff.live, diff.wanted, change.by_helm()) &&
          !change.settings().by_client && !change.proposal().has_program_hook();
      add(diff,
          storage::describe_edits(diff.edits) +
              ". A StatefulSet cannot be updated like that; it must be replaced" +
              (storage::move_of(diff, "") ? " once its volumes have moved." : ", leaving its pods running.") +
              (unsafe_for_script
                   ? " The hook refuses to, because whenScaled is Delete and the manifest may not hold the "
                     "live number of replicas."
                   : ""),
          fix_for(diff));
    } else if (change.operation() != Operation::install &&
               storage::find_journal(change.cluster(), diff.wanted)) {
      add(diff,
          change.cluster().find(diff.wanted.key())
              ? "A change of its storage was interrupted, and its journal must be settled first."
              : "An interrupted change has left it deleted, and its journal can bring it back. Plain Helm "
                "would create it anew, with only the manifest's replicas.",
          storage::find_journal(change.cluster(), diff.wanted)->at("data.oldSelector").is_null()
              ? Fix::hook_or_client
              : Fix::client);
    }
  }
  if (change.helm().rollback_on_failure && change.operation() == Operation::upgrade)
    warn_if_rollback_cannot_work(change, findings);
}

void storage_not_expandable(const Change& change, Findings& findings) {
  const auto judge = [&](const kube::Object& object, const std::string& name, const kube::Quantity& from,
                         const kube::Quantity& to, const std::vector<Claim>& claims) {
    const auto obstacle = storage::why_cannot_grow(change.cluster(), claims, to);
    if (!obstacle) return;
    findings.add(
        object,
        fmt::format("{}: {} -> {} needs {} to grow, but {}.", name, from.str(), to.str(),
                    util::counted(claims.size(), "PVC"), obstacle->cause),
        naming_size_value(change, object, name,
                          fmt::format("Keep the size at {}, or {}.{}", from.str(), obstacle->remedy,
                                      std::ranges::all_of(claims, &Claim::is_bound) ? or_move(change) : ""),
                          from));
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
    if (change.operation() != Operation::rollback || change.settings().by_hook ||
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
                         volume.name, storage::describe_shrink(*volume.from, volume.to)),
             "Unless this is a revert, check the number and its unit.")
        .severity = Severity::warning;
  }
}

void storage_shrink(const Change& change, Findings& findings) {
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    const auto size = wanted.requested_size();
    // Newer clusters let a PVC lower a request that it never reached. The dry run tells whether this one
    // does.
    if (size >= live.requested_size() || storage::can_lower_request(live, size)) return;
    const kube::Object* old = change.find_previous(wanted.key());
    const bool by_hand = old != nullptr && Claim(*old).requested_size() < live.requested_size();
    const auto now = live.requested_size().str();
    findings.add(
        wanted,
        fmt::format("{}, and volumes cannot shrink.{}", storage::describe_shrink(live.requested_size(), size),
                    by_hand ? " The PVC was grown by hand, or by an upgrade that failed." : ""),
        naming_size_value(
            change, wanted, "",
            change.operation() == Operation::rollback
                ? "No rollback can pass this. Upgrade with the old values and a size of " + now + "."
                : "Set its size to " + now + "." + or_move(change),
            live.requested_size()));
  });
  for (const Diff& diff : change.diffs()) {
    if (!change.by_helm() && !change.settings().storage.keep_larger)
      warn_of_smaller_templates(diff, findings);
    for (const auto& refusal : diff.refusals) {
      if (refusal.cause != storage::Refusal::Cause::shrink) continue;
      const auto size = diff.live.value().find_template(refusal.claim_template).value().requested_size();
      findings.add(diff.wanted, refusal.message,
                   naming_size_value(change, diff.wanted, refusal.claim_template, refusal.remedy, size));
    }
  }
}

// Offline, nobody knows which StorageClass "the default" was.
void require_known_class(const Change& change, const Claim& live, const Claim& wanted) {
  if (change.settings().offline && live.storage_class().has_value() != wanted.storage_class().has_value()) {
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
    findings.for_each(diff.refusals, [&](const storage::Refusal& refusal) {
      const bool is_class = refusal.cause == storage::Refusal::Cause::storage_class;
      if (!is_class && refusal.cause != storage::Refusal::Cause::access_or_volume_mode) return;
      const auto live = diff.live.value().find_template(refusal.claim_template).value();
      if (is_class)
        require_known_class(change, live, diff.wanted.find_template(refusal.claim_template).value());
      // A class that has given no volume is not worth keeping.
      const bool has_volumes = std::ranges::any_of(diff.volumes, [&](const Volume& each) {
        return each.name == refusal.claim_template && std::ranges::any_of(each.claims, &Claim::is_bound);
      });
      findings.add(diff.wanted, refusal.message,
                   naming_class_value(change, diff.wanted, refusal.claim_template, refusal.remedy,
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
                    claim.requested_size().str(), storage::driver_condition(claim)),
        storage::remedy_for_growth(claim));
    if (!storage::has_failed_on_its_node(claim) || !remounts(change, object, claim)) return;
    finding.message += " This change would restart its pod.";
    finding.severity = Severity::blocker;
  };
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    if (storage::is_growing(live)) report_stalled(wanted, live);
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
      // A volume that no pod mounts finishes growing when a pod mounts it.
      auto stalled = std::ranges::find_if(volume.claims, storage::has_failed_on_its_node);
      if (stalled == volume.claims.end() || !storage::is_growing(*stalled))
        stalled = std::ranges::find_if(volume.claims, [&](const Claim& claim) {
          return storage::is_growing(claim) && !(claim.has_condition("FileSystemResizePending") &&
                                                 storage::pods_mounting(change.cluster(), claim).empty());
        });
      if (stalled != volume.claims.end()) report_stalled(diff.wanted, *stalled);
    }
    if (!diff.live || diff.volumes.empty() || change.settings().storage.restart_pods) continue;
    if (const auto pods = storage::pods_lacking_volumes(
            *diff.live, change.cluster().list(kube::kinds::pod, diff.wanted.ns()));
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
      {"storage-resize", Severity::info, Cause::needs_storage_steps,
       "A StatefulSet's storage changes in a way that plain Helm cannot apply and the plugin can. Warns "
       "where an automatic rollback could not undo a change, or where a chart replaces a StatefulSet and "
       "leaves its PVCs small.",
       storage_resize, Check::manifests},
      {"storage-not-expandable", Severity::blocker, Cause::invalid_update,
       "A PVC must grow, but it is unbound or statically provisioned, or its StorageClass does not allow "
       "expansion.",
       storage_not_expandable, Check::cluster, Check::storage_steps},
      {"storage-growth", Severity::warning, Cause::bad_input,
       "A PVC grows by more than 10 times, which cannot be undone. Blocks a rollback in which Helm would "
       "grow a PVC.",
       storage_growth, Check::manifests},
      {"storage-shrink", Severity::blocker, Cause::invalid_update,
       "A PVC or a volumeClaimTemplate asks for less than its live size. Only warns of a template that the "
       "hook lets shrink under GitOps.",
       storage_shrink, Check::manifests, Check::data},
      {"storage-class-change", Severity::blocker, Cause::invalid_update,
       "The StorageClass, access mode or volume mode differs from that of the live PVCs.",
       storage_class_change, Check::manifests, Check::data},
      {"claim-behind-template", Severity::warning, Cause::earlier_state,
       "PVCs are smaller than their volumeClaimTemplate, a resize has stalled, or pods lack one of their "
       "volumes. Blocks a restart of a pod whose volume has failed to grow on its node.",
       claim_behind_template},
  };
}

}  // namespace checks
