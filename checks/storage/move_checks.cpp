// Checks on volumes that are to move, or are moving.
#include <algorithm>
#include <set>

#include "checks/diffs.hpp"
#include "checks/planning.hpp"
#include "checks/tables.hpp"
#include "milvus/installation.hpp"
#include "milvus/operators.hpp"
#include "storage/move/kept.hpp"
#include "storage/move/move_journal.hpp"
#include "storage/move/obstacles.hpp"
#include "storage/move/replica.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

void storage_move(const Change& change, Findings& findings) {
  for (const auto& move : moves_of(change)) {
    std::string message = storage::describe_move(move, change.cluster());
    if (storage::means_downtime(move, change.cluster()))
      message += " DOWNTIME: it has a single replica, which is down until that is done.";
    findings
        .add(move.subject, message,
             change.settings().by_client ? "" : "Use helm milvus " + command_to_move(change.proposal()) + ".")
        .fix = Fix::client;
    if (!change.settings().by_client)
      findings.could_not_check("only the move itself can measure whether the data fits, and can be read");
  }
}

void move_refused(const Change& change, Findings& findings) {
  findings.for_each(moves_of(change), [&](const storage::Move& move) {
    for (const auto& obstacle : storage::obstacles_to(move, change.cluster())) {
      Finding& finding = findings.add(obstacle.object, obstacle.message, obstacle.remedy);
      if (obstacle.answer.because(kube::Reason::quota_exceeded))
        finding.seen_as(Basis::refusal, Cause::storage_quota);
    }
  });
}

// Returns why a PVC of the same replica would not be at the moment that `wanted` goes back to.
std::optional<std::string> other_moment(const kube::Snapshot& cluster, const storage::Move& move,
                                        const kube::Claim& wanted) {
  const auto kept_of = [&](const kube::Claim& each) {
    return cluster.find(kube::kinds::claim, each.ns(), each.annotation(storage::put_back_annotation))
        .value_or(kube::Object());
  };
  for (const auto& other : storage::other_claims_of_replica(cluster, cluster.find(wanted.key()).value())) {
    const auto found = std::ranges::find(move.claims, other.name(), &kube::Claim::name);
    if (found == move.claims.end())
      return fmt::format("PVC {} of the same pod has no retained volume of that moment", other.name());
    if (!storage::are_of_one_stop(kept_of(wanted), kept_of(*found)))
      return fmt::format("the old volume of PVC {} was retained in another stop of the same pod",
                         other.name());
  }
  return std::nullopt;
}

void restore_inconsistent(const Change& change, Findings& findings) {
  findings.for_each(moves_of(change), [&](const storage::Move& move) {
    for (const kube::Claim& wanted : move.claims) {
      const auto why =
          storage::is_put_back(wanted) ? other_moment(change.cluster(), move, wanted) : std::nullopt;
      if (!why) continue;
      findings.add(
          move.subject,
          fmt::format("PVC {} would go back to older data, but {}. The pod would start on data of two "
                      "different moments.",
                      wanted.name(), *why),
          "To get the old size or StorageClass with today's data, move again. If these volumes do not "
          "depend on each other, give --skip restore-inconsistent.");
      return;
    }
  });
}

struct Rival {
  std::string who;
  std::string how_to_pause;
};

// Whether all objects of this kind and name, of which there is one at least, are paused. They may be
// anywhere.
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

std::optional<Rival> argo_cd_of(const kube::Snapshot& cluster, const kube::Object& object) {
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
  return Rival{"the Argo CD application " + name, "Turn its automated sync off"};
}

std::optional<Rival> flux_of(const kube::Snapshot& cluster, const kube::Object& object) {
  const auto is_suspended = [](const kube::Object& each) { return each.at("spec.suspend") == true; };
  for (const kube::Kind& kind : {kube::Kind{"kustomize.toolkit.fluxcd.io", "Kustomization"},
                                 kube::Kind{"helm.toolkit.fluxcd.io", "HelmRelease"}}) {
    if (const auto name = object.label(kind.group + "/name");
        !name.empty() && !is_paused(cluster, kind, name, is_suspended))
      return Rival{fmt::format("the Flux {} {}", kind.kind, name), "Suspend that"};
  }
  return std::nullopt;
}

std::optional<Rival> operator_of(const kube::Snapshot& cluster, const kube::Object& object) {
  const auto rival = [](const std::string& kind, const std::string& name) {
    return Rival{fmt::format("the operator of {} {}", kind, name), "Stop that operator"};
  };
  for (const util::Json& owner : object.at("metadata.ownerReferences")) {
    if (!util::holds({"v1", "apps/v1"}, util::text(owner, "apiVersion")))
      return rival(util::text(owner, "kind"), util::text(owner, "name"));
  }
  // milvus-operator installs its dependencies as Helm releases, whose objects name no owner.
  for (const auto& kind : milvus::kinds_with_size_fields()) {
    for (const auto& resource : cluster.list(kind, object.ns())) {
      for (const auto& dependency : milvus::operator_dependencies) {
        if (resource.kind() == "Milvus" && milvus::instance_of(object) == resource.name() + dependency.suffix)
          return rival(resource.kind(), resource.name());
      }
    }
  }
  return std::nullopt;
}

void move_contested(const Change& change, Findings& findings) {
  findings.for_each(moves_of(change), [&](const storage::Move& move) {
    kube::Objects objects;
    for (const kube::Claim& wanted : move.claims)
      objects.push_back(change.cluster().find(wanted.key()).value());
    if (const auto set = storage::find_use(change.cluster(), objects.front()).set)
      objects.insert(objects.begin(), *set);
    for (const kube::Object& object : objects) {
      for (const auto& find : {argo_cd_of, flux_of, operator_of}) {
        const auto rival = find(change.cluster(), object);
        if (!rival) continue;
        findings.add(
            move.subject,
            fmt::format("It is managed by {}, which could make a PVC anew in mid-move, or put the old "
                        "storage back.",
                        rival->who),
            rival->how_to_pause +
                " until the move is done and its source has the new storage. If this "
                "check cannot see that you have, give --skip move-contested.");
        return;
      }
    }
  });
}

void move_in_progress(const Change& change, Findings& findings) {
  findings.for_each(
      moves_in_progress(change.cluster(), change.release(), change.next().objects, change.previous().objects),
      [&](const kube::Object& journal) {
        const auto notice = storage::MoveNotice::of(journal);
        findings.add(notice.subject, notice.message, notice.remedy);
      });
}

}  // namespace

std::vector<Check> move_checks() {
  return {
      {"storage-move", Severity::info, Cause::needs_storage_steps,
       "With --move-volumes: which PVCs get new volumes, and whether that means downtime.", storage_move,
       Check::manifests},
      {"move-refused", Severity::blocker, Cause::refused,
       "A move cannot be made: for lack of rights, with a replica down or a disruption budget in the way, "
       "of a block volume or a PVC that other pods use, or with a pod or PVC that would not be admitted.",
       move_refused, Check::manifests, Check::storage_steps},
      {"move-contested", Severity::blocker, Cause::data_loss,
       "An operator, Argo CD or Flux manages what is to move, and is not paused.", move_contested,
       Check::manifests, Check::storage_steps},
      {"restore-inconsistent", Severity::blocker, Cause::data_loss,
       "Going back to the old volumes of a move would leave one pod with volumes of different moments.",
       restore_inconsistent, Check::manifests, Check::storage_steps},
      {"move-in-progress", Severity::blocker, Cause::move_in_progress,
       "A move of the release's volumes is under way, or was interrupted.", move_in_progress},
  };
}

}  // namespace checks
