// Checks on the release's history and values.
#include <algorithm>
#include <set>

#include "checks/engine/advice.hpp"
#include "lib/operations/context.hpp"
#include "lib/util/text.hpp"

// Checks on the Helm release as a whole: a chart that does not render, values that an upgrade drops, a
// pending revision, and a release whose first install failed.
namespace checks {
namespace {

Cause cause_of_failure(const helm::Failure& failure) {
  using HelmCause = helm::Failure::Cause;
  if (failure.cause() == HelmCause::pending) return Cause::operation_pending;
  if (failure.cause() == HelmCause::unknown_kind) return Cause::unknown_kind;
  return failure.cause() == HelmCause::not_owned ? Cause::not_owned : Cause::bad_input;
}

void render_failed(const Change& change, Findings& findings) {
  const auto& failure = change.rendering.failure;
  if (!failure) return;
  findings
      .add(change.as_object(), failure->message(),
           change.helm.reuse_values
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
  change.baseline.history.require();
  if (change.operation != Operation::upgrade || change.next.chart_version.empty()) return;
  std::vector<std::string> dropped;
  collect_dropped(change.baseline.values, change.next.values, change.next.chart_values, "", dropped);
  if (!dropped.empty()) {
    findings.add(
        change.as_object(),
        fmt::format("These values are set on the last revision, and would return to their defaults: {}.",
                    util::listed(dropped, 8)),
        advice_to_keep_values(change, "Give them again, or add --reset-then-reuse-values."));
  }
  const auto& was = change.baseline.app_version;
  if (!change.helm.reuse_values || was.empty() || was == change.next.app_version) return;
  for (const auto& image : images_of(change.next.objects)) {
    if (!image.ends_with(":" + was) && !image.ends_with(":v" + was)) continue;
    findings.add(
        change.as_object(),
        fmt::format("The new chart is for version {}, but --reuse-values keeps the image {}.",
                    change.next.app_version, image),
        advice_to_keep_values(change, "Use --reset-then-reuse-values to take the new chart's defaults."));
  }
}

void release_pending(const Change& change, Findings& findings) {
  const bool helm_says_so = change.fails_with(helm::Failure::Cause::pending);
  const auto& history =
      helm_says_so ? change.baseline.history.value_or_empty() : change.baseline.history.value();
  const bool was_pending = !history.empty() && history.back().is_pending();
  if ((!was_pending && !helm_says_so) || change.operation == Operation::rollback) return;
  findings.add(change.as_object(),
               was_pending ? fmt::format("Revision {} is {}: another operation is running, or was killed.",
                                         history.back().number, history.back().status)
                           : "Another operation has just begun.",
               util::message("Wait for it. If nothing is running, use {}",
                             operations::recover_command(change.release, change.ns)));
}

void release_never_deployed(const Change& change, Findings& findings) {
  const auto& history = change.baseline.history.value();
  const auto target = std::ranges::find(history, change.target_revision, &helm::Revision::number);
  const auto good = helm::last_good_revision(history);
  if (change.operation == Operation::rollback && target != history.end() && target->status == "failed" &&
      good) {
    findings.add(change.as_object(),
                 fmt::format("Revision {} failed, and this rollback applies it again.", target->number),
                 fmt::format("The last good revision is {}.", good->number));
  }
  if (change.operation != Operation::upgrade || history.empty() || history.back().status != "failed" || good)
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
      {.id = "render-failed",
       .severity = Severity::blocker,
       .cause = Cause::bad_input,
       .rule = "Helm cannot render the chart with these values.",
       .run = render_failed,
       .needs = Check::nothing,
       .explanation =
           {"Helm cannot render the chart with these values, and an upgrade would stop with the same error. "
            "With --reuse-values, the cause is often that the flag hides the defaults of a newer chart.",
            "Correct the values or the chart. In place of --reuse-values, give your values file, or from "
            "Helm 3.14 on --reset-then-reuse-values.",
            "You upgrade to a newer chart with --reuse-values, and a template fails on a nil pointer. Give "
            "the release's values as a file:",
            "helm get values my -o yaml >old-values.yaml\nhelm milvus upgrade my zilliztech/milvus -f "
            "old-values.yaml"}},
      {.id = "values-dropped",
       .severity = Severity::warning,
       .cause = Cause::bad_input,
       .rule = "Values that were set on the last revision are not set now, or --reuse-values keeps the old "
               "image under a new chart.",
       .run = values_dropped,
       .explanation =
           {"Values that are set on the last revision are not set now, and would return to the chart's "
            "defaults. Helm forgets all of them as soon as you give one. It also warns where --reuse-values "
            "keeps the old image under a chart for a newer version.",
            "Give the values again, or from Helm 3.14 on add --reset-then-reuse-values.",
            "You gave nothing but --set etcd.persistence.size=20Gi. Give the release's values ahead of it:",
            "helm get values my -o yaml >old-values.yaml\nhelm milvus upgrade my zilliztech/milvus -f "
            "old-values.yaml --set etcd.persistence.size=20Gi"}},
      {.id = "release-pending",
       .severity = Severity::blocker,
       .cause = Cause::operation_pending,
       .rule = "The last revision is pending, so Helm refuses to start.",
       .run = release_pending,
       .needs = Check::nothing,
       .explanation =
           {"The last revision is pending, so Helm refuses with \"another operation "
            "(install/upgrade/rollback) is in progress\". Either one is running, or a Helm was killed before "
            "it could record the result.",
            "Wait for it. If nothing is running, recover frees the release by a rollback to the last good "
            "revision. It refuses until the revision has been pending for --older-than, which is 15 minutes "
            "unless you give it.",
            "A CI job was cancelled a moment ago, in mid-upgrade, and you know that its Helm has ended:",
            "helm milvus recover my --older-than 0s"}},
      {.id = "release-never-deployed",
       .severity = Severity::warning,
       .cause = Cause::earlier_state,
       .rule = "The first install failed, so the retry renders as an upgrade; or a rollback goes to a failed "
               "revision.",
       .run = release_never_deployed,
       .needs = Check::nothing,
       .explanation =
           {"The first install failed, so Helm renders the retry as an upgrade, without the install hooks "
            "and whatever else the chart does only on install. It also warns of a rollback to a revision "
            "that failed.",
            "If the chart relies on those and holds no data yet, uninstall the release and install it again. "
            "For a rollback, name the last good revision, which the finding gives.",
            "The first install timed out before Pulsar's init Jobs had run, and nothing is stored yet. Start "
            "again:",
            "helm uninstall my\nhelm milvus upgrade my zilliztech/milvus -f values.yaml --install"}},
  };
}

}  // namespace checks
