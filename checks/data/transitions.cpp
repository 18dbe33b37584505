#include "checks/data/transitions.hpp"

#include <algorithm>
#include <set>

#include "checks/context/rollouts.hpp"
#include "lib/kube/model/pod_inputs.hpp"
#include "lib/kube/queries.hpp"
#include "lib/milvus/installation.hpp"
#include "lib/plan/claims.hpp"

// Pairs each workload that has data with its predecessor, by name or by a shared PVC. During an unfinished
// rollout, it reads ControllerRevisions and ReplicaSets to find the pod templates that have really run on the
// data.
namespace checks {
namespace {

bool is_long_running(const kube::Object& object) {
  return kube::makes_pods(object) && object.key().group != "batch";
}

std::optional<kube::Object> predecessor_of(const Change& change, const kube::Object& workload) {
  if (auto live = change.cluster.find(workload.key())) return live;
  const auto claims = kube::claims_named_by(workload);
  for (const auto& old : change.baseline.objects) {
    if (old.key() == workload.key()) return old;  // it was deleted by hand, and its PVCs may be there
    if (!is_long_running(old) || old.ns() != workload.ns() || change.find_next(old.key()) != nullptr)
      continue;
    if (const auto had = kube::claims_named_by(old); std::ranges::find_first_of(had, claims) != had.end())
      return change.cluster.find(old.key()).value_or(old);
  }
  return std::nullopt;
}

std::vector<util::Json> templates_run_by(const Change& change, const kube::StatefulSet& set) {
  const auto newest = set.text("status.updateRevision");
  if (set.text("status.currentRevision") == newest) return {};
  const bool is_on_delete =
      set.text("spec.updateStrategy.type") == "OnDelete";  // then currentRevision never moves
  std::set<std::string> revisions;
  for (const auto& pod : pods_of(change, set)) {
    if (kube::is_ready_pod(pod)) revisions.insert(pod.label("controller-revision-hash"));
  }
  if (revisions.empty()) revisions.insert(is_on_delete ? newest : set.text("status.currentRevision"));
  std::vector<util::Json> templates;
  for (const auto& name : revisions) {
    const auto revision =
        change.cluster.find({"apps", "ControllerRevision"}, set.ns(), name == newest ? "" : name);
    templates.push_back(revision ? revision->at("data.spec.template") : kube::pod_template(set));
  }
  return templates;
}

std::vector<util::Json> template_last_rolled_out(const Change& change, const kube::Object& deployment) {
  if (deployment.condition("Progressing").is_null() || kube::ready_pods(deployment) > 0 ||
      kube::wanted_pods(deployment) == 0)
    return {};
  for (const auto& each : kube::replica_sets_of(change.cluster, deployment)) {
    if (kube::reports_progress_of(deployment, each)) return {kube::pod_template(each)};
  }
  return {};
}

std::vector<util::Json> templates_run_by_deployment(const Change& change, const kube::Object& deployment) {
  if (!kube::is_rolling_deployment(deployment)) return template_last_rolled_out(change, deployment);
  const auto sets = kube::replica_sets_of(change.cluster, deployment);
  std::vector<util::Json> templates;
  for (const auto& each : sets) {
    if (kube::ready_pods(each) > 0) templates.push_back(kube::pod_template(each));
  }
  if (templates.empty() && sets.size() > 1) templates.push_back(kube::pod_template(sets[1]));
  return templates;
}

// Whether a container has started from the workload's present image, even if it has never been Ready.
bool has_started_present_image(const Change& change, const kube::Object& workload) {
  const util::Json& containers = util::at(kube::pod_spec(workload), "containers");
  const auto has_started = [](const util::Json& status) {
    return !util::at(status, "state").contains("waiting") || !util::at(status, "lastState").empty();
  };
  return std::ranges::any_of(
      change.cluster.list(kube::kinds::pod, workload.ns()), [&](const kube::Object& pod) {
        const util::Json& own = pod.at("spec.containers");
        const util::Json& statuses = pod.at("status.containerStatuses");
        return kube::selects(workload.at("spec.selector"), pod.at("metadata.labels")) &&
               std::any_of(statuses.begin(), statuses.end(), has_started) &&
               std::all_of(containers.begin(), containers.end(), [&](const util::Json& wanted) {
                 return std::any_of(own.begin(), own.end(), [&](const util::Json& each) {
                   return util::at(each, "image") == util::at(wanted, "image");
                 });
               });
      });
}

}  // namespace

std::vector<kube::Claim> bound_claims_of(const Change& change, const kube::StatefulSet& set) {
  std::vector<kube::Claim> bound;
  for (const auto& each : set.templates()) {
    std::ranges::copy_if(plan::claims_of(set, each, change.cluster.list(kube::kinds::claim, set.ns())),
                         std::back_inserter(bound), &kube::Claim::is_bound);
  }
  return bound;
}

std::vector<std::string> claims_left_by_operator(const Change& change, const kube::Object& resource) {
  if (change.is_offline()) throw kube::Unknown("only the cluster knows the PVCs of {}", resource.title());
  const auto installation = milvus::find_installation(change.cluster, resource.ns(), resource.name());
  std::vector<std::string> left;
  for (const auto& claim : installation.claims.value()) {
    if (kube::Claim(claim).is_bound() && !milvus::deletes_claim(change.cluster, installation, claim) &&
        milvus::instance_of(claim) != change.release)
      left.push_back(claim.name());
  }
  return left;
}

const Container* Transition::replacement_of(const Container& old) const {
  if (const auto same = std::ranges::find(after, old.name(), &Container::name); same != after.end())
    return &*same;
  const Container* replacement = nullptr;
  for (const Container& each : after) {
    if (std::ranges::count(before, each.name(), &Container::name) > 0) continue;
    if (each.image().short_name() == old.image().short_name()) return &each;
    if (replacement == nullptr && old.name() == before.front().name()) replacement = &each;
  }
  return replacement;
}

bool has_data(const Change& change, const kube::Object& workload, const std::string& claim) {
  if (const auto live = change.cluster.find(kube::kinds::claim, workload.ns(), claim);
      live && kube::Claim(*live).is_bound())
    return true;
  return kube::is_stateful_set(workload) &&
         std::ranges::any_of(bound_claims_of(change, kube::StatefulSet(workload)),
                             [&](const kube::Claim& each) {
                               return each.name().substr(0, each.name().rfind('-')) + "-0" == claim;
                             });
}

bool writes_data(const Change& change, const Container& container) {
  return std::ranges::any_of(container.mounts(), [&](const Mount& mount) {
    return mount.location && !mount.is_read_only &&
           has_data(change, container.workload(), mount.location->claim);
  });
}

void for_each_transition(const Change& change, Findings& findings,
                         const std::function<void(const Transition&)>& judge) {
  findings.for_each(change.next.objects, [&](const kube::Object& manifest) {
    if (!is_long_running(manifest)) return;
    const auto old = predecessor_of(change, manifest);
    if (!old || std::ranges::none_of(kube::claims_named_by(*old),
                                     [&](const std::string& claim) { return has_data(change, *old, claim); }))
      return;
    const ClusterAtPodStart at_start(change, manifest);
    const auto next = change.predicted(manifest).workload;
    if (kube::pod_spec(next) == kube::pod_spec(*old) &&
        std::ranges::none_of(kube::references_of_pods(next, kube::Optional::included),
                             [&](const kube::Reference& each) { return at_start.changes(each.object); }))
      return;
    judge({manifest, containers_of(ClusterAtPodStart(change), *old), containers_of(at_start, next)});
  });
}

std::vector<Transition> from_what_has_run(const Change& change, const Transition& transition) {
  if (transition.before.empty()) return {};
  const auto& live = transition.before.front().workload();
  const auto templates = kube::is_stateful_set(live) ? templates_run_by(change, kube::StatefulSet(live))
                                                     : templates_run_by_deployment(change, live);
  if (templates.empty()) return {transition};
  std::vector<Transition> transitions;
  // A store may be converting its files for a long time before it is Ready.
  if (change.settings.executor == Executor::automatic_rollback && has_started_present_image(change, live))
    transitions.push_back(transition);
  for (const util::Json& each : templates) {
    const auto earlier =
        live.with({{"spec", {{"template", nullptr}}}}).with({{"spec", {{"template", each}}}});
    transitions.push_back(
        {transition.manifest, containers_of(ClusterAtPodStart(change), earlier), transition.after});
  }
  return transitions;
}

}  // namespace checks
