#include "checks/engine/check.hpp"

#include <algorithm>

// Implements Findings, in which one check collects the problems that it has found and the reasons why parts
// of it could not run.
namespace checks {

Finding& Findings::add(plan::Problem problem) {
  m_found.push_back({std::move(problem), m_check.id, m_check.severity, m_check.cause});
  Finding& finding = m_found.back();
  if (const auto subject = m_subjects.find(finding.object.key()); subject != m_subjects.end())
    finding.subject = subject->second;
  return finding;
}

void Findings::could_not_check(const std::string& reason) {
  if (std::ranges::count(m_not_checked, reason, &NotChecked::reason) == 0)
    m_not_checked.push_back({m_check.id, reason});
}

bool Findings::has(const kube::Object& object) const {
  return std::ranges::any_of(m_found, [&](const Finding& each) { return each.is_about(object); });
}

}  // namespace checks
