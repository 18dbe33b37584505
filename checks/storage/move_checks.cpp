#include <algorithm>
#include <set>

#include "checks/context/dry_run.hpp"
#include "checks/context/steps.hpp"
#include "checks/engine/advice.hpp"
#include "lib/milvus/installation.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/operations/move/obstacles.hpp"
#include "lib/plan/replicas.hpp"
#include "lib/plan/retained_claims.hpp"

// Checks on moves, which copy a PVC's data to a new volume. They list the planned moves, and block one that
// has an obstacle, that an operator or GitOps controller could interfere with, or that would restore
// inconsistent data. They also block any change while a move is unfinished.
namespace checks {
namespace {

void storage_move(const Change& change, Findings& findings) {
  for (const auto& move : moves_of(change)) {
    std::string message = plan::describe_move(move, change.cluster);
    if (plan::means_downtime(move, change.cluster))
      message += " DOWNTIME: it has a single replica, which is down until that is done.";
    findings.add(move.subject, message, advice_to_move(change)).needs = Capability::cli;
    if (change.is_prediction())
      findings.could_not_check("only the move itself can measure whether the data fits, and can be read");
  }
}

void move_refused(const Change& change, Findings& findings) {
  constexpr const char* not_the_mover = "this user has no RBAC permission to dry-run a move";
  findings.for_each(moves_of(change), [&](const plan::Move& move) {
    const auto missing = operations::missing_permission(move, change.cluster);
    if (missing && is_deployer(change)) {
      findings.add(*missing);
      return;
    }
    if (missing) findings.could_not_check(not_the_mover);
    for (const auto& obstacle : operations::obstacles_to(move, change.cluster)) {
      if (obstacle.answer.denied() && !is_deployer(change)) {
        findings.could_not_check(not_the_mover);
        continue;
      }
      Finding& finding = findings.add(obstacle.object, obstacle.message, obstacle.remedy);
      if (obstacle.answer.because(kube::Reason::quota_exceeded))
        finding.seen_as(Basis::refusal, Cause::storage_quota);
    }
  });
}

// Returns why another PVC of the same replica would hold data of a different point in time than the retained
// PVC that `wanted` is restored from.
std::optional<std::string> why_inconsistent(const kube::Snapshot& cluster, const plan::Move& move,
                                            const kube::Claim& wanted) {
  const auto retained_of = [&](const kube::Claim& each) {
    return cluster.find(kube::kinds::claim, each.ns(), each.annotation(plan::restore_annotation))
        .value_or(kube::Object());
  };
  for (const auto& other : plan::other_claims_of_replica(cluster, cluster.find(wanted.key()).value())) {
    const auto found = std::ranges::find(move.claims, other.name(), &kube::Claim::name);
    if (found == move.claims.end())
      return fmt::format("PVC {} of the same pod has no retained PVC from the same point in time",
                         other.name());
    if (!plan::are_of_one_stop(retained_of(wanted), retained_of(*found)))
      return fmt::format("the old volume of PVC {} was retained at another point in time", other.name());
  }
  return std::nullopt;
}

void restore_inconsistent(const Change& change, Findings& findings) {
  findings.for_each(moves_of(change), [&](const plan::Move& move) {
    for (const kube::Claim& wanted : move.claims) {
      const auto why =
          plan::is_restore(wanted) ? why_inconsistent(change.cluster, move, wanted) : std::nullopt;
      if (!why) continue;
      findings.add(move.subject,
                   fmt::format("PVC {} would go back to older data, but {}. The pod would start on data from "
                               "two different points in time.",
                               wanted.name(), *why),
                   "To get the old size or StorageClass with today's data, move again. If these volumes do "
                   "not depend on each other, give --skip restore-inconsistent.");
      return;
    }
  });
}

struct OtherController {
  std::string who;
  std::string how_to_pause;
};

// Whether at least one object of this kind and name exists, in any namespace, and `test` says that all of
// them are paused.
bool is_paused(const kube::Snapshot& cluster, const kube::Kind& kind, const std::string& name,
               const std::function<bool(const kube::Object&)>& test) {
  try {
    kube::Objects named;
    std::ranges::copy_if(cluster.list(kind, ""), std::back_inserter(named), [&](const kube::Object& each) {
      return each.name() == name || each.ns() + "_" + each.name() == name;
    });
    return !named.empty() && std::ranges::all_of(named, test);
  } catch (const kube::Unknown&) {
    return false;
  }
}

std::optional<OtherController> argo_cd_of(const kube::Snapshot& cluster, const kube::Object& object) {
  auto name = gitops::applier_under(gitops::Tool::argo_cd, object).name;
  for (const util::Json& entry : object.at("metadata.managedFields")) {
    if (name.empty() && util::text(entry, "manager").starts_with("argocd")) name = "?";
  }
  const auto syncs_by_hand = [](const kube::Object& application) {
    const util::Json& automated = application.at("spec.syncPolicy.automated");
    return automated.is_null() || util::at(automated, "enabled") == false;
  };
  if (name.empty() || is_paused(cluster, {"argoproj.io", "Application"}, name, syncs_by_hand))
    return std::nullopt;
  return OtherController{"the Argo CD application " + name, "Turn its automated sync off"};
}

std::optional<OtherController> flux_of(const kube::Snapshot& cluster, const kube::Object& object) {
  const auto is_suspended = [](const kube::Object& each) { return each.at("spec.suspend") == true; };
  for (const kube::Kind& kind : {kube::Kind{"kustomize.toolkit.fluxcd.io", "Kustomization"},
                                 kube::Kind{"helm.toolkit.fluxcd.io", "HelmRelease"}}) {
    if (const auto name = object.label(kind.group + "/name");
        !name.empty() && !is_paused(cluster, kind, name, is_suspended))
      return OtherController{fmt::format("the Flux {} {}", kind.kind, name), "Suspend that"};
  }
  return std::nullopt;
}

std::optional<OtherController> operator_of(const kube::Snapshot& cluster, const kube::Object& object) {
  const auto controller = [](const std::string& kind, const std::string& name) {
    return OtherController{fmt::format("the operator of {} {}", kind, name), "Stop that operator"};
  };
  for (const util::Json& owner : object.at("metadata.ownerReferences")) {
    if (!util::holds({"v1", "apps/v1"}, util::text(owner, "apiVersion")))
      return controller(util::text(owner, "kind"), util::text(owner, "name"));
  }
  // milvus-operator installs its dependencies as Helm releases, whose objects name no owner.
  for (const auto& kind : milvus::kinds_with_size_fields()) {
    for (const auto& resource : cluster.list(kind, object.ns())) {
      for (const auto& dependency : milvus::operator_dependencies) {
        if (resource.kind() == "Milvus" && milvus::instance_of(object) == resource.name() + dependency.suffix)
          return controller(resource.kind(), resource.name());
      }
    }
  }
  return std::nullopt;
}

void move_contested(const Change& change, Findings& findings) {
  findings.for_each(moves_of(change), [&](const plan::Move& move) {
    kube::Objects objects;
    for (const kube::Claim& wanted : move.claims)
      objects.push_back(change.cluster.find(wanted.key()).value());
    if (const auto set = plan::find_use(change.cluster, objects.front()).set)
      objects.insert(objects.begin(), *set);
    for (const kube::Object& object : objects) {
      for (const auto& find : {argo_cd_of, flux_of, operator_of}) {
        const auto controller = find(change.cluster, object);
        if (!controller) continue;
        findings.add(move.subject,
                     fmt::format("It is managed by {}, which could recreate a PVC during the move, or "
                                 "restore the old storage settings.",
                                 controller->who),
                     controller->how_to_pause +
                         " until the move is done and its source has the new storage. If this check cannot "
                         "see that you have, give --skip move-contested.");
        return;
      }
    }
  });
}

void move_in_progress(const Change& change, Findings& findings) {
  const auto owner = owner_of(change);
  for (const auto& ns : owner.namespaces_with_storage()) {
    for (const auto& journal : change.cluster.list(operations::move_kind, ns)) {
      if (auto move = operations::pending_move(journal); owner.owns(move)) findings.add(std::move(move));
    }
  }
}

}  // namespace

std::vector<Check> move_checks() {
  return {
      {.id = "storage-move",
       .severity = Severity::info,
       .cause = Cause::needs_storage_steps,
       .rule = "With --move-volumes: which PVCs get new volumes, and whether that means downtime.",
       .run = storage_move,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::move,
       .explanation = {"This is only a note. With --move-volumes, it lists the PVCs whose data will be "
                       "copied to new volumes, which plain Helm cannot do. Each replica is down while it is "
                       "copied, so a single replica means downtime.",
                       "Take a backup, and run the change through the plugin. The old volumes stay, and cost "
                       "money, until you free them with the commands that helm milvus status prints.",
                       "You want MinIO's volumes of 500Gi to have 100Gi. Read the steps, then take them:",
                       "helm milvus upgrade my zilliztech/milvus -f values.yaml --set "
                       "minio.persistence.size=100Gi --move-volumes --dry-run\nhelm milvus upgrade my "
                       "zilliztech/milvus -f values.yaml --set minio.persistence.size=100Gi --move-volumes"}},
      {.id = "move-refused",
       .severity = Severity::blocker,
       .cause = Cause::refused,
       .rule = "A move cannot run: an RBAC permission is missing, a replica is down, a PodDisruptionBudget "
               "is in the way, the volume is a block volume, other pods use the PVC, or a pod or PVC would "
               "not be admitted.",
       .run = move_refused,
       .needs = Check::manifests,
       .guards = Check::storage_steps,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::move,
       .explanation = {"A move could not be finished safely. The user lacks an RBAC permission, a replica is "
                       "not Ready, a PodDisruptionBudget lets no pod go, the volume is a block volume or has "
                       "other users, the copy's pod or PVC would not be admitted, or the StorageClass's "
                       "pathPattern would give the copy a folder that other volumes use.",
                       "Remove the obstacle that the finding names. A move needs RBAC permissions to get and "
                       "patch PersistentVolumes, get StorageClasses and edit the namespace. For a block "
                       "volume, use a backup and a restore.",
                       "You move etcd to the StorageClass fast while one of its pods is down. Find out why, "
                       "bring it back, and move then:",
                       "helm milvus status my\nhelm milvus move my-etcd --storage-class fast"}},
      {.id = "move-contested",
       .severity = Severity::blocker,
       .cause = Cause::data_loss,
       .rule = "An operator, Argo CD or Flux manages what is to move, and is not paused.",
       .run = move_contested,
       .needs = Check::manifests,
       .guards = Check::storage_steps,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::move,
       .explanation =
           {"An operator, Argo CD or Flux manages what is to move. It could recreate a PVC during the move, "
            "or restore the old storage settings.",
            "Turn the application's automated sync off, suspend Flux's object or stop the operator, until "
            "the move is done and its source has the new storage. The check cannot see a stopped operator: "
            "give --skip move-contested then.",
            "Flux manages the release. Suspend it and move; resume only once the new StorageClass is in Git:",
            "flux suspend helmrelease my\nhelm milvus move my-etcd --storage-class fast"}},
      {.id = "restore-inconsistent",
       .severity = Severity::blocker,
       .cause = Cause::data_loss,
       .rule = "Going back to the old volumes of a move would leave one pod with volumes from different "
               "points in time.",
       .run = restore_inconsistent,
       .needs = Check::manifests,
       .guards = Check::storage_steps,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::move,
       .explanation =
           {"move --restore-old-data would take a PVC back to older data, while another PVC of the same pod "
            "stays at today's data or goes back to a different point in time. A store whose journal and data "
            "files disagree may not start, or may lose writes.",
            "To get the old size or StorageClass back, move again, which copies today's data. If the volumes "
            "do not depend on each other, as when one holds only logs, give --skip restore-inconsistent.",
            "You moved only the bookies' ledgers to the StorageClass fast, and want them on standard again:",
            "helm milvus move my-pulsarv3-bookie --claim my-pulsarv3-bookie-ledgers --storage-class "
            "standard"}},
      {.id = "move-in-progress",
       .severity = Severity::blocker,
       .cause = Cause::move_in_progress,
       .rule = "A move of the release's volumes is under way, or was interrupted.",
       .run = move_in_progress,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::resize | Places::move |
                  Places::recheck | Places::automatic_rollback,
       .explanation =
           {"A move of the release's volumes is running, or was interrupted. One replica may be down, with "
            "its pod and PVC shown as Terminating, and an upgrade now would get in the move's way.",
            "Wait if it is still running. Otherwise finish it with recover, or abort it with move --undo. "
            "Remove no finalizer: they keep the pod from starting on an empty volume.",
            "Your connection dropped during a move of my-etcd. Finish it:", "helm milvus recover my-etcd"}},
  };
}

}  // namespace checks
