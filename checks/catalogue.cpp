#include "checks/catalogue.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "kube/text.hpp"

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

// What is unread has not passed: a command that writes stops, and preflight promises nothing.
void weigh_open_checks(const Change& change, Findings& findings) {
  const auto is_blocker = [](const Finding& each) { return each.severity == Severity::blocker; };
  if (!change.render_error.empty() && std::ranges::any_of(findings.found, is_blocker)) return;
  std::vector<std::string> open;
  for (const auto& [id, reason] : findings.not_checked) {
    const Check& check = find_check(id);
    if (lists(open, id) || (check.guards != Check::data && id != "storage-not-expandable")) continue;
    if (change.operation == Operation::install && id.starts_with("milvus-"))
      continue;  // they guard a running Milvus
    open.push_back(id);
    if (!change.flags.by_client || check.guards != Check::data) continue;
    const bool is_resize = !change.by_helm() && !change.next.objects.empty();
    findings.found.push_back(
        {id, Severity::blocker, is_resize ? change.next.objects.front() : change.as_object(),
         fmt::format("This check guards data, and could not be made because {}.", reason),
         fmt::format("Mend that, or make sure yourself and give --skip {}.", id)});
  }
  for (Finding& each : findings.found) {
    if (each.fix != Fix::not_needed && !each.remedy.empty() && !open.empty())
      each.remedy +=
          fmt::format(" That may still be refused, since {} could not be checked.", kube::listed(open));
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

bool Findings::blocks(const kube::Object& object, std::initializer_list<std::string_view> by) const {
  return std::ranges::any_of(found, [&](const Finding& each) {
    // Objects that leave their name to the server all have the same key.
    const bool is_it =
        each.object.key() == object.key() && (!object.name().empty() || each.object.json() == object.json());
    return each.severity == Severity::blocker && is_it &&
           (by.size() == 0 || std::ranges::count(by, each.check) > 0);
  });
}

bool Findings::has(std::string_view check) const {
  return std::ranges::count(found, check, &Finding::check) > 0;
}

const std::vector<Group>& catalogue() {
  // The checks that ask the server come last, because they report only what no other check has.
  static const std::vector<Group> groups = {
      {"Storage", joined({size_checks(), claim_checks(), data_checks()})},
      {"Milvus", joined({milvus_version_checks(), milvus_config_checks(), milvus_dependency_checks()})},
      {"Operators", operator_checks()},
      {"Release", joined({release_checks(), immutable_checks(), ownership_checks(), definition_checks(),
                          webhook_checks(), object_quota_checks(), admission_checks(), record_checks(),
                          helm_run_checks()})},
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
  findings.skipped = selection.skip;
  Report report;
  for (const Group& group : catalogue()) {
    for (const Check& check : group.checks) {
      if (!selection.only.empty() && !lists(selection.only, check.id)) continue;
      if (!lists(selection.skip, check.id)) run_check(check, change, findings);
    }
  }
  weigh_open_checks(change, findings);
  std::set<kube::Key> blocked;
  for (const Finding& each : findings.found) {
    if (each.severity == Severity::blocker) blocked.insert(each.object.key());
  }
  std::erase_if(findings.found, [&](const Finding& each) {
    return each.severity == Severity::info && blocked.contains(each.object.key());
  });
  std::ranges::stable_sort(findings.found, std::greater(), &Finding::severity);

  if (change.flags.claims_are_sampled)
    findings.not_checked.push_back(
        {"storage-resize", "offline, only a sample of this many claims is listed"});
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
