#include <algorithm>

#include "checks/engine/check.hpp"
#include "lib/gitops/invocation.hpp"

// The check chart-not-rendered. It reports each Flux HelmRelease or Argo CD Application among the manifests
// whose chart could not be rendered here, since nothing is then known about what its controller would apply.
namespace checks {
namespace {

void chart_not_rendered(const Change& change, Findings& findings) {
  const auto& outcomes = change.rendering.gitops_objects;
  for (const auto& [resource, failure, doubts] : outcomes) {
    for (const auto& doubt : doubts)
      findings.could_not_check(fmt::format("for {}, {}", resource.title(), doubt));
    if (!failure) continue;
    findings.add(resource, "What it would apply is not known: " + *failure,
                 "Correct that, or leave it out of the manifests if it is no chart. What cannot be fetched "
                 "can be given: a chart with --chart or --previous-chart, and a Git repository with "
                 "--checkout or --previous-checkout.");
  }
  for (const kube::Object& object : change.next.objects) {
    const auto is_its = [&](const GitOpsRendering& each) { return each.gitops_object.key() == object.key(); };
    if (object.is("argoproj.io", "ApplicationSet") ||
        object.is(gitops::kustomization_group, "Kustomization") ||
        (gitops::is_gitops_object(object) && std::ranges::none_of(outcomes, is_its)))
      findings.could_not_check(fmt::format("what {} would apply was not rendered", object.title()));
  }
}

}  // namespace

std::vector<Check> gitops_checks() {
  return {
      {.id = "chart-not-rendered",
       .severity = Severity::blocker,
       .cause = Cause::unchecked,
       .rule = "The chart of a Flux HelmRelease or an Argo CD Application among the manifests cannot be "
               "fetched, or not rendered as its controller would.",
       .run = chart_not_rendered,
       .needs = Check::manifests,
       .explanation = {"A Flux HelmRelease or an Argo CD Application is among the manifests, and its chart "
                       "cannot be fetched, or cannot be rendered as its controller would. So nothing is "
                       "known of what it would apply.",
                       "Correct what the message names. Give what cannot be fetched: a chart with --chart or "
                       "--previous-chart, and a Git repository with --checkout or --previous-checkout.",
                       "An Application takes its chart from the Git repository that your CI job has checked "
                       "out. Give that folder:",
                       "helm milvus preflight --manifests apps/ --checkout ."}}};
}

}  // namespace checks
