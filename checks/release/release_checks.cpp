// Checks on the release's history and values.
#include <algorithm>
#include <set>

#include "checks/older_helm.hpp"
#include "checks/tables.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

Cause cause_of_failure(const helm::Failure& failure) {
  using Helms = helm::Failure::Cause;
  if (failure.cause() == Helms::pending) return Cause::operation_pending;
  if (failure.cause() == Helms::unknown_kind) return Cause::unknown_kind;
  return failure.cause() == Helms::not_owned ? Cause::not_owned : Cause::bad_input;
}

void render_failed(const Change& change, Findings& findings) {
  const auto& failure = change.render_failure();
  if (!failure) return;
  findings
      .add(change.as_object(), failure->message(),
           change.helm().reuse_values
               ? "--reuse-values hides the defaults of a newer chart. " +
                     advice_to_keep_values(change,
                                           "If the chart's version changes, use --reset-then-reuse-values.")
               : "Correct the values or the chart; helm upgrade would stop with the same error.")
      .seen_as(Basis::refusal, cause_of_failure(*failure));
}

void collect_dropped(const util::Json& old, const util::Json& now, const util::Json& defaults,
                     const std::string& path, std::vector<std::string>& dropped) {
  if (!old.is_object()) {
    if (!path.empty() && now.is_null() && old != defaults) dropped.push_back(path);
    return;
  }
  for (const auto& entry : old.items()) {
    const auto& key = entry.key();
    if (now.contains(key) && !util::member(now, key).is_object()) continue;
    collect_dropped(entry.value(), util::member(now, key), util::member(defaults, key),
                    path.empty() ? key : fmt::format("{}.{}", path, key), dropped);
  }
}

std::set<std::string> images_of(const kube::Objects& objects) {
  std::set<std::string> images;
  for (const auto& object : objects) {
    for (const util::Json& container : util::at(kube::pod_spec(object), "containers"))
      images.insert(util::text(container, "image"));
  }
  return images;
}

void values_dropped(const Change& change, Findings& findings) {
  change.history().require();
  if (change.operation() != Operation::upgrade || change.next().chart_version.empty()) return;
  std::vector<std::string> dropped;
  collect_dropped(change.previous().values, change.next().values, change.next().chart_values, "", dropped);
  if (!dropped.empty()) {
    findings.add(
        change.as_object(),
        fmt::format("These values are set on the last revision, and would return to their defaults: {}.",
                    util::listed(dropped, 8)),
        advice_to_keep_values(change, "Give them again, or add --reset-then-reuse-values."));
  }
  const auto& was = change.previous().app_version;
  if (!change.helm().reuse_values || was.empty() || was == change.next().app_version) return;
  for (const auto& image : images_of(change.next().objects)) {
    if (!image.ends_with(":" + was) && !image.ends_with(":v" + was)) continue;
    findings.add(
        change.as_object(),
        fmt::format("The new chart is for version {}, but --reuse-values keeps the image {}.",
                    change.next().app_version, image),
        advice_to_keep_values(change, "Use --reset-then-reuse-values to take the new chart's defaults."));
  }
}

void release_pending(const Change& change, Findings& findings) {
  const bool helm_says_so = change.fails_with(helm::Failure::Cause::pending);
  const auto& history = helm_says_so ? change.history().value_or_empty() : change.history().value();
  const bool was_pending = !history.empty() && history.back().is_pending();
  if ((!was_pending && !helm_says_so) || change.operation() == Operation::rollback) return;
  findings.add(change.as_object(),
               was_pending ? fmt::format("Revision {} is {}: another operation is running, or was killed.",
                                         history.back().number, history.back().status)
                           : "Another operation has just begun.",
               fmt::format("Wait for it. If nothing is running, use helm milvus recover {} {}",
                           change.release(), util::helm_flags(change.ns())));
}

void release_never_deployed(const Change& change, Findings& findings) {
  const auto& history = change.history().value();
  const auto target = std::ranges::find(history, change.target_revision(), &helm::Revision::number);
  const auto good = helm::last_good_revision(history);
  if (change.operation() == Operation::rollback && target != history.end() && target->status == "failed" &&
      good) {
    findings.add(change.as_object(),
                 fmt::format("Revision {} failed, and this rollback applies it again.", target->number),
                 fmt::format("The last good revision is {}.", good->number));
  }
  if (change.operation() != Operation::upgrade || history.empty() || history.back().status != "failed" ||
      good)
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
      {"render-failed", Severity::blocker, Cause::bad_input,
       "Helm cannot render the chart with these values.", render_failed, Check::nothing},
      {"values-dropped", Severity::warning, Cause::bad_input,
       "Values that were set on the last revision are not set now, or --reuse-values keeps the old image "
       "under a new chart.",
       values_dropped},
      {"release-pending", Severity::blocker, Cause::operation_pending,
       "The last revision is pending, so Helm refuses to start.", release_pending, Check::nothing},
      {"release-never-deployed", Severity::warning, Cause::earlier_state,
       "The first install failed, so the retry renders as an upgrade; or a rollback goes to a failed "
       "revision.",
       release_never_deployed, Check::nothing},
  };
}

}  // namespace checks
