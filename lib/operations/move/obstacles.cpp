#include "lib/operations/move/obstacles.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "lib/kube/queries.hpp"
#include "lib/operations/move/binding.hpp"
#include "lib/operations/move/copying.hpp"
#include "lib/operations/move/manifests.hpp"
#include "lib/operations/move/new_volume.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/retained_claims.hpp"
#include "lib/util/text.hpp"

// Finds what would stop a move before it starts. Each function below checks one PVC for one kind of obstacle,
// such as a missing RBAC permission, an unready pod, or a write that the server refuses in a dry run.
namespace operations {
namespace {

// One PVC of a move, and all that is needed to judge it.
struct Candidate {
  const plan::Move& move;
  const kube::Snapshot& cluster;
  kube::Claim live;
  kube::Claim wanted;
  plan::ClaimUse use;

  bool is_restore() const { return plan::is_restore(wanted); }

  plan::Problem because(const std::string& cause, plan::Remedy remedy,
                        const kube::Response& answer = {}) const {
    return {move.subject, fmt::format("PVC {} cannot be moved: {}", live.name(), cause), std::move(remedy),
            answer};
  }

  std::optional<plan::Problem> if_refused(const kube::DryRunRequest& request, const char* cause,
                                          const char* remedy) const {
    const auto& answer = cluster.attempt(request);
    if (answer.ok() || answer.conflict()) return std::nullopt;
    return because(fmt::format("{}: {}", cause, answer.message()), remedy, answer);
  }
};

std::optional<plan::Problem> unsuitable_claim(const Candidate& each) {
  if (each.live.volume_mode() == "Block")
    return each.because("it is a block volume, which has no files to copy.", "Use a backup and a restore.");
  if (each.live.is_terminating() || !each.live.is_bound())
    return each.because("it is being deleted, or has no volume.",
                        util::message("See {}", kube::describe_command(each.live)));
  if (each.live.has_owner("kind", "Pod"))
    return each.because("a pod owns it, so it is deleted when that pod stops.", "Leave it as it is.");
  if (!each.live.label(plan::retained_label).empty() || !each.live.label(plan::move_helper_label).empty())
    return each.because("it is a retained or temporary PVC that a move has created.",
                        "Name the PVC that is in use.");
  for (const util::Json& finalizer : each.live.at("metadata.finalizers")) {
    if (finalizer != "kubernetes.io/pvc-protection" && finalizer != move_finalizer)
      return each.because(
          fmt::format("it has the finalizer {}, whose controller may take the move for a deletion.",
                      util::text(finalizer)),
          "Change its storage through whatever set the finalizer.");
  }
  return std::nullopt;
}

std::optional<plan::Problem> other_users(const Candidate& each) {
  auto others = each.use.pods;
  if (each.use.set) {
    std::erase_if(others, [&](const kube::Object& pod) { return pod.name() == each.use.replica; });
  } else if (others.size() == 1) {
    if (others.front().has_owner("kind", "ReplicaSet") || others.front().has_owner("kind", "StatefulSet"))
      others.clear();
  }
  if (each.is_restore()) {
    const auto kept = kube::Object::named("v1", "PersistentVolumeClaim", each.live.ns(),
                                          each.wanted.annotation(plan::restore_annotation));
    std::ranges::move(plan::find_use(each.cluster, kept).pods, std::back_inserter(others));
  }
  if (others.empty()) return std::nullopt;
  return each.because(
      fmt::format("it is used by {}, and a move stops only one pod of a StatefulSet or a Deployment.",
                  util::listed(kube::titles_of(others))),
      "Stop the other pods first.");
}

std::optional<plan::Problem> unstoppable_pod(const Candidate& each) {
  for (const auto& workload : each.cluster.list(kube::kinds::deployment, each.live.ns())) {
    if (kube::wanted_pods(workload) == 0 || util::text(kube::pod_spec(workload), "nodeName").empty() ||
        std::ranges::count(kube::mounted_claims(workload), each.live.name()) == 0)
      continue;
    return each.because(
        workload.title() +
            " sets nodeName, so its next pod would bypass the scheduler and start during the move.",
        "Scale it to 0 for the move, or have it choose its node with a nodeSelector.");
  }
  return std::nullopt;
}

std::optional<plan::Problem> replica_down(const Candidate& each) {
  const auto down = plan::unready_pod(each.cluster, each.use, each.is_restore());
  if (!down) return std::nullopt;
  return each.because(fmt::format("pod {} is not Ready.", *down),
                      each.is_restore() ? "Restore that pod's PVC first, as pvc/NAME."
                                        : "Try again when all pods of its workload are Ready.");
}

std::optional<plan::Problem> refused_eviction(const Candidate& each) {
  if (each.use.pods.empty() || replica_down(each)) return std::nullopt;
  return each.if_refused({kube::DryRunRequest::Verb::evict, each.use.pods.front()},
                         "its pod may not be evicted",
                         "Try again when its PodDisruptionBudget allows an eviction.");
}

std::optional<plan::Problem> refused_volume(const Candidate& each) {
  const auto volume = kube::Object::named("v1", "PersistentVolume", "", each.live.text("spec.volumeName"));
  return each.if_refused(
      {kube::DryRunRequest::Verb::patch, volume, {{"spec", {{"persistentVolumeReclaimPolicy", "Retain"}}}}},
      "its PersistentVolume cannot be set to Retain", "Have that write allowed.");
}

std::optional<plan::Problem> shared_folder(const Candidate& each) {
  const auto name = each.is_restore() ? "" : each.wanted.storage_class().value_or("");
  const auto found = name.empty() ? std::nullopt : each.cluster.find(kube::kinds::storage_class, "", name);
  if (!found || !has_no_folder_for_a_copy(*found)) return std::nullopt;
  return each.because(
      fmt::format("the pathPattern of StorageClass {} does not use the PVC's name, so the new volume would "
                  "be a folder that other volumes use or lie in.",
                  name),
      "Move to a StorageClass whose pathPattern has ${.PVC.name}, or that has no pathPattern.");
}

std::optional<plan::Problem> refused_claims(const Candidate& each) {
  for (const auto& claim : claims_to_try(each.live, each.wanted)) {
    auto obstacle = each.if_refused({kube::DryRunRequest::Verb::create, claim, {}, field_manager},
                                    "a PVC for its old or its new volume is refused",
                                    "Allow PVCs that name an existing volume in spec.volumeName, including "
                                    "PVCs of the old StorageClass.");
    // The old PVC will be gone by the time that its replacement counts against the quota.
    if (obstacle &&
        (claim.name() != each.live.name() || !obstacle->answer.because(kube::Reason::quota_exceeded)))
      return obstacle;
  }
  return std::nullopt;
}

std::optional<plan::Problem> unknown_owner(const Candidate& each) {
  if (each.is_restore() || !lacks_user(helper_pod(each.use, each.live.ns(), each.move.image)) ||
      can_be_measured(each.live, each.use))
    return std::nullopt;
  return each.because(
      "its pod sets no runAsUser, and no other pod can mount a ReadWriteOncePod volume to see who owns the "
      "files.",
      "Give the pod a runAsUser first.");
}

std::optional<plan::Problem> refused_pod(const Candidate& each, const kube::Claim& target) {
  if (unknown_owner(each)) return std::nullopt;
  const auto helper = helper_pod(each.use, each.live.ns(), each.move.image);
  return each.if_refused({kube::DryRunRequest::Verb::create,
                          with_task(helper, "copy", each.live.name(), target.name()),
                          {},
                          field_manager},
                         "the pod that copies it would not be admitted",
                         "Have that pod allowed. --move-image names another image for it.");
}

std::optional<plan::Problem> refused_creation(const Candidate& each) {
  if (each.is_restore()) return refused_claims(each);
  const auto target = copy_target(each.live, each.wanted);
  if (auto obstacle =
          each.if_refused({kube::DryRunRequest::Verb::create, target, {}, field_manager},
                          "the PVC for its copy is refused", "Have that admission policy or quota changed."))
    return obstacle;
  if (auto obstacle = refused_claims(each)) return obstacle;
  return refused_pod(each, target);
}

}  // namespace

std::optional<plan::Problem> missing_permission(const plan::Move& move, const kube::Snapshot& cluster) {
  const auto claim = std::ranges::find_if(
      move.claims, [&](const kube::Claim& each) { return cluster.find(each.key()).has_value(); });
  if (claim == move.claims.end()) return std::nullopt;
  const auto in_namespace = [&](const char* kind) {
    return kube::Object::named("v1", kind, claim->ns(), "");
  };
  const std::vector<std::pair<kube::Object, std::vector<const char*>>> needs = {
      {kube::Object::named("v1", "PersistentVolume", "", ""), {"get", "patch"}},
      {kube::Object::named("storage.k8s.io/v1", "StorageClass", "", ""), {"get"}},
      {in_namespace("PersistentVolumeClaim"), {"create", "patch", "delete"}},
      {in_namespace("Pod"), {"create", "patch", "delete"}},
      {in_namespace("ConfigMap"), {"create", "patch", "delete"}}};
  for (const auto& [object, verbs] : needs) {
    for (const char* verb : verbs) {
      if (!kube::is_forbidden(cluster, verb, object)) continue;
      return plan::Problem{
          move.subject,
          fmt::format("PVC {} cannot be moved: this user has no RBAC permission to {} {} objects.",
                      claim->name(), verb, object.kind()),
          "Run it as a user who may get and patch PersistentVolumes, get StorageClasses, and edit the "
          "namespace.",
          {.status = 403}};
    }
  }
  return std::nullopt;
}

std::vector<plan::Problem> obstacles_to(const plan::Move& move, const kube::Snapshot& cluster) {
  constexpr std::array finders = {unsuitable_claim, other_users,      unstoppable_pod,
                                  replica_down,     refused_eviction, refused_volume,
                                  shared_folder,    unknown_owner,    refused_creation};
  std::vector<plan::Problem> obstacles;
  std::set<std::size_t> failed;
  for (const kube::Claim& wanted : move.claims) {
    const auto live = cluster.find(wanted.key());
    if (!live) continue;
    const Candidate candidate{move, cluster, kube::Claim(*live), wanted, plan::find_use(cluster, *live)};
    for (std::size_t i = 0; i < finders.size(); ++i) {
      const auto obstacle = failed.contains(i) ? std::nullopt : finders.at(i)(candidate);
      if (!obstacle) continue;
      failed.insert(i);
      obstacles.push_back(*obstacle);
    }
  }
  return obstacles;
}

}  // namespace operations
