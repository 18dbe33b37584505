#include "plugin/workflows/order_proposals.hpp"

#include <algorithm>

#include "checks/counterparts.hpp"
#include "gitops/application.hpp"
#include "gitops/helm_release.hpp"
#include "helm/render.hpp"
#include "milvus/operators.hpp"
#include "plugin/workflows/manifest_proposals.hpp"
#include "plugin/workflows/proposals.hpp"
#include "renderers/hook.hpp"
#include "renderers/protection.hpp"

namespace plugin {
namespace {

using gitops::Application;
using gitops::HelmRelease;
using gitops::Tool;

// An order's chart, rendered without a cluster.
struct Rendering {
  helm::Release release;
  std::string ns;
  gitops::Inputs inputs;
  std::vector<std::pair<gitops::ChartSource, std::string>> substitutes;
  std::vector<std::string> skip;
  std::string chart_name;
};

// So that a report points at the order's place in its file.
helm::Release traced_to(const kube::Object& order, helm::Release release) {
  for (auto* objects : {&release.objects, &release.hooks}) {
    for (kube::Object& each : *objects) {
      auto source = order.source();
      source.chart_template = each.source().chart_template;
      each = kube::Object(each.json(), source);
    }
  }
  return release;
}

helm::Release cook(const gitops::Recipe& recipe, bool is_upgrade, Rendering& rendering) {
  if (!recipe.chart.substitute.empty())
    rendering.substitutes.emplace_back(recipe.chart.source, recipe.chart.substitute);
  rendering.chart_name = recipe.chart.name();
  auto rendered = helm::render_offline(recipe.helm, recipe.release, recipe.chart.complete, is_upgrade);
  if (rendered.failure) throw util::Error("{}", rendered.failure->message());
  return std::move(rendered.release);
}

// Argo CD renders every sync as an install.
void render_application(const OrderContext& context, const Application& application,
                        const gitops::Surroundings& surroundings, Rendering& rendering) {
  rendering.ns =
      application.destination_namespace().empty() ? context.ns : application.destination_namespace();
  kube::Objects all;
  for (const auto& recipe : application.recipes(surroundings, rendering.ns, rendering.inputs)) {
    auto release = cook(recipe, false, rendering);
    auto objects = std::move(release.objects);
    std::ranges::move(release.hooks, std::back_inserter(objects));
    if (recipe.render_config) {
      auto options = context.render_options(*recipe.render_config);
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

Rendering render_order(const OrderContext& context, const kube::Object& order,
                       const gitops::Surroundings& surroundings, bool is_upgrade) {
  Rendering rendering;
  if (gitops::is_application(order)) {
    render_application(context, Application(order), surroundings, rendering);
  } else {
    const HelmRelease release(order);
    rendering.ns = release.target_namespace();
    rendering.release = release.post_rendered(
        cook(release.recipe(surroundings, rendering.inputs), is_upgrade, rendering), surroundings.sources);
  }
  rendering.release = traced_to(order, std::move(rendering.release));
  return rendering;
}

Rendering render_previous(const OrderContext& context, const kube::Object& order, const Rendering& next) {
  auto surroundings = context.previous;
  surroundings.substitutes.inherited = next.substitutes;
  try {
    auto rendering = render_order(context, order, surroundings, true);
    rendering.release.objects = kube::placed(rendering.release.objects, rendering.ns, kube::Snapshot::of({}));
    return rendering;
  } catch (const util::Error& error) {
    throw util::Error("as it was before, {}", error.what());
  }
}

gitops::Applier applier_for(const kube::Object& order) {
  return gitops::is_application(order) ? gitops::Applier{Tool::argo_cd, order.name()}
                                       : HelmRelease(order).applier();
}

Scope scope_of(const OrderContext& context, const HelmRelease& order) {
  return {
      .session = *context.session, .ns = order.target_namespace(), .records_ns = order.storage_namespace()};
}

// Flux uninstalls a release whose HelmRelease goes, unless that is suspended. Argo CD deletes the objects of
// an Application that has its finalizer, and honours Helm's keep policy in that.
bool takes_its_objects_along(const kube::Object& order) {
  return gitops::is_application(order) ? Application(order).cascades() : order.at("spec.suspend") != true;
}

Part propose_removal(const OrderContext& context, const kube::Object& order, const Rendering& next) {
  if (context.session != nullptr && gitops::is_helm_release(order)) {
    const HelmRelease release(order);
    const auto scope = scope_of(context, release);
    auto proposal = propose_from_release(scope, scope.helm({}), release.release(), context.settings);
    if (!proposal.history.is_known()) throw util::Error("{}", unreadable_releases);
    proposal.operation = checks::Operation::apply;
    proposal.applier = release.applier();
    return Part{std::move(proposal), order};
  }
  auto [release, ns, inputs, substitutes, skip, chart_name] = render_previous(context, order, next);
  auto proposal = propose_offline(ns, {}, {{}, std::move(release)}, context.settings, {Tool::helm});
  if (context.session != nullptr) {
    proposal.cluster = Scope{*context.session, ns}.snapshot();
    proposal.settings = context.settings;
  }
  return Part{std::move(proposal), order};
}

Part propose_live_release(const OrderContext& context, const HelmRelease& order,
                          const gitops::Recipe& recipe) {
  auto proposal = propose_upgrade(scope_of(context, order), recipe.helm, recipe.release,
                                  recipe.chart.complete, context.settings);
  const bool is_upgrade = proposal.operation == checks::Operation::upgrade;
  proposal.applier = order.applier();
  proposal.helm = order.applying(proposal.helm, is_upgrade ? &proposal.previous : nullptr);
  proposal.previous.values = nullptr;  // in Git, a value that is left out is meant to go
  if (proposal.rendered_again)
    proposal.rendered_again = order.post_rendered({*proposal.rendered_again}, context.next.sources).objects;
  proposal.next = traced_to(order, order.post_rendered(std::move(proposal.next), context.next.sources));
  return {std::move(proposal), order};
}

// The name of the chart that Flux released last, or "". Flux goes by the HelmRelease's status. Where that is
// not at hand, Helm's last revision tells, unless Flux has yet to take over a release that it did not make.
std::string last_chart_name(const OrderContext& context, const HelmRelease& order,
                            const std::optional<kube::Object>& before, const checks::Proposal& upgrade,
                            std::set<std::string>& doubts) {
  if (auto name = before ? HelmRelease(*before).released_chart() : ""; !name.empty()) return name;
  if (upgrade.operation != checks::Operation::upgrade) return "";
  if (!upgrade.history.is_known()) {
    doubts.insert(fmt::format("its chart may have had another name, and {}", unreadable_releases));
    return "";
  }
  const auto is_from_flux = [&](const kube::Object& each) {
    return gitops::applier_under(Tool::flux_helm_release, each) == order.applier();
  };
  const bool was_in_git = before && before->uid().empty();
  if (!was_in_git && std::ranges::none_of(upgrade.previous.objects, is_from_flux)) return "";
  return scope_of(context, order)
      .releases()
      .chart_name(order.release(), upgrade.history.value().back().number);
}

std::vector<Part> propose_live_helm_release(const OrderContext& context, const HelmRelease& order,
                                            const std::optional<kube::Object>& before,
                                            std::set<std::string>& doubts) {
  gitops::Inputs inputs;
  const auto recipe = order.recipe(context.next, inputs);
  doubts.merge(inputs.doubts);
  auto part = propose_live_release(context, order, recipe);
  if (before && order.reinstalls(HelmRelease(*before)))
    return {propose_removal(context, *before, {}), std::move(part)};
  if (order.reinstalls_for_chart(last_chart_name(context, order, before, part.proposal, doubts),
                                 recipe.chart.name()))
    return {propose_removal(context, order, {}), std::move(part)};
  return {std::move(part)};
}

std::vector<Part> propose_offline_change(const OrderContext& context, const kube::Object& next,
                                         const std::optional<kube::Object>& before,
                                         std::set<std::string>& doubts) {
  const bool is_flux = gitops::is_helm_release(next);
  bool upgrades = before && !(is_flux && HelmRelease(next).reinstalls(HelmRelease(*before)));
  auto rendering = render_order(context, next, context.next, upgrades);
  auto old = upgrades ? render_previous(context, before.value(), rendering) : Rendering();
  if (is_flux && HelmRelease(next).reinstalls_for_chart(old.chart_name, rendering.chart_name)) {
    upgrades = false;
    rendering = render_order(context, next, context.next, upgrades);
    old = {};
  }
  doubts.merge(rendering.inputs.doubts);
  std::vector<Part> parts;
  if (before && !upgrades) parts.push_back(propose_removal(context, *before, rendering));
  const auto& checkouts = rendering.inputs.checkouts;
  if (std::ranges::find_first_of(checkouts, old.inputs.checkouts) != checkouts.end())
    doubts.insert("both sides were rendered from the same files, so a change to those in Git does not show");
  parts.push_back({propose_offline(rendering.ns, {}, {std::move(rendering.release), std::move(old.release)},
                                   context.settings, applier_for(next)),
                   next, rendering.skip});
  parts.back().proposal.replaces_all = Application(next).has_option("Replace=true");
  return parts;
}

Part propose_live_application(const OrderContext& context, const Application& order, Rendering rendering,
                              const std::optional<kube::Object>& before) {
  checks::Proposal proposal{.cluster = context.next.cluster.value(),
                            .ns = rendering.ns,
                            .settings = context.settings,
                            .helm = {.create_namespace = order.has_option("CreateNamespace=true")},
                            .applier = applier_for(order),
                            .definitions = rendering.release.objects};
  proposal.replaces_all = order.has_option("Replace=true");
  set_next(proposal, std::move(rendering.release), {});
  auto namespaces = checks::namespaces_with_data(proposal.next.objects);
  namespaces.insert({rendering.ns, before ? Application(*before).destination_namespace() : ""});
  const auto tracked = before ? Application(*before).tracked() : std::set<kube::Key>();
  for (const auto& key : tracked) {
    if (milvus::holds_or_mounts_data(kube::Object::named(key.group + "/v1", key.kind, key.ns, key.name)))
      namespaces.insert(key.ns);
  }
  namespaces.erase("");
  // Outside Argo CD's own namespace, an application is tracked under a longer name.
  const gitops::Applier qualified{Tool::argo_cd, order.ns() + "_" + order.name()};
  for (const auto& ns : namespaces) {
    for (const auto& kind : {kube::kinds::stateful_set, kube::kinds::deployment, kube::kinds::claim}) {
      if (std::ranges::count(proposal.cluster.list(kind, ns), qualified, gitops::applier_of) > 0)
        proposal.applier = qualified;
    }
  }
  checks::read_live_application(proposal, namespaces, tracked);
  return {std::move(proposal), order, rendering.skip};
}

}  // namespace

std::vector<Part> propose_order(const OrderContext& context, const std::optional<kube::Object>& next,
                                const std::optional<kube::Object>& previous, std::set<std::string>& doubts) {
  if (!next) {
    if (!takes_its_objects_along(previous.value())) return {};
    return {propose_removal(context, previous.value(), {})};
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
  if (context.session == nullptr) return propose_offline_change(context, *next, before, doubts);
  if (gitops::is_helm_release(*next))
    return propose_live_helm_release(context, HelmRelease(*next), before, doubts);
  auto rendering = render_order(context, *next, context.next, false);
  doubts.merge(rendering.inputs.doubts);
  return {propose_live_application(context, Application(*next), std::move(rendering), before)};
}

}  // namespace plugin
