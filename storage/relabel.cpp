#include "storage/relabel.hpp"

#include <algorithm>

#include "storage/claims.hpp"
#include "storage/templates.hpp"

namespace storage {
namespace {

using kube::Object;
using util::Json;
namespace resources = kube::resources;

const Json& template_labels(const Object& workload) {
  return workload.at("spec.template.metadata.labels");
}

Json patched(Json labels, const Json& patch) {
  labels.merge_patch(patch);
  return labels;
}

bool names_key(const Json& selector, const std::string& key) {
  const Json& expressions = util::at(selector, "matchExpressions");
  return util::at(selector, "matchLabels").contains(key) ||
         std::any_of(expressions.begin(), expressions.end(),
                     [&](const Json& each) { return util::text(each, "key") == key; });
}

// The part of a patch after which the selector still takes these labels.
Json part_within(const Json& selector, const Json& labels, const Json& patch) {
  Json part = Json::object();
  for (const auto& each : patch.items()) {
    if (kube::selects(selector, patched(labels, {{each.key(), each.value()}})))
      part[each.key()] = each.value();
  }
  return part;
}

kube::Response set_labels(const Context& context, const kube::Resource& resource, const Object& object,
                          const Json& patch) {
  const Json& labels = object.at("metadata.labels");
  if (patch.empty() || patched(labels, patch) == labels) return {200};
  return context.client.patch(resource, object, {{"metadata", {{"labels", patch}}}});
}

void require_unless_gone(kube::Response response, const Object& object) {
  if (!response.ok() && !response.not_found())
    throw kube::ApiError("label " + object.title(), std::move(response));
}

// With the same template as its Deployment's, it goes on as the current one, and no pod restarts.
void relabel_replica_set(const Context& context, const Object& set, const Json& patch) {
  const Json for_pods = part_within(set.at("spec.selector"), template_labels(set), patch);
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

// The names of a workload's pods, ReplicaSets and revisions are its own and one more word.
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

// Neither decides whether a pod runs, so a cluster that forbids the write stops nothing.
void relabel_history_and_claims(const Context& context, const Journal& journal, const kube::Workload& heir,
                                const Json& patch) {
  const auto try_to = [&](const kube::Resource& resource, const Object& object, const Json& labels) {
    auto response = set_labels(context, resource, object, labels);
    if (response.is_transient()) throw kube::ApiError("label " + object.title(), std::move(response));
    if (!response.ok() && !response.not_found())
      context.say(fmt::format("WARNING  {} keeps its old labels, and so belongs to nothing: {}",
                              object.title(), response.message()));
  };
  for (const auto& revision : left_by(context, journal, resources::controller_revisions)) {
    if (!kube::selects(heir.at("spec.selector"), revision.at("metadata.labels")))
      try_to(resources::controller_revisions, revision, patch);
  }
  const kube::StatefulSet old(
      heir.with({{"spec", {{"selector", nullptr}}}}).with({{"spec", {{"selector", journal.old_selector}}}}));
  for (const auto& each : old.templates()) {
    for (const auto& claim : claims_of(old, each, context.list_sorted(resources::claims, heir.ns())))
      try_to(resources::claims, claim, heir.at("spec.selector.matchLabels"));
  }
}

}  // namespace

Json label_patch(const kube::Workload& live, const kube::Workload& wanted) {
  const Json& selector = wanted.at("spec.selector");
  const Json& old = template_labels(live);
  Json patch = Json::object();
  if (same_selector(live, wanted)) return patch;
  for (const auto& each : template_labels(wanted).items()) {
    if (each.value().is_string() && !old.contains(each.key())) patch[each.key()] = each.value();
  }
  for (const auto& each : old.items()) {
    const Json& next = util::member(template_labels(wanted), each.key());
    if (!names_key(selector, each.key()) || next == each.value()) continue;
    if (!kube::selects(selector, patched(template_labels(wanted), {{each.key(), each.value()}})))
      patch[each.key()] = next;
  }
  return patch;
}

bool leaves_pods_behind(const kube::Workload& live, const kube::Workload& wanted) {
  return labels_meanwhile(live, wanted) != patched(template_labels(live), label_patch(live, wanted));
}

Json labels_meanwhile(const kube::Workload& live, const kube::Workload& wanted) {
  const Json patch = label_patch(live, wanted);
  const Json& old = template_labels(live);
  return patched(old, kube::is_deployment(live) ? part_within(live.at("spec.selector"), old, patch) : patch);
}

kube::Objects orphans_of(const Context& context, const Journal& journal) {
  return left_by(context, journal,
                 kube::is_deployment(journal.replacement) ? resources::replica_sets : resources::pods);
}

void relabel_orphans(const Context& context, const Journal& journal, const kube::Workload& heir) {
  // Someone else may have created it again first, from any manifest.
  const Json patch = same_selector(heir, journal.replacement) ? journal.labels : template_labels(heir);
  for (const auto& orphan : orphans_of(context, journal)) {
    if (kube::is_deployment(heir)) {
      relabel_replica_set(context, orphan, patch);
    } else {
      require_unless_gone(set_labels(context, resources::pods, orphan, patch), orphan);
    }
  }
  if (!kube::is_deployment(heir)) relabel_history_and_claims(context, journal, heir, patch);
}

}  // namespace storage
