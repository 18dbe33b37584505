#include "checks/engine.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "checks/catalogue.hpp"
#include "checks/folding.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

bool is_selected(const Selection& selection, const Check& check) {
  return (selection.only.empty() || std::ranges::count(selection.only, check.id) > 0) &&
         std::ranges::count(selection.skip, check.id) == 0;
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

// A check that could not be made has not passed. If it guards data, a command that writes is blocked. In any
// case, remedies that rely on it say so.
void weigh_open_checks(const Change& change, Report& report) {
  if (change.render_failure() &&
      std::ranges::count(report.findings, Severity::blocker, &Finding::severity) > 0)
    return;
  std::vector<std::string> open;
  for (const auto& [id, reason] : report.not_checked) {
    const Check& check = find_check(id);
    if (check.guards == Check::outcome || std::ranges::count(open, id) > 0) continue;
    if (check.guards == Check::running_milvus && change.is_first()) continue;
    open.push_back(id);
    if (!change.settings().by_client || !check.guards_data()) continue;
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
  Report report;
  for (const Group& group : catalogue()) {
    for (const Check& check : group.checks) {
      if (is_selected(selection, check) && check.is_wanted(change.settings()))
        run_check(check, change, report);
    }
  }
  report.findings = folded(report.findings);
  weigh_open_checks(change, report);
  leave_out_blocked(change, report);
  report.restarts = restarts_of(change);
  std::ranges::stable_sort(report.findings, std::greater(), &Finding::severity);
  if (is_selected(selection, find_check("claim-deleted"))) {
    for (const auto& reason : change.proposal().unseen)
      report.not_checked.push_back({"claim-deleted", reason});
  }
  for (const auto& id : selection.skip) report.not_checked.push_back({id, "it was skipped with --skip"});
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
