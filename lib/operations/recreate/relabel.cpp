#include "lib/operations/recreate/relabel.hpp"

#include <algorithm>

#include "lib/plan/claims.hpp"
#include "lib/plan/recreation.hpp"

// Relabels the pods, ReplicaSets, ControllerRevisions and PVCs of a workload that was deleted without its
// dependents, so that they match its new selector. Orphans are recognised by their names, their labels and
// their lack of an owner.
namespace operations {
namespace {

using kube::Object;
using util::Json;
namespace resources = kube::resources;

kube::Response set_labels(const Context& context, const kube::Resource& resource, const Object& object,
                          const Json& patch) {
  const Json& labels = object.at("metadata.labels");
  if (patch.empty() || plan::patched_labels(labels, patch) == labels) return {200};
  return context.client.patch(resource, object, {{"metadata", {{"labels", patch}}}});
}

void require_unless_gone(kube::Response response, const Object& object) {
  if (!response.ok() && !response.not_found())
    throw kube::ApiError("label " + object.title(), std::move(response));
}

// Relabels a ReplicaSet and its pods. If its pod template then equals the Deployment's, it stays the current
// ReplicaSet, and no pod restarts.
void relabel_replica_set(const Context& context, const Object& set, const Json& patch) {
  const Json for_pods =
      plan::part_within(set.at("spec.selector"), set.at("spec.template.metadata.labels"), patch);
  const Json whole = {{"metadata", {{"labels", patch}}},
                      {"spec", {{"template", {{"metadata", {{"labels", for_pods}}}}}}}};
  if (set.with(whole).json() != set.json())
    require_unless_gone(context.client.patch(resources::replica_sets, set, whole), set);
  if (util::integer(set.at("status.replicas")) == 0) return;
  for (const auto& pod : context.client.list(resources::pods, set.ns(), {.metadata_only = true})) {
    if (pod.has_owner("uid", set.uid()))
      require_unless_gone(set_labels(context, resources::pods, pod, for_pods), pod);
  }
}

// Returns the orphans of this resource that the workload has left. Pods, ReplicaSets and ControllerRevisions
// are named <workload>-<suffix>.
kube::Objects left_by(const Context& context, const Journal& journal, const kube::Resource& resource) {
  const auto& workload = journal.replacement;
  const auto prefix = workload.name() + "-";
  auto found = context.client.list(resource, workload.ns(), {.metadata_only = resource.kind != "ReplicaSet"});
  std::erase_if(found, [&](const Object& each) {
    const Json& labels = each.at("metadata.labels");
    const bool has_its_name =
        each.text("metadata.generateName") == prefix ||
        (each.name().starts_with(prefix) && each.name().find('-', prefix.size()) == std::string::npos);
    return !has_its_name || !each.at("metadata.ownerReferences").empty() ||
           !(kube::selects(journal.old_selector, labels) ||
             kube::selects(workload.at("spec.selector"), labels));
  });
  return found;
}

// The labels of ControllerRevisions and PVCs do not decide whether a pod runs, so a forbidden write is only a
// warning.
void relabel_history_and_claims(const Context& context, const Journal& journal,
                                const kube::Workload& replacement_workload, const Json& patch) {
  const auto try_to = [&](const kube::Resource& resource, const Object& object, const Json& labels) {
    auto response = set_labels(context, resource, object, labels);
    if (response.is_transient()) throw kube::ApiError("label " + object.title(), std::move(response));
    if (!response.ok() && !response.not_found())
      context.say(fmt::format("WARNING  {} keeps its old labels, so the new selector does not match it: {}",
                              object.title(), response.message()));
  };
  for (const auto& revision : left_by(context, journal, resources::controller_revisions)) {
    if (!kube::selects(replacement_workload.at("spec.selector"), revision.at("metadata.labels")))
      try_to(resources::controller_revisions, revision, patch);
  }
  const kube::StatefulSet old(replacement_workload.with({{"spec", {{"selector", nullptr}}}})
                                  .with({{"spec", {{"selector", journal.old_selector}}}}));
  for (const auto& each : old.templates()) {
    for (const auto& claim :
         plan::claims_of(old, each, context.list_sorted(resources::claims, replacement_workload.ns())))
      try_to(resources::claims, claim, replacement_workload.at("spec.selector.matchLabels"));
  }
}

}  // namespace

kube::Objects orphans_of(const Context& context, const Journal& journal) {
  return left_by(context, journal,
                 kube::is_deployment(journal.replacement) ? resources::replica_sets : resources::pods);
}

void relabel_orphans(const Context& context, const Journal& journal,
                     const kube::Workload& replacement_workload) {
  // Someone else may have created it again first, from any manifest.
  const Json patch = plan::same_selector(replacement_workload, journal.replacement)
                         ? journal.labels
                         : replacement_workload.at("spec.template.metadata.labels");
  for (const auto& orphan : orphans_of(context, journal)) {
    if (kube::is_deployment(replacement_workload)) {
      relabel_replica_set(context, orphan, patch);
    } else {
      require_unless_gone(set_labels(context, resources::pods, orphan, patch), orphan);
    }
  }
  if (!kube::is_deployment(replacement_workload))
    relabel_history_and_claims(context, journal, replacement_workload, patch);
}

}  // namespace operations
