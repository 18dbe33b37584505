#include "checks/engine/engine.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>

#include "checks/engine/advice.hpp"
#include "checks/engine/catalogue.hpp"
#include "checks/engine/deduplication.hpp"
#include "checks/engine/merging.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/util/text.hpp"
#include "renderers/hook.hpp"

// Runs the selected checks and turns their findings into a report. It applies --skip, de-duplicates, fits the
// advice to whoever applies the change, and adds a blocker where a check that guards data could not run.
// Last, it merges the findings that have one cause.
namespace checks {
namespace {

bool accepts_unchecked(const std::vector<Skip>& skips, const std::string& id) {
  return std::ranges::any_of(skips,
                             [&](const Skip& each) { return each.check == id && each.only_unchecked; });
}

// Returns the settings of a finding that no skip names.
std::vector<std::string> settings_not_skipped(const std::vector<Skip>& skips, const Finding& finding) {
  auto settings = finding.settings;
  std::erase_if(settings, [&](const std::string& setting) {
    return std::ranges::any_of(skips, [&](const Skip& each) {
      return each.check == finding.check && util::lowercase(each.setting) == util::lowercase(setting);
    });
  });
  return settings;
}

bool is_skipped_by(const std::vector<Skip>& skips, const Finding& finding) {
  return std::ranges::any_of(skips, [&](const Skip& each) { return each.covers(finding); }) ||
         (!finding.settings.empty() && settings_not_skipped(skips, finding).empty());
}

// Must run before de-duplication, so that a finding which a skipped one would have explained is reported in
// its place.
void set_skipped_aside(const std::vector<Skip>& skips, Report& report) {
  const auto is_skipped = [&](const Finding& finding) { return is_skipped_by(skips, finding); };
  std::ranges::copy_if(report.findings, std::back_inserter(report.skipped), is_skipped);
  std::erase_if(report.findings, is_skipped);
  for (Finding& finding : report.findings) {
    const auto rest = settings_not_skipped(skips, finding);
    if (rest.size() == finding.settings.size()) continue;
    const auto names = util::listed(rest, rest.size());
    finding.message += fmt::format(" No skip names {}.", names);
    finding.remedy = plan::Remedy(
        fmt::format("Give {} the old value again. Skip that too only if you mean to change it.", names));
  }
  // A skipped finding is shown on the object that the skip names.
  for (Finding& finding : report.skipped) {
    const auto names_it = [&](const Skip& each) {
      return each.check == finding.check && each.names(finding.object);
    };
    if (std::ranges::none_of(skips, names_it)) continue;
    finding.subject.reset();
    finding.common = CommonCause{finding.object.title() + finding.message};
  }
}

void list_skips(const std::vector<Check>& selected, const std::vector<Skip>& skips, Report& report) {
  for (const auto& [id, object, only_unchecked, setting] : skips) {
    if (only_unchecked) continue;  // not_checked has the check already
    const auto part = object ? object->str() : setting;
    const NotChecked entry{
        id, fmt::format("it was skipped {}with --skip", part.empty() ? "" : "for " + part + " ")};
    if (std::ranges::count(selected, id, &Check::id) > 0 &&
        std::ranges::count(report.not_checked, entry) == 0)
      report.not_checked.push_back(entry);
  }
}

void run_check(const Check& check, const Change& change, Report& report, std::vector<NotChecked>& doubts) {
  Findings findings(check);
  if (check.needs != Check::nothing && change.rendering.failure) {
    findings.could_not_check("Helm rendered no manifests");
  } else if (check.needs != Check::manifests && change.is_offline() && !change.rendering.failure) {
    findings.could_not_check("it needs a cluster");
  } else {
    findings.attempt([&] { check.run(change, findings); });
  }
  std::ranges::copy(with_common_causes(change, check, findings.found()), std::back_inserter(report.findings));
  std::ranges::copy(findings.not_checked(), std::back_inserter(report.not_checked));
  for (const auto& reason : findings.doubts()) doubts.push_back({check.id, reason});
}

// If rendering failed, almost no check can run. That failure is already a blocker, so none is added for each
// check.
bool is_blocked_by_render_failure(const Change& change, const Report& report) {
  return change.rendering.failure &&
         std::ranges::count(report.findings, Severity::blocker, &Finding::severity) > 0;
}

// Returns "a", "a and b" or "a, b and c". A long list ends as util::listed ends it, in "and 7 more".
std::string listed_with_and(const std::vector<std::string>& ids) {
  auto text = util::listed(ids);
  const auto comma = text.rfind(", ");
  if (comma == std::string::npos || util::contains(text, " and ")) return text;
  return text.substr(0, comma) + " and " + text.substr(comma + 2);
}

bool is_at_stake(const Change& change, const Check& check) {
  return check.guards != Check::outcome && !(check.guards == Check::running_milvus && change.is_first());
}

// A check that could not run has not passed, so remedies that rely on it say that it did not run.
void weigh_unchecked(const Change& change, Report& report) {
  if (is_blocked_by_render_failure(change, report)) return;
  std::vector<std::string> unchecked;
  for (const auto& [id, reason] : report.not_checked) {
    if (is_at_stake(change, find_check(id)) && std::ranges::count(unchecked, id) == 0)
      unchecked.push_back(id);
  }
  for (Finding& each : report.findings) {
    if (each.needs != Capability::none && !each.remedy.text.empty() && !unchecked.empty())
      each.remedy.text +=
          fmt::format("{}That may still be refused, since {} could not be checked.",
                      each.remedy.text.ends_sentence() ? " " : "\n", listed_with_and(unchecked));
  }
}

// Adds one blocker for each reason why these checks could not run. `lead` says why that blocks.
void block_on(const std::vector<NotChecked>& not_checked, const kube::Object& subject,
              const std::function<std::string(const std::vector<std::string>&)>& lead, Report& report) {
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const auto& [id, reason] : not_checked) by_reason[reason].push_back(id);
  for (const auto& [reason, ids] : by_reason) {
    report.findings.push_back({{subject, fmt::format("{} could not run because {}.", lead(ids), reason),
                                fmt::format("Fix that, or check it yourself and give --skip {}:unchecked",
                                            fmt::join(ids, ":unchecked,"))},
                               ids.front(),
                               Severity::blocker,
                               Cause::unchecked});
  }
}

// A command that writes is blocked if a check that guards data could not run.
void block_on_unchecked_data(const Change& change, const std::vector<Skip>& skips, Report& report,
                             std::set<std::string>& blocking) {
  if (change.is_prediction() || is_blocked_by_render_failure(change, report)) return;
  std::vector<NotChecked> guards;
  std::ranges::copy_if(report.not_checked, std::back_inserter(guards), [&](const NotChecked& each) {
    const Check& check = find_check(each.check);
    return check.guards_data() && is_at_stake(change, check) && !accepts_unchecked(skips, each.check) &&
           blocking.insert(each.check).second;
  });
  const auto lead = [](const std::vector<std::string>& ids) {
    return ids.size() == 1 ? "This check guards data, and" : listed_with_and(ids) + " guard data, and";
  };
  block_on(guards,
           change.settings.storage.only_template.empty() ? change.as_object() : change.next.objects.front(),
           lead, report);
}

// For when all checks are required. The checks in `blocking` have a blocker already.
void block_on_any_unchecked(const Change& change, const std::vector<Skip>& skips, Report& report,
                            const std::set<std::string>& blocking) {
  if (is_blocked_by_render_failure(change, report)) return;
  std::vector<NotChecked> others;
  std::ranges::copy_if(report.not_checked, std::back_inserter(others), [&](const NotChecked& each) {
    return !accepts_unchecked(skips, each.check) && !blocking.contains(each.check);
  });
  const auto lead = [](const std::vector<std::string>& ids) {
    return "All checks are required, and " + listed_with_and(ids);
  };
  block_on(others, change.as_object(), lead, report);
}

// A blocked object gets neither notes nor a row in the plan.
void leave_out_blocked(const Change& change, Report& report) {
  std::set<kube::Key> blocked;
  for (const Finding& each : report.findings) {
    if (each.severity == Severity::blocker) blocked.insert(each.object.key());
  }
  std::erase_if(report.findings, [&](const Finding& each) {
    return each.severity == Severity::info && blocked.contains(each.object.key());
  });
  try {
    std::ranges::copy_if(change.diffs(), std::back_inserter(report.diffs), [&](const plan::Diff& diff) {
      return diff.has_work() && !blocked.contains(diff.wanted.key());
    });
    std::ranges::copy_if(
        change.claim_diffs(), std::back_inserter(report.claim_diffs),
        [&](const plan::ClaimDiff& diff) { return diff.has_work() && !blocked.contains(diff.wanted.key()); });
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): storage-resize has reported it
  }
}

Verdict verdict_of(const Change& change, const std::vector<Finding>& findings, const Selection& selection) {
  const auto any = [&](const auto& predicate) { return std::ranges::any_of(findings, predicate); };
  if (any([&](const Finding& each) { return selection.blocks(each); })) return Verdict::blocked;
  const auto capability = change.capability();
  return any([&](const Finding& each) { return each.needs > capability; }) ? Verdict::needs_plugin
                                                                           : Verdict::safe;
}

// Turns a warning into a blocker if the change has a strict prepare hook, which would refuse it for that
// warning.
void foresee_strict_hook(const Change& change, std::vector<Finding>& findings) {
  if (change.operation == Operation::rollback) return;
  const auto& hooks = change.next.hooks;
  const auto job = std::ranges::find_if(hooks, [](const kube::Object& each) {
    return helm::is_prepare_hook(each) && renderers::is_strict(each);
  });
  if (job == hooks.end()) return;
  std::vector<Skip> skips;
  std::ranges::transform(renderers::skips_of_strict(*job), std::back_inserter(skips), Skip::parse);
  for (Finding& finding : findings) {
    if (finding.severity != Severity::warning ||
        !find_check(finding.check).runs_in_all(Places::binary_hook) || is_skipped_by(skips, finding))
      continue;
    finding.severity = Severity::blocker;
    const char* refusal = " The prepare hook is strict, and refuses that.";
    finding.message += refusal;
    if (finding.common && !finding.common->message.empty()) finding.common->message += refusal;
  }
}

}  // namespace

Report run_checks(const Change& change, const Selection& selection) {
  return run_checks(change, selection, all_checks());
}

Report run_checks(const Change& change, const Selection& selection, std::span<const Check> checks) {
  std::vector<Skip> skips;
  std::ranges::transform(selection.skip, std::back_inserter(skips), Skip::parse);
  std::vector<Check> selected;
  std::ranges::copy_if(checks, std::back_inserter(selected), [&](const Check& each) {
    return each.run != nullptr && each.runs_in_all(selection.places);
  });
  Report report;
  std::vector<NotChecked> doubts;
  for (const Check& check : selected) {
    const auto skips_it = [&](const Skip& each) { return each.check == check.id && each.is_whole(); };
    if (check.is_wanted(change.settings) && std::ranges::none_of(skips, skips_it))
      run_check(check, change, report, doubts);
  }
  set_skipped_aside(skips, report);
  report.findings = deduplicated(report.findings);
  for (Finding& finding : report.findings) fit_advice_to_executor(change, finding);
  if (!selection.strict) foresee_strict_hook(change, report.findings);
  weigh_unchecked(change, report);
  std::set<std::string> blocking;
  block_on_unchecked_data(change, skips, report, blocking);
  leave_out_blocked(change, report);
  report.restarts = restarts_of(change);
  for (const NotChecked& doubt : doubts) {
    if (std::ranges::count(report.not_checked, doubt) == 0) report.not_checked.push_back(doubt);
  }
  if (selection.require_all_checks) block_on_any_unchecked(change, skips, report, blocking);
  list_skips(selected, skips, report);
  report.findings = merged_by_cause(change, report.findings);
  report.skipped = merged_by_cause(change, report.skipped);
  for (Finding& finding : report.findings) add_values_to_paste(change, finding.remedy);
  std::ranges::stable_sort(report.findings, std::greater(), &Finding::severity);
  report.verdict = verdict_of(change, report.findings, selection);
  return report;
}

Report find_standing_risks(const Change& change) {
  Report report;
  for (Check check : all_checks()) {
    if (check.standing == nullptr) continue;
    check.severity = Severity::warning;
    check.cause = Cause::ailing;
    Findings findings(check);
    findings.attempt([&] { check.standing(change, findings); });
    std::ranges::copy(findings.found(), std::back_inserter(report.findings));
    std::ranges::copy(findings.not_checked(), std::back_inserter(report.not_checked));
  }
  return report;
}

const char* name_of(Severity severity) {
  return std::array{"info", "warning", "blocker"}.at(static_cast<std::size_t>(severity));
}

const char* name_of(Verdict verdict) {
  return std::array{"safe", "needs-plugin", "blocked"}.at(static_cast<std::size_t>(verdict));
}

}  // namespace checks
