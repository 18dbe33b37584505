#include "checks/catalogue.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace checks {
namespace {

std::vector<Check> joined(std::initializer_list<std::vector<Check>> parts) {
  std::vector<Check> all;
  for (const auto& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

bool lists(const std::vector<std::string>& ids, const std::string& id) {
  return std::ranges::count(ids, id) > 0;
}

void run_check(const Check& check, const Change& change, Findings& findings) {
  findings.current = &check;
  if (check.needs != Check::nothing && !change.render_error.empty()) {
    findings.could_not_check("Helm rendered no manifests");
  } else if (check.needs != Check::manifests && change.flags.offline) {
    findings.could_not_check("it needs a cluster");
  } else {
    findings.attempt([&] { check.run(change, findings); });
  }
}

Verdict verdict_of(const Change& change, const std::vector<Finding>& findings, bool strict) {
  const auto any = [&](const auto& predicate) { return std::ranges::any_of(findings, predicate); };
  if (any([&](const Finding& each) {
        return each.severity >= (strict ? Severity::warning : Severity::blocker);
      }))
    return Verdict::blocked;
  const auto beyond = change.has_prepare_hook() ? Fix::hook_or_client : Fix::not_needed;
  return any([&](const Finding& each) { return each.fix > beyond; }) ? Verdict::needs_plugin : Verdict::safe;
}

}  // namespace

Finding& Findings::add(const kube::Object& object, std::string message, std::string remedy) {
  found.push_back({current->id, current->severity, object, std::move(message), std::move(remedy)});
  return found.back();
}

void Findings::could_not_check(const std::string& reason) {
  const auto is_same = [&](const NotChecked& each) {
    return each.check == current->id && each.reason == reason;
  };
  if (std::ranges::none_of(not_checked, is_same)) not_checked.push_back({current->id, reason});
}

bool Findings::blocks(const kube::Object& object) const {
  return std::ranges::any_of(found, [&](const Finding& each) {
    return each.severity == Severity::blocker && each.object.key() == object.key();
  });
}

const std::vector<Group>& catalogue() {
  // server-refused is last, because it reports only what no other check has.
  static const std::vector<Group> groups = {
      {"Storage", joined({size_checks(), claim_checks(), data_checks()})},
      {"Milvus", joined({milvus_version_checks(), milvus_config_checks(), milvus_dependency_checks()})},
      {"Operators", operator_checks()},
      {"Release", joined({release_checks(), immutable_checks(), ownership_checks(), definition_checks(),
                          webhook_checks(), admission_checks()})},
  };
  return groups;
}

const Check& find_check(const std::string& id) {
  for (const Group& group : catalogue()) {
    for (const Check& check : group.checks) {
      if (check.id == id) return check;
    }
  }
  throw kube::Error("there is no check \"{}\"; helm milvus checks lists them", id);
}

Report run_checks(const Change& change, const Selection& selection) {
  Findings findings;
  Report report;
  for (const Group& group : catalogue()) {
    for (const Check& check : group.checks) {
      if (!selection.only.empty() && !lists(selection.only, check.id)) continue;
      run_check(check, change, findings);  // even if skipped, so that server-refused does not repeat it
    }
  }
  std::set<kube::Key> blocked;
  std::erase_if(findings.found, [&](const Finding& each) { return lists(selection.skip, each.check); });
  for (const Finding& each : findings.found) {
    if (each.severity == Severity::blocker) blocked.insert(each.object.key());
  }
  std::erase_if(findings.found, [&](const Finding& each) {
    return each.severity == Severity::info && blocked.contains(each.object.key());
  });
  std::ranges::stable_sort(findings.found, std::greater(), &Finding::severity);

  std::erase_if(findings.not_checked,
                [&](const NotChecked& each) { return lists(selection.skip, each.check); });
  for (const auto& id : selection.skip) findings.not_checked.push_back({id, "it was skipped with --skip"});

  try {
    std::ranges::copy_if(change.plans(), std::back_inserter(report.plans), [&](const storage::Plan& plan) {
      return plan.has_work() && !blocked.contains(plan.wanted.key());
    });
  } catch (const Unknown&) {  // NOLINT(bugprone-empty-catch): storage-resize has reported it
  }
  report.verdict = verdict_of(change, findings.found, selection.strict);
  report.findings = std::move(findings.found);
  report.not_checked = std::move(findings.not_checked);
  return report;
}

const char* name_of(Severity severity) {
  return std::array{"info", "warning", "blocker"}.at(static_cast<std::size_t>(severity));
}

const char* name_of(Verdict verdict) {
  return std::array{"safe", "needs-plugin", "blocked"}.at(static_cast<std::size_t>(verdict));
}

}  // namespace checks
