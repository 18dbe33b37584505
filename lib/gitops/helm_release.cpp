#include "lib/gitops/helm_release.hpp"

#include <algorithm>

#include "lib/gitops/flux_values.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/relayed_text.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/writer.hpp"

// Reproduces what Flux's helm-controller does with a HelmRelease. It follows the source reference to a chart,
// builds the Helm invocation, runs the Kustomize post-renderers through kubectl, and derives the options with
// which the release is applied.
namespace gitops {
namespace {

namespace fs = std::filesystem;
using util::Json;

using Kind = ChartSource::Kind;

std::string either(const std::string& first, const std::string& second) {
  return first.empty() ? second : first;
}

kube::Key key_in(const Json& reference, const std::string& ns) {
  return {"source.toolkit.fluxcd.io", util::text(reference, "kind"),
          either(util::text(reference, "namespace"), ns), util::text(reference, "name")};
}

std::string why_absent(const kube::Key& key, const RenderContext& render_context) {
  return fmt::format("{} {}/{} is not among the manifests{}", key.kind, key.ns, key.name,
                     render_context.cluster ? ", nor in the cluster" : "");
}

ChartSource in_registry(const kube::Object& repository) {
  const auto url = repository.text("spec.url");
  ChartSource source{
      Kind::registry, url, url.substr(url.rfind('/') + 1),
      either(repository.text("spec.ref.semver"), util::replaced(repository.text("spec.ref.tag"), "_", "+")),
      repository.at("spec.insecure") == true};
  if (const auto digest = repository.text("spec.ref.digest"); !digest.empty()) {
    source.url += "@" + digest;
    source.version.clear();
  }
  return source;
}

// `spec` is that of a HelmChart, or of a HelmRelease's template for one.
ChartSource source_of(const Json& spec, const std::string& ns, const RenderContext& render_context) {
  const auto key = key_in(util::at(spec, "sourceRef"), ns);
  ChartSource source{.url = why_absent(key, render_context),
                     .chart = util::text(spec, "chart"),
                     .is_path = key.kind != "HelmRepository"};
  if (!source.is_path) source.version = util::text(spec, "version");
  const auto from = render_context.find(key);
  if (!from) {
    if (key.kind == "GitRepository" && !render_context.substitutes.checkouts.empty()) source.kind = Kind::git;
    return source;
  }
  source.url = from->text("spec.url");
  if (key.kind == "HelmRepository") {
    source.kind = source.url.starts_with("oci://") ? Kind::registry : Kind::repository;
    if (source.kind == Kind::registry) source.url += (source.url.ends_with('/') ? "" : "/") + source.chart;
    source.plain_http = from->at("spec.insecure") == true;
  } else if (key.kind == "GitRepository" && from->text("spec.ref.semver").empty()) {
    source.kind = Kind::git;
    source.version = "master";
    for (const char* field : {"branch", "tag", "name", "commit"})  // the last one wins
      source.version = either(util::text(from->at("spec.ref"), field), source.version);
  } else {
    source.url = from->title() + " is of a kind that only Flux can fetch";
  }
  return source;
}

// Returns a copy of the chart whose values.yaml is merged from the valuesFiles in `spec`.
ChartFiles with_default_values(ChartFiles chart, const Json& spec, Sources& sources) {
  Json values = Json::object();
  for (const Json& path : util::at(spec, "valuesFiles")) {
    const auto file = chart.file(util::text(path));
    if (fs::exists(file) || util::at(spec, "ignoreMissingValuesFiles") != true)
      merge_values(values, util::read_file(file), util::text(path));
  }
  chart.complete = sources.copy_of(chart.complete);
  util::write_file(chart.complete / "values.yaml", yaml::to_yaml(values));
  return chart;
}

ChartFiles chart_of(const HelmRelease& helm_release, const RenderContext& render_context, Inputs& inputs) {
  Json spec = helm_release.at("spec.chart.spec");
  ChartSource source{.url = "it names no chart"};
  if (!spec.is_null()) source = source_of(spec, helm_release.ns(), render_context);
  if (const Json& reference = helm_release.at("spec.chartRef"); !reference.is_null()) {
    const auto key = key_in(reference, helm_release.ns());
    const auto named = render_context.find(key);
    source.url =
        named ? named->title() + " is of a kind that only Flux can fetch" : why_absent(key, render_context);
    if (named && key.kind == "OCIRepository") source = in_registry(*named);
    if (named && key.kind == "HelmChart")
      source = source_of(spec = named->at("spec"), key.ns, render_context);
  }
  auto chart =
      render_context.sources.chart(source, helm_release.name(), render_context.substitutes, inputs.doubts);
  if (source.is_path) inputs.checkouts.push_back(chart.folder);
  return util::at(spec, "valuesFiles").empty()
             ? chart
             : with_default_values(std::move(chart), spec, render_context.sources);
}

kube::Objects kustomized(const kube::Objects& objects, const Json& settings, Sources& sources) {
  std::string manifests;
  for (const auto& each : objects) manifests += "---\n" + yaml::to_yaml(each.json());
  Json kustomization = {{"resources", Json::array({"manifests.yaml"})}};
  if (settings.contains("images")) kustomization["images"] = settings["images"];
  for (const Json& patch : util::at(settings, "patches")) {
    kustomization["patches"].push_back({{"patch", util::text(patch, "patch")}});
    if (patch.contains("target")) kustomization["patches"].back()["target"] = patch["target"];
  }
  const auto folder = sources.new_folder();
  util::write_file(folder / "manifests.yaml", manifests);
  util::write_file(folder / "kustomization.yaml", yaml::to_yaml(kustomization));
  const auto result = util::run({{"kubectl", "kustomize", folder}});
  if (result.exit_code != 0)
    throw util::Error("its post-renderer fails: {}", util::relayed_text(util::trimmed(result.errors)));
  auto patched = kube::objects_in(yaml::Stream(result.output, "the post-renderer's output"));
  for (kube::Object& each : patched) {
    if (const auto old = std::ranges::find(objects, each.key(), &kube::Object::key); old != objects.end())
      each = kube::Object(each.json(), old->source());
  }
  return patched;
}

}  // namespace

std::string HelmRelease::release() const {
  const auto target = text("spec.targetNamespace");
  const auto whole = either(text("spec.releaseName"), target.empty() ? name() : target + "-" + name());
  return whole.size() <= 53 ? whole : whole.substr(0, 40) + "-" + util::sha256(whole).substr(0, 12);
}

std::string HelmRelease::target_namespace() const {
  return either(text("spec.targetNamespace"), ns());
}

std::string HelmRelease::storage_namespace() const {
  return either(text("spec.storageNamespace"), ns());
}

bool HelmRelease::reinstalls(const HelmRelease& before) const {
  return release() != before.release() || target_namespace() != before.target_namespace() ||
         storage_namespace() != before.storage_namespace();
}

bool HelmRelease::reinstalls_for_chart(const std::string& last, const std::string& next) const {
  return !last.empty() && last != next && text("spec.upgrade.chartNameChangeStrategy") != "InPlaceUpdate";
}

std::string HelmRelease::released_chart() const {
  const Json& history = at("status.history");
  const auto latest = std::max_element(history.begin(), history.end(), [](const Json& a, const Json& b) {
    return util::integer(util::at(a, "version")) < util::integer(util::at(b, "version"));
  });
  return latest == history.end() ? "" : util::text(*latest, "chartName");
}

HelmInvocation HelmRelease::invocation(const RenderContext& render_context, Inputs& inputs) const {
  const auto values = values_of(*this, render_context, inputs);
  auto flags = render_context.flags;
  if (at("spec.upgrade.disableSchemaValidation") == true) flags = flags.with({{"skip-schema-validation"}});
  if (at("spec.upgrade.disableHooks") == true) flags = flags.with({{"no-hooks"}});
  if (at("spec.upgrade.preserveValues") != true) {
    flags = flags.with({{"reset-values"}});
  } else if (render_context.cluster) {
    flags = flags.with({{"reuse-values"}});
  } else {
    throw util::Error("preserveValues takes values from the stored release, which needs a cluster");
  }
  return {release(), chart_of(*this, render_context, inputs),
          helm::Runner(render_context.helm, target_namespace(), flags).with_values(yaml::to_yaml(values))};
}

helm::Options HelmRelease::applying(helm::Options options, const helm::Release* stored) const {
  const Json& action = at(stored == nullptr ? "spec.install" : "spec.upgrade");
  const Json& asked = util::at(action, "serverSideApply");
  options.server_side =
      asked == "enabled" || (stored == nullptr ? asked != false : asked != "disabled" && stored->server_side);
  options.is_helm4 = options.server_side || (stored != nullptr && stored->by_helm4);
  options.field_manager = "helm-controller";
  options.force_conflicts = options.server_side;
  options.force_replace = util::at(action, "force") == true && !options.server_side;
  options.take_ownership = util::at(action, "disableTakeOwnership") != true;
  options.create_namespace = util::at(action, "createNamespace") == true;
  options.cleanup_on_fail = util::at(action, "cleanupOnFail") == true;
  options.waits = util::at(action, "disableWait") != true;
  return options;
}

helm::Release HelmRelease::post_rendered(helm::Release release, Sources& sources) const {
  for (const Json& each : at("spec.postRenderers")) {
    if (!release.objects.empty())
      release.objects = kustomized(release.objects, util::at(each, "kustomize"), sources);
  }
  const std::string group = helm_release_group;
  Json metadata = {{"labels", {{group + "/name", name()}, {group + "/namespace", ns()}}}};
  for (const char* field : {"labels", "annotations"}) {
    for (const auto& each : util::member(at("spec.commonMetadata"), field).items())
      metadata[field].emplace(each.key(), each.value());
  }
  for (kube::Object& object : release.objects) object = object.with({{"metadata", metadata}});
  return release;
}

}  // namespace gitops
