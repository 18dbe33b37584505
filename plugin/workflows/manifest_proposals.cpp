#include "plugin/workflows/manifest_proposals.hpp"

#include <algorithm>

#include "checks/counterparts.hpp"
#include "checks/implied_cluster.hpp"
#include "helm/hooks.hpp"
#include "plugin/workflows/proposals.hpp"
#include "renderers/hook.hpp"

namespace plugin {
namespace {

using checks::Operation;
using checks::Proposal;
using gitops::Tool;

// The tool for which the manifests were rendered, if they have the prepare hook.
Tool tool_named_by(const Manifests& manifests) {
  const auto tool = renderers::tool_that_runs(manifests.next.hooks);
  return tool == Tool::unknown && manifests.previous ? renderers::tool_that_runs(manifests.previous->hooks)
                                                     : tool;
}

// Argo CD and Flux prune whatever has their marks and is no longer in the manifests.
void read_what_is_replaced(Proposal& proposal) {
  const auto live = checks::applier_among(proposal.next.objects, proposal.cluster, Tool::unknown);
  if (live.tool != Tool::argo_cd && live.tool != Tool::flux_kustomization)
    return guess_previous(proposal, "neither a Helm release nor --previous says what would be deleted");
  proposal.applier = live;
  checks::read_live_application(proposal, checks::namespaces_with_data(proposal.next.objects));
}

}  // namespace

Proposal propose_manifests(const Scope& scope, const helm::Runner& helm, const std::string& release,
                           Manifests manifests, const checks::Settings& settings) {
  Proposal proposal = release.empty() ? Proposal{.cluster = scope.snapshot(),
                                                 .ns = scope.ns,
                                                 .settings = settings,
                                                 .helm = helm.options()}
                                      : propose_from_release(scope, helm, release, settings);
  if (proposal.operation == Operation::upgrade) {
    proposal.helm.server_side = applies_server_side(helm, proposal.previous);
    proposal.helm.is_helm4 = proposal.helm.server_side || proposal.helm.force_conflicts;
  } else {
    proposal.operation = Operation::apply;
    proposal.definitions = manifests.next.objects;
    proposal.applier.tool = tool_named_by(manifests);
  }
  set_next(proposal, std::move(manifests.next), helm.flags());
  if (manifests.previous) {
    set_previous(proposal, std::move(*manifests.previous));
    proposal.last_run.clear();
  } else if (!proposal.by_helm()) {
    read_what_is_replaced(proposal);
  }
  return proposal;
}

Proposal propose_offline(const std::string& ns, const helm::Flags& flags, Manifests manifests,
                         checks::Settings settings, gitops::Applier applier) {
  if (applier.tool == Tool::unknown) applier.tool = tool_named_by(manifests);
  settings.offline = true;
  Proposal proposal{.cluster = kube::Snapshot::of({}),
                    .ns = ns,
                    .settings = std::move(settings),
                    .helm = helm::Options::from(flags, {}),
                    .applier = std::move(applier),
                    .definitions = manifests.next.objects};
  set_next(proposal, std::move(manifests.next), flags);
  set_previous(proposal, std::move(manifests.previous.value()));
  auto existing = proposal.previous.objects;
  std::ranges::copy(checks::outside_claims(existing, proposal.next.objects), std::back_inserter(existing));
  // A hook of the previous revision is still there, unless its delete policy has removed it.
  for (const auto& hook : kube::placed(proposal.previous.hooks, ns, proposal.cluster)) {
    if ((kube::is_claim(hook) || kube::is_stateful_set(hook)) &&
        !helm::is_deleted_at(hook, helm::Moment::after_success))
      existing.push_back(hook);
  }
  proposal.settings.claims_are_sampled = checks::implies_too_many_claims(proposal.previous.objects);
  proposal.cluster = kube::Snapshot::of(checks::implied_cluster(existing, proposal.next.objects));
  return proposal;
}

}  // namespace plugin
