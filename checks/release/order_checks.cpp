// Checks that each chart which a controller will render has been rendered here too.
#include <algorithm>

#include "checks/tables.hpp"
#include "gitops/orders.hpp"

namespace checks {
namespace {

void chart_not_rendered(const Change& change, Findings& findings) {
  const auto& outcomes = change.proposal().orders;
  for (const auto& [order, failure, doubts] : outcomes) {
    for (const auto& doubt : doubts)
      findings.could_not_check(fmt::format("for {}, {}", order.title(), doubt));
    if (!failure) continue;
    findings.add(order, "What it would apply is not known: " + *failure,
                 "Correct that, or leave it out of the manifests if it is no chart. What cannot be fetched "
                 "can be given: a chart with --chart or --previous-chart, and a Git repository with "
                 "--checkout or --previous-checkout.");
  }
  for (const kube::Object& object : change.next().objects) {
    const auto is_its = [&](const OrderOutcome& each) { return each.order.key() == object.key(); };
    if (object.is("argoproj.io", "ApplicationSet") ||
        object.is(gitops::kustomization_group, "Kustomization") ||
        (gitops::is_order(object) && std::ranges::none_of(outcomes, is_its)))
      findings.could_not_check(fmt::format("what {} would apply was not rendered", object.title()));
  }
}

}  // namespace

std::vector<Check> order_checks() {
  return {{"chart-not-rendered", Severity::blocker, Cause::unchecked,
           "The chart of a Flux HelmRelease or an Argo CD Application among the manifests cannot be fetched, "
           "or not rendered as its controller would.",
           chart_not_rendered, Check::manifests}};
}

}  // namespace checks
