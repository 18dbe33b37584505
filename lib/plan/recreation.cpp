#include "lib/plan/recreation.hpp"

#include <algorithm>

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

}  // namespace plan
