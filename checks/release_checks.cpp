// Checks on the release's history and values.
#include <algorithm>
#include <set>

#include "checks/check.hpp"
#include "checks/helm_error.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

const std::vector<Revision>& history_of(const Change& change) {
  if (!change.why_no_history.empty()) throw Unknown("{}", change.why_no_history);
  return change.history;
}

void render_failed(const Change& change, Findings& findings) {
  const auto error = classify_helm_error(change.render_error);
  const auto left_to = [&](HelmError explained, const char* check) {
    return error == explained && std::ranges::count(findings.skipped, check) == 0;
  };
  if (error == HelmError::none || left_to(HelmError::pending, "release-pending") ||
      left_to(HelmError::unknown_kind, "api-not-served") ||
      left_to(HelmError::not_owned, "ownership-conflict"))
    return;
  findings.add(change.as_object(), change.render_error,
               change.flags.reuse_values
                   ? "--reuse-values hides the defaults of a newer chart. If the chart's version changes, "
                     "use --reset-then-reuse-values."
                   : "Correct the values or the chart; helm upgrade would stop with the same error.");
}

void collect_dropped(const kube::Json& old, const kube::Json& now, const kube::Json& defaults,
                     const std::string& path, std::vector<std::string>& dropped) {
  if (!old.is_object()) {
    if (!path.empty() && now.is_null() && old != defaults) dropped.push_back(path);
    return;
  }
  for (const auto& entry : old.items()) {
    const auto& key = entry.key();
    if (now.contains(key) && !kube::member(now, key).is_object()) continue;
    collect_dropped(entry.value(), kube::member(now, key), kube::member(defaults, key),
                    path.empty() ? key : fmt::format("{}.{}", path, key), dropped);
  }
}

std::set<std::string> images_of(const kube::Objects& objects) {
  std::set<std::string> images;
  for (const auto& object : objects) {
    for (const kube::Json& container : kube::at(kube::pod_spec(object), "containers"))
      images.insert(kube::text(container, "image"));
  }
  return images;
}

void values_dropped(const Change& change, Findings& findings) {
  history_of(change);
  if (change.operation != Operation::upgrade || change.next.chart_version.empty()) return;
  std::vector<std::string> dropped;
  collect_dropped(change.previous.values, change.next.values, change.next.chart_values, "", dropped);
  if (!dropped.empty()) {
    findings.add(
        change.as_object(),
        fmt::format("These values are set on the last revision, and would return to their defaults: {}.",
                    kube::listed(dropped, 8)),
        "Give them again, or add --reset-then-reuse-values.");
  }
  const auto& was = change.previous.app_version;
  if (!change.flags.reuse_values || was.empty() || was == change.next.app_version) return;
  for (const auto& image : images_of(change.next.objects)) {
    if (!image.ends_with(":" + was) && !image.ends_with(":v" + was)) continue;
    findings.add(change.as_object(),
                 fmt::format("The new chart is for version {}, but --reuse-values keeps the image {}.",
                             change.next.app_version, image),
                 "Use --reset-then-reuse-values to take the new chart's defaults.");
  }
}

void release_pending(const Change& change, Findings& findings) {
  const bool helm_says_so = classify_helm_error(change.render_error) == HelmError::pending;
  const auto& history = helm_says_so ? change.history : history_of(change);
  const bool was_pending = !history.empty() && history.back().is_pending();
  if ((!was_pending && !helm_says_so) || change.operation == Operation::rollback) return;
  findings.add(change.as_object(),
               was_pending ? fmt::format("Revision {} is {}: another operation is running, or was killed.",
                                         history.back().number, history.back().status)
                           : "Another operation has just begun.",
               fmt::format("Wait for it. If nothing is running, use helm milvus recover {} -n {}",
                           change.release, change.ns));
}

void release_never_deployed(const Change& change, Findings& findings) {
  const auto& history = history_of(change);
  const auto target = std::ranges::find(history, change.target_revision, &Revision::number);
  const auto good = std::ranges::find_if(history.rbegin(), history.rend(), &Revision::was_deployed);
  if (change.operation == Operation::rollback && target != history.end() && target->status == "failed" &&
      good != history.rend()) {
    findings.add(change.as_object(),
                 fmt::format("Revision {} failed, and this rollback applies it again.", target->number),
                 fmt::format("The last good revision is {}.", good->number));
  }
  if (change.operation != Operation::upgrade || history.empty() || history.back().status != "failed" ||
      std::ranges::any_of(history, &Revision::was_deployed))
    return;
  findings.add(
      change.as_object(),
      "Its first install failed, so this retry renders as an upgrade: install hooks, and whatever else the "
      "chart does on install only, are left out.",
      "If the chart relies on those and holds no data yet, uninstall the release and install it again.");
}

}  // namespace

std::vector<Check> release_checks() {
  return {
      {"render-failed", Severity::blocker, "Helm cannot render the chart with these values.", render_failed,
       Check::nothing},
      {"values-dropped", Severity::warning,
       "Values that were set on the last revision are not set now, or --reuse-values keeps the old image "
       "under a new chart.",
       values_dropped},
      {"release-pending", Severity::blocker, "The last revision is pending, so Helm refuses to start.",
       release_pending, Check::nothing},
      {"release-never-deployed", Severity::warning,
       "The first install failed, so the retry renders as an upgrade; or a rollback goes to a failed "
       "revision.",
       release_never_deployed, Check::nothing},
  };
}

}  // namespace checks
