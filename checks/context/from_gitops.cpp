#include "checks/context/from_gitops.hpp"

#include <algorithm>
#include <map>

#include "checks/context/baseline.hpp"
#include "checks/context/from_helm.hpp"
#include "checks/context/from_manifests.hpp"
#include "lib/gitops/application.hpp"
#include "lib/gitops/helm_release.hpp"
#include "lib/helm/render.hpp"
#include "lib/milvus/operators.hpp"
#include "renderers/hook.hpp"
#include "renderers/render.hpp"

// Renders the chart of a Flux HelmRelease or an Argo CD Application as its controller would, and builds a
// Context for the result, against the cluster or offline. A removal or a reinstall yields a change of its
// own, which deletes the old objects.
namespace checks {
namespace {

using gitops::Application;
using gitops::HelmRelease;
using gitops::Tool;

// The chart of a HelmRelease or Application, rendered without a cluster.
struct RenderedChart {
  helm::Release release;
  std::string ns;
  gitops::Inputs inputs;
  std::vector<std::pair<gitops::ChartSource, std::string>> substitutes;
  std::vector<std::string> skip;
  std::string chart_name;
};

// Gives the rendered objects the file and line of their HelmRelease or Application, so that a report points
// there.
helm::Release traced_to(const kube::Object& resource, helm::Release release) {
  for (auto* objects : {&release.objects, &release.hooks}) {
    for (kube::Object& each : *objects) {
      auto source = resource.source();
      source.chart_template = each.source().chart_template;
      each = kube::Object(each.json(), source);
    }
  }
  return release;
}

helm::Release render_invocation(const gitops::HelmInvocation& invocation, bool is_upgrade,
                                RenderedChart& rendering) {
  if (!invocation.chart.substitute.empty())
    rendering.substitutes.emplace_back(invocation.chart.source, invocation.chart.substitute);
  rendering.chart_name = invocation.chart.name();
  auto rendered =
      helm::render_offline(invocation.helm, invocation.release, invocation.chart.complete, is_upgrade);
  if (rendered.failure) throw util::Error("{}", rendered.failure->message());
  return std::move(rendered.release);
}

// Argo CD renders every sync as an install.
void render_application(const GitOpsInputs& context, const Application& application,
                        const gitops::RenderContext& render_context, RenderedChart& rendering) {
  rendering.ns =
      application.destination_namespace().empty() ? context.ns : application.destination_namespace();
  kube::Objects all;
  for (const auto& invocation : application.invocations(render_context, rendering.ns, rendering.inputs)) {
    auto release = render_invocation(invocation, false, rendering);
    auto objects = std::move(release.objects);
    std::ranges::move(release.hooks, std::back_inserter(objects));
    if (invocation.render_config) {
      auto options = context.render_options(*invocation.render_config);
      options.target = renderers::Target::argocd;
      if (options.release_namespace.empty()) options.release_namespace = rendering.ns;
      for (kube::Object& each : objects)
        each = renderers::protected_from_pruning(each, options.target).value_or(each);
      std::ranges::move(renderers::prepare_hook(objects, options), std::back_inserter(all));
      rendering.skip = options.skip;
      if (application.at("spec.sources").size() > 1)
        rendering.inputs.doubts.insert(
            "its hook sees one source only, and takes the objects of the others for pruned");
    }
    std::ranges::move(objects, std::back_inserter(all));
  }
  rendering.release = helm::Release::of_manifests(all);
}

RenderedChart render_gitops_object(const GitOpsInputs& context, const kube::Object& resource,
                                   const gitops::RenderContext& render_context, bool is_upgrade) {
  RenderedChart rendering;
  if (gitops::is_application(resource)) {
    render_application(context, Application(resource), render_context, rendering);
  } else {
    const HelmRelease release(resource);
    rendering.ns = release.target_namespace();
    rendering.release = release.post_rendered(
        render_invocation(release.invocation(render_context, rendering.inputs), is_upgrade, rendering),
        render_context.sources);
  }
  rendering.release = traced_to(resource, std::move(rendering.release));
  return rendering;
}

RenderedChart render_previous(const GitOpsInputs& context, const kube::Object& resource,
                              const RenderedChart& next) {
  auto render_context = context.previous;
  render_context.substitutes.inherited = next.substitutes;
  try {
    auto rendering = render_gitops_object(context, resource, render_context, true);
    rendering.release.objects =
        kube::with_namespaces(rendering.release.objects, rendering.ns, kube::Snapshot::of({}));
    return rendering;
  } catch (const util::Error& error) {
    throw util::Error("in its previous version, {}", error.what());
  }
}

gitops::Applier applier_for(const kube::Object& resource) {
  return gitops::is_application(resource) ? gitops::Applier{Tool::argo_cd, resource.name()}
                                          : HelmRelease(resource).applier();
}

operations::Scope scope_of(const GitOpsInputs& context, const HelmRelease& resource) {
  return {.session = *context.session,
          .ns = resource.target_namespace(),
          .records_ns = resource.storage_namespace()};
}

// Flux uninstalls a release whose HelmRelease goes, unless that is suspended. Argo CD deletes the objects of
// an Application that has its finalizer, and honours Helm's keep policy on the live object.
bool deletion_cascades(const kube::Object& resource) {
  return gitops::is_application(resource) ? Application(resource).cascades()
                                          : resource.at("spec.suspend") != true;
}

Part gather_removal(const GitOpsInputs& context, const kube::Object& resource, const RenderedChart& next) {
  if (context.session != nullptr && gitops::is_helm_release(resource)) {
    const HelmRelease release(resource);
    const auto scope = scope_of(context, release);
    auto gathered = gather_from_release(scope, scope.helm({}), release.release(), context.settings);
    if (!gathered.baseline.history.is_known()) throw util::Error("{}", operations::unreadable_releases);
    // An upgrade starts from the deployed revision, and an uninstall from the last.
    if (const auto& history = gathered.baseline.history.value();
        gathered.operation == Operation::upgrade && history.back().status != "deployed")
      set_previous(gathered, scope.releases().revision(release.release(), history.back().number));
    gathered.operation = Operation::apply;
    gathered.applier = release.applier();
    gathered.uninstalls = true;
    return Part{std::move(gathered), resource};
  }
  auto [release, ns, inputs, substitutes, skip, chart_name] = render_previous(context, resource, next);
  auto gathered = gather_offline(ns, {}, {{}, std::move(release)}, context.settings, {Tool::helm});
  gathered.uninstalls = gitops::is_helm_release(resource);
  if (context.session != nullptr) {
    gathered.cluster = operations::Scope{*context.session, ns}.snapshot();
    gathered.cluster_source = ClusterSource::live;
  }
  return Part{std::move(gathered), resource};
}

Part gather_live_release(const GitOpsInputs& context, const HelmRelease& resource,
                         const gitops::HelmInvocation& invocation) {
  auto gathered = gather_upgrade(scope_of(context, resource), invocation.helm, invocation.release,
                                 invocation.chart.complete, context.settings);
  const bool is_upgrade = gathered.operation == Operation::upgrade;
  gathered.applier = resource.applier();
  gathered.helm = resource.applying(gathered.helm, is_upgrade ? &gathered.baseline : nullptr);
  gathered.baseline.values = nullptr;  // in Git, a value that is left out is meant to go
  if (gathered.rendering.repeated)
    gathered.rendering.repeated =
        resource.post_rendered({*gathered.rendering.repeated}, context.next.sources).objects;
  gathered.next = traced_to(resource, resource.post_rendered(std::move(gathered.next), context.next.sources));
  return {std::move(gathered), resource};
}

// Returns the name of the chart that Flux released last, or "". Flux goes by the HelmRelease's status. Where
// that is not available, Helm's last revision has the name, unless Flux has yet to take over a release that
// it did not install.
std::string last_chart_name(const GitOpsInputs& context, const HelmRelease& resource,
                            const std::optional<kube::Object>& before, const Context& upgrade,
                            std::set<std::string>& doubts) {
  if (auto name = before ? HelmRelease(*before).released_chart() : ""; !name.empty()) return name;
  if (upgrade.operation != Operation::upgrade) return "";
  if (!upgrade.baseline.history.is_known()) {
    doubts.insert(
        fmt::format("its chart may have had another name, and {}", operations::unreadable_releases));
    return "";
  }
  const auto is_from_flux = [&](const kube::Object& each) {
    return gitops::applier_under(Tool::flux_helm_release, each) == resource.applier();
  };
  const bool was_in_git = before && before->uid().empty();
  if (!was_in_git && std::ranges::none_of(upgrade.baseline.objects, is_from_flux)) return "";
  return scope_of(context, resource)
      .releases()
      .chart_name(resource.release(), upgrade.baseline.history.value().back().number);
}

std::vector<Part> gather_live_helm_release(const GitOpsInputs& context, const HelmRelease& resource,
                                           const std::optional<kube::Object>& before,
                                           std::set<std::string>& doubts) {
  gitops::Inputs inputs;
  const auto invocation = resource.invocation(context.next, inputs);
  doubts.merge(inputs.doubts);
  auto part = gather_live_release(context, resource, invocation);
  if (before && resource.reinstalls(HelmRelease(*before)))
    return {gather_removal(context, *before, {}), std::move(part)};
  if (resource.reinstalls_for_chart(last_chart_name(context, resource, before, part.context, doubts),
                                    invocation.chart.name()))
    return {gather_removal(context, resource, {}), std::move(part)};
  return {std::move(part)};
}

std::vector<Part> gather_offline_change(const GitOpsInputs& context, const kube::Object& next,
                                        const std::optional<kube::Object>& before,
                                        std::set<std::string>& doubts) {
  const bool is_flux = gitops::is_helm_release(next);
  bool upgrades = before && !(is_flux && HelmRelease(next).reinstalls(HelmRelease(*before)));
  auto rendering = render_gitops_object(context, next, context.next, upgrades);
  auto old = upgrades ? render_previous(context, before.value(), rendering) : RenderedChart();
  if (is_flux && HelmRelease(next).reinstalls_for_chart(old.chart_name, rendering.chart_name)) {
    upgrades = false;
    rendering = render_gitops_object(context, next, context.next, upgrades);
    old = {};
  }
  doubts.merge(rendering.inputs.doubts);
  std::vector<Part> parts;
  if (before && !upgrades) parts.push_back(gather_removal(context, *before, rendering));
  const auto& checkouts = rendering.inputs.checkouts;
  if (std::ranges::find_first_of(checkouts, old.inputs.checkouts) != checkouts.end())
    doubts.insert("both sides were rendered from the same files, so a change to those in Git does not show");
  parts.push_back({gather_offline(rendering.ns, {}, {std::move(rendering.release), std::move(old.release)},
                                  context.settings, applier_for(next)),
                   next, rendering.skip});
  parts.back().context.syncs_with_replace = Application(next).has_option("Replace=true");
  return parts;
}

Part gather_live_application(const GitOpsInputs& context, const Application& resource,
                             RenderedChart rendering, const std::optional<kube::Object>& before) {
  Context gathered{.cluster = context.next.cluster.value(),
                   .ns = rendering.ns,
                   .settings = context.settings,
                   .helm = {.create_namespace = resource.has_option("CreateNamespace=true")},
                   .rendering = {.definitions = rendering.release.objects},
                   .applier = applier_for(resource)};
  gathered.syncs_with_replace = resource.has_option("Replace=true");
  set_next(gathered, std::move(rendering.release), {});
  auto namespaces = namespaces_with_data(gathered.next.objects);
  namespaces.insert({rendering.ns, before ? Application(*before).destination_namespace() : ""});
  const auto tracked = before ? Application(*before).tracked() : std::set<kube::Key>();
  for (const auto& key : tracked) {
    if (milvus::holds_or_mounts_data(kube::Object::named(key.group + "/v1", key.kind, key.ns, key.name)))
      namespaces.insert(key.ns);
  }
  namespaces.erase("");
  // Outside Argo CD's own namespace, an application is tracked under a longer name.
  const gitops::Applier qualified{Tool::argo_cd, resource.ns() + "_" + resource.name()};
  for (const auto& ns : namespaces) {
    for (const auto& kind : {kube::kinds::stateful_set, kube::kinds::deployment, kube::kinds::claim}) {
      if (std::ranges::count(gathered.cluster.list(kind, ns), qualified, gitops::applier_of) > 0)
        gathered.applier = qualified;
    }
  }
  read_live_application(gathered, namespaces, tracked);
  return {std::move(gathered), resource, rendering.skip};
}

std::vector<Part> gather_parts(const GitOpsInputs& context, const std::optional<kube::Object>& next,
                               const std::optional<kube::Object>& previous, std::set<std::string>& doubts) {
  if (!next) {
    if (!deletion_cascades(previous.value())) return {};
    return {gather_removal(context, previous.value(), {})};
  }
  auto before = previous;
  if (const auto& cluster = context.next.cluster) {
    try {
      if (auto live = cluster->find(next->key())) before = std::move(live);
    } catch (const kube::Unknown& unknown) {
      if (!before)
        doubts.insert(
            fmt::format("it may have had another name or namespace for its release, and {}", unknown.what()));
    }
  }
  if (context.session == nullptr) return gather_offline_change(context, *next, before, doubts);
  if (gitops::is_helm_release(*next))
    return gather_live_helm_release(context, HelmRelease(*next), before, doubts);
  auto rendering = render_gitops_object(context, *next, context.next, false);
  doubts.merge(rendering.inputs.doubts);
  return {gather_live_application(context, Application(*next), std::move(rendering), before)};
}

// Says where the chart's values belong in a HelmRelease or an Application.
std::string values_location_in(const kube::Object& resource) {
  if (gitops::is_helm_release(resource)) return "under spec.values of " + resource.title();
  std::map<std::string, util::Json> charts;
  const util::Json& sources = resource.at("spec.sources");
  if (sources.empty()) charts["spec.source"] = resource.at("spec.source");
  for (std::size_t i = 0; sources.is_array() && i < sources.size(); ++i) {
    const bool is_only_values =
        sources[i].contains("ref") && !sources[i].contains("chart") && !sources[i].contains("path");
    if (!is_only_values) charts[fmt::format("spec.sources[{}]", i)] = sources[i];
  }
  if (charts.size() != 1)
    return "under helm.valuesObject in the chart's entry of spec.sources of " + resource.title();
  const auto& [path, source] = *charts.begin();
  if (source.contains("plugin"))
    return "in the chart's values file, in the Git source of " + resource.title();
  // Argo CD ignores helm.values once there is a helm.valuesObject.
  const bool has_text =
      util::at(source, "helm.valuesObject").is_null() && !util::text(source, "helm.values").empty();
  return fmt::format("under {}.helm.{} of {}{}", path, has_text ? "values" : "valuesObject", resource.title(),
                     util::at(source, "helm.parameters").empty()
                         ? ""
                         : ", and remove any of its helm.parameters that sets the same");
}

}  // namespace

std::vector<Part> gather_gitops_object(const GitOpsInputs& context, const std::optional<kube::Object>& next,
                                       const std::optional<kube::Object>& previous,
                                       std::set<std::string>& doubts) {
  auto parts = gather_parts(context, next, previous, doubts);
  for (Part& part : parts) part.context.values_location = values_location_in(next ? *next : previous.value());
  return parts;
}

}  // namespace checks
