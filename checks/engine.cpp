#include "checks/engine.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "checks/catalogue.hpp"
#include "checks/folding.hpp"
#include "checks/hook_reach.hpp"
#include "checks/skip.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

bool is_among_only(const Selection& selection, const std::string& id) {
  return selection.only.empty() || std::ranges::count(selection.only, id) > 0;
}

bool is_selected(const Selection& selection, const std::vector<Skip>& skips, const std::string& id) {
  return is_among_only(selection, id) &&
         std::ranges::none_of(skips, [&](const Skip& each) { return each.check == id && each.is_whole(); });
}

bool accepts_gap(const std::vector<Skip>& skips, const std::string& id) {
  return std::ranges::any_of(skips, [&](const Skip& each) { return each.check == id && each.only_gaps; });
}

// Before folding, so that a finding which a skipped one would have explained is reported in its place.
void set_skipped_aside(const std::vector<Skip>& skips, Report& report) {
  const auto is_skipped = [&](const Finding& finding) {
    return std::ranges::any_of(skips, [&](const Skip& each) { return each.covers(finding); });
  };
  std::ranges::copy_if(report.findings, std::back_inserter(report.skipped), is_skipped);
  std::erase_if(report.findings, is_skipped);
}

void list_skips(const Selection& selection, const std::vector<Skip>& skips, Report& report) {
  for (const auto& [id, object, only_gaps] : skips) {
    if (only_gaps) continue;  // the report has those already
    const NotChecked entry{id, object ? fmt::format("it was skipped for {} with --skip", object->str())
                                      : "it was skipped with --skip"};
    if (is_among_only(selection, id) && std::ranges::count(report.not_checked, entry) == 0)
      report.not_checked.push_back(entry);
  }
}

void run_check(const Check& check, const Change& change, Report& report) {
  Findings findings(check);
  if (check.needs != Check::nothing && change.render_failure()) {
    findings.could_not_check("Helm rendered no manifests");
  } else if (check.needs != Check::manifests && change.settings().offline) {
    findings.could_not_check("it needs a cluster");
  } else {
    findings.attempt([&] { check.run(change, findings); });
  }
  std::ranges::copy(findings.found(), std::back_inserter(report.findings));
  std::ranges::copy(findings.not_checked(), std::back_inserter(report.not_checked));
}

// Then nearly every check is open, for a cause that the report has already.
bool is_blocked_unrendered(const Change& change, const Report& report) {
  return change.render_failure() &&
         std::ranges::count(report.findings, Severity::blocker, &Finding::severity) > 0;
}

// A check that could not be made has not passed. If it guards data, a command that writes is blocked. In any
// case, remedies that rely on it say so.
void weigh_open_checks(const Change& change, const std::vector<Skip>& skips, Report& report) {
  if (is_blocked_unrendered(change, report)) return;
  std::vector<std::string> open;
  for (const auto& [id, reason] : report.not_checked) {
    const Check& check = find_check(id);
    if (check.guards == Check::outcome || std::ranges::count(open, id) > 0) continue;
    if (check.guards == Check::running_milvus && change.is_first()) continue;
    open.push_back(id);
    if (!change.settings().by_client || !check.guards_data() || accepts_gap(skips, id)) continue;
    const bool is_resize = !change.by_helm() && !change.settings().by_hook && !change.next().objects.empty();
    report.findings.push_back(
        {id, Severity::blocker, Cause::unchecked,
         is_resize ? change.next().objects.front() : change.as_object(),
         fmt::format("This check guards data, and could not be made because {}.", reason),
         fmt::format("Fix that, or check it yourself and give --skip {}.", id)});
  }
  for (Finding& each : report.findings) {
    if (each.fix != Fix::not_needed && !each.remedy.text.empty() && !open.empty())
      each.remedy.text += fmt::format("{}That may still be refused, since {} could not be checked.",
                                      each.remedy.text.ends_with('.') ? " " : "\n", util::listed(open));
  }
}

// One blocker for each reason, on the checks that do not block for it already.
void block_on_open_checks(const Change& change, const std::vector<Skip>& skips, Report& report) {
  if (is_blocked_unrendered(change, report)) return;
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const NotChecked& open : report.not_checked) {
    const auto blocks_it = [&](const Finding& each) {
      return each.check == open.check && each.cause == Cause::unchecked;
    };
    if (!accepts_gap(skips, open.check) && std::ranges::none_of(report.findings, blocks_it))
      by_reason[open.reason].push_back(open.check);
  }
  for (const auto& [reason, ids] : by_reason) {
    report.findings.push_back({ids.front(), Severity::blocker, Cause::unchecked, change.as_object(),
                               fmt::format("All checks are required, and {} could not be made because {}.",
                                           util::listed(ids), reason),
                               fmt::format("Fix that, or check it yourself and give --skip {}:unchecked",
                                           fmt::join(ids, ":unchecked,"))});
  }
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
    std::ranges::copy_if(change.diffs(), std::back_inserter(report.diffs), [&](const storage::Diff& diff) {
      return diff.has_work() && !blocked.contains(diff.wanted.key());
    });
    std::ranges::copy_if(change.claim_diffs(), std::back_inserter(report.claim_diffs),
                         [&](const storage::ClaimDiff& diff) {
                           return diff.has_work() && !blocked.contains(diff.wanted.key());
                         });
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): storage-resize has reported it
  }
}

Verdict verdict_of(const Change& change, const std::vector<Finding>& findings, const Selection& selection) {
  const auto any = [&](const auto& predicate) { return std::ranges::any_of(findings, predicate); };
  if (any([&](const Finding& each) { return selection.blocks(each); })) return Verdict::blocked;
  auto beyond = change.has_prepare_hook() ? Fix::hook_or_client : Fix::not_needed;
  if (change.proposal().has_program_hook() || change.settings().by_hook) beyond = Fix::program;
  return any([&](const Finding& each) { return each.fix > beyond; }) ? Verdict::needs_plugin : Verdict::safe;
}

}  // namespace

Report run_checks(const Change& change, const Selection& selection) {
  std::vector<Skip> skips;
  std::ranges::transform(selection.skip, std::back_inserter(skips), Skip::parse);
  Report report;
  for (const Group& group : catalogue()) {
    for (const Check& check : group.checks) {
      if (is_selected(selection, skips, check.id) && check.is_wanted(change.settings()))
        run_check(check, change, report);
    }
  }
  set_skipped_aside(skips, report);
  report.findings = folded(report.findings);
  if (!selection.strict) foresee_strict_hook(change, report.findings);
  weigh_open_checks(change, skips, report);
  leave_out_blocked(change, report);
  report.restarts = restarts_of(change);
  if (is_selected(selection, skips, "claim-deleted")) {
    auto reasons = change.proposal().unseen;
    if (!change.render_failure())
      reasons.insert(change.deletions().doubts.begin(), change.deletions().doubts.end());
    for (const auto& reason : reasons) {
      const NotChecked entry{"claim-deleted", reason};
      if (std::ranges::count(report.not_checked, entry) == 0) report.not_checked.push_back(entry);
    }
  }
  if (selection.require_all_checks) block_on_open_checks(change, skips, report);
  list_skips(selection, skips, report);
  std::ranges::stable_sort(report.findings, std::greater(), &Finding::severity);
  report.verdict = verdict_of(change, report.findings, selection);
  return report;
}

const char* name_of(Severity severity) {
  return std::array{"info", "warning", "blocker"}.at(static_cast<std::size_t>(severity));
}

const char* name_of(Verdict verdict) {
  return std::array{"safe", "needs-plugin", "blocked"}.at(static_cast<std::size_t>(verdict));
}

}  // namespace checks
