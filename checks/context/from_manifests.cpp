#include "checks/context/from_manifests.hpp"

#include <algorithm>

#include "checks/context/baseline.hpp"
#include "checks/context/from_helm.hpp"
#include "lib/helm/hooks.hpp"
#include "renderers/hook.hpp"

// Builds the Context for manifests that are already rendered. Their baseline is the --previous manifests, a
// named Helm release, or the live objects that Argo CD or Flux tracks; failing those, it is a guess.
namespace checks {
namespace {

using gitops::Tool;

// Returns the tool for which the manifests were rendered, if they have the prepare hook.
Tool tool_named_by(const Manifests& manifests) {
  const auto tool = renderers::tool_that_runs(manifests.next.hooks);
  return tool == Tool::unknown && manifests.previous ? renderers::tool_that_runs(manifests.previous->hooks)
                                                     : tool;
}

// Reads the baseline from the cluster. Argo CD and Flux prune whatever they track that is no longer in the
// manifests.
void read_what_is_replaced(Context& context) {
  const auto live = applier_among(context.next.objects, context.cluster, Tool::unknown);
  if (live.tool != Tool::argo_cd && live.tool != Tool::flux_kustomization)
    return guess_previous(context, "neither a Helm release nor --previous says what would be deleted");
  context.applier = live;
  read_live_application(context, namespaces_with_data(context.next.objects));
}

}  // namespace

Context gather_manifests(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                         Manifests manifests, const Settings& settings) {
  Context context =
      release.empty()
          ? Context{.cluster = scope.snapshot(), .ns = scope.ns, .settings = settings, .helm = helm.options()}
          : gather_from_release(scope, helm, release, settings);
  if (context.operation == Operation::upgrade) {
    context.helm.server_side = applies_server_side(helm, context.baseline);
    context.helm.is_helm4 = context.helm.server_side || context.helm.force_conflicts;
  } else {
    context.operation = Operation::apply;
    context.rendering.definitions = manifests.next.objects;
    context.applier.tool = tool_named_by(manifests);
  }
  set_next(context, std::move(manifests.next), helm.flags());
  if (manifests.previous) {
    set_previous(context, std::move(*manifests.previous));
    context.baseline.last_run.clear();
  } else if (!context.by_helm()) {
    read_what_is_replaced(context);
  }
  return context;
}

Context gather_offline(const std::string& ns, const helm::Flags& flags, Manifests manifests,
                       Settings settings, gitops::Applier applier) {
  if (applier.tool == Tool::unknown) applier.tool = tool_named_by(manifests);

  Context context{.cluster = kube::Snapshot::of({}),
                  .ns = ns,
                  .settings = std::move(settings),
                  .helm = helm::Options::from(flags, {}),
                  .rendering = {.definitions = manifests.next.objects},
                  .cluster_source = ClusterSource::implied,
                  .applier = std::move(applier)};
  set_next(context, std::move(manifests.next), flags);
  set_previous(context, std::move(manifests.previous.value()));
  imply_cluster(context);
  return context;
}

void imply_cluster(Context& context) {
  auto existing = context.baseline.objects;
  std::ranges::copy(outside_claims(existing, context.next.objects), std::back_inserter(existing));
  // A hook of the previous revision is still there, unless its delete policy has removed it.
  for (const auto& hook : kube::with_namespaces(context.baseline.hooks, context.ns, context.cluster)) {
    if ((kube::is_claim(hook) || kube::is_stateful_set(hook)) &&
        !helm::is_deleted_at(hook, helm::Moment::after_success))
      existing.push_back(hook);
  }

  context.cluster = kube::Snapshot::of(implied_cluster(existing, context.next.objects));
}

}  // namespace checks
