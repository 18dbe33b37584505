#include "kube/budgets.hpp"

#include "kube/workloads.hpp"

namespace kube {

bool is_budget(const Object& object) {
  return object.is("policy", "PodDisruptionBudget");
}

bool budget_covers(const Object& budget, const util::Json& labels) {
  return !budget.at("spec.selector").is_null() && selects(budget.at("spec.selector"), labels);
}

bool never_allows_eviction(const Object& budget, std::int64_t pods) {
  const auto count = [&](const char* path) { return pods_meant_by(budget.text(path), pods, Rounding::up); };
  return budget.at("spec.maxUnavailable").is_null() ? count("spec.minAvailable") >= pods
                                                    : count("spec.maxUnavailable") == 0;
}

}  // namespace kube
