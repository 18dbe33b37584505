#include "lib/plan/recreation.hpp"

#include <algorithm>
#include <map>

#include "lib/plan/claims.hpp"

// Computes the labels that running pods need in order to match a workload's new selector. New labels are
// added, and an old one is changed or removed only if the new selector would reject it.
namespace plan {
namespace {

using kube::Object;
using util::Json;

const Json& template_labels(const Object& workload) {
  return workload.at("spec.template.metadata.labels");
}

bool names_key(const Json& selector, const std::string& key) {
  const Json& expressions = util::at(selector, "matchExpressions");
  return util::at(selector, "matchLabels").contains(key) ||
         std::any_of(expressions.begin(), expressions.end(),
                     [&](const Json& each) { return util::text(each, "key") == key; });
}

// Returns the controllers that could adopt this workload's pods or ReplicaSets. While a workload is absent,
// any other whose selector fits adopts them, and deletes them. StatefulSets are left out, since they adopt
// only pods of their own name. So are kinds that the user may not list, since a resize does not need that
// RBAC permission.
kube::Objects adopters_for(const kube::Snapshot& cluster, const kube::Object& workload) {
  const std::vector<kube::Kind> of_pods = {
      {"apps", "DaemonSet"}, kube::kinds::replica_set, {"batch", "Job"}, {"", "ReplicationController"}};
  kube::Objects all;
  for (const auto& kind : kube::is_deployment(workload) ? std::vector{kube::kinds::deployment} : of_pods) {
    const auto listed = kube::Known<kube::Objects>::from([&] { return cluster.list(kind, workload.ns()); });
    std::ranges::copy_if(listed.value_or_empty(), std::back_inserter(all), [&](const kube::Object& each) {
      return each.key() != workload.key() && !each.is_terminating() && !each.at("spec.selector").empty();
    });
  }
  return all;
}

// Returns a controller that would adopt the workload's pods while it is being replaced. `replaced` has the
// new selectors of the workloads that are replaced before this one.
std::optional<kube::Object> adopter_of(const kube::Snapshot& cluster, const Diff& diff,
                                       const std::map<kube::Key, util::Json>& replaced) {
  const util::Json& before = diff.live.value().at("spec.template.metadata.labels");
  util::Json after = before;
  after.merge_patch(label_patch(diff.live.value(), diff.wanted));
  for (const auto& each : adopters_for(cluster, diff.wanted)) {
    util::Json selector = replaced.contains(each.key()) ? replaced.at(each.key()) : each.at("spec.selector");
    if (each.kind() == "ReplicationController") selector = {{"matchLabels", selector}};
    if (kube::selects(selector, before) || kube::selects(selector, after)) return each;
  }
  return std::nullopt;
}

}  // namespace

Json patched_labels(Json labels, const Json& patch) {
  labels.merge_patch(patch);
  return labels;
}

Json part_within(const Json& selector, const Json& labels, const Json& patch) {
  Json part = Json::object();
  for (const auto& each : patch.items()) {
    if (kube::selects(selector, patched_labels(labels, {{each.key(), each.value()}})))
      part[each.key()] = each.value();
  }
  return part;
}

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
    if (!kube::selects(selector, patched_labels(template_labels(wanted), {{each.key(), each.value()}})))
      patch[each.key()] = next;
  }
  return patch;
}

bool leaves_pods_behind(const kube::Workload& live, const kube::Workload& wanted) {
  return labels_after_replacement(live, wanted) !=
         patched_labels(template_labels(live), label_patch(live, wanted));
}

Json labels_after_replacement(const kube::Workload& live, const kube::Workload& wanted) {
  const Json patch = label_patch(live, wanted);
  const Json& old = template_labels(live);
  return patched_labels(
      old, kube::is_deployment(live) ? part_within(live.at("spec.selector"), old, patch) : patch);
}

bool is_paused(const Object& workload) {
  return kube::is_replaceable(workload) &&
         !(workload.annotation(paused_annotation).empty() && workload.label(resuming_label).empty());
}

void keep_from_adoption(const kube::Snapshot& cluster, std::vector<Diff>& diffs) {
  std::map<kube::Key, util::Json> replaced;
  for (auto next = diffs.begin(); next != diffs.end(); ++next) {
    // The plan replaces last the workloads whose pods must stop.
    const auto may_go = [&](const Diff& each) {
      return !each.replaces() || !adopter_of(cluster, each, replaced);
    };
    auto first =
        std::find_if(next, diffs.end(), [&](const Diff& each) { return !each.stops_pods && may_go(each); });
    if (first == diffs.end())
      first = std::find_if(next, diffs.end(), [](const Diff& each) { return !each.stops_pods; });
    if (first == diffs.end()) first = std::find_if(next, diffs.end(), may_go);
    if (first != diffs.end()) std::rotate(next, first, first + 1);
    if (!next->replaces()) continue;
    if (const auto rival = adopter_of(cluster, *next, replaced)) {
      next->refusals.push_back(
          {{next->wanted,
            fmt::format("It must be replaced ({}), and meanwhile {} would take its pods and delete them, "
                        "since that selects them too.",
                        describe_edits(next->edits), rival->title()),
            fmt::format("First delete {}, or give it a selector that fits only its own pods.",
                        rival->name())}});
    } else {
      replaced[next->wanted.key()] = next->wanted.at("spec.selector");
    }
  }
}

}  // namespace plan
