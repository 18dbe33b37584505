#include "lib/gitops/application.hpp"

#include <algorithm>

#include "lib/gitops/flux_values.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/writer.hpp"

// Turns each source of an Argo CD Application into the Helm invocation that the repo server would run, with
// its chart, values files, parameters and ARGOCD_APP_* variables. A source may use Helm directly, or this
// project's config management plugin.
namespace gitops {
namespace {

namespace fs = std::filesystem;
using util::Json;

using Kind = ChartSource::Kind;

// The config management plugin in examples/argocd, and the config file that it looks for.
constexpr const char* our_plugin = "helm-milvus";
constexpr const char* our_config = "helm-milvus.yaml";

ChartSource chart_source_of(const Json& source) {
  const auto url = util::text(source, "repoURL");
  const auto chart = util::text(source, "chart");
  const auto revision = util::text(source, "targetRevision");
  if (url.starts_with("oci://") && chart.empty())
    return {Kind::registry, url, url.substr(url.rfind('/') + 1), revision};
  if (chart.empty())
    return {.kind = Kind::git,
            .url = url,
            .chart = util::text(source, "path"),
            .version = revision,
            .is_path = true};
  if (url.starts_with("http://") || url.starts_with("https://"))
    return {Kind::repository, url, chart, revision};
  return {Kind::registry, fmt::format("{}{}/{}", url.starts_with("oci://") ? "" : "oci://", url, chart),
          chart, revision};
}

// Escapes a value for --set. A list in braces stays as it is.
std::string with_commas_escaped(const std::string& value) {
  if (value.starts_with('{') && value.ends_with('}')) return value;
  return util::replaced(util::replaced(value, "\\,", ","), ",", "\\,");
}

// Builds the Helm invocation for one source of an Application.
class SourceReader {
 public:
  SourceReader(const Application& application, const RenderContext& render_context, std::string ns,
               Json source, bool is_only_chart, Inputs& inputs)
      : m_application(application),
        m_render_context(render_context),
        m_namespace(std::move(ns)),
        m_source(std::move(source)),
        m_inputs(inputs) {
    auto substitutes = render_context.substitutes;
    substitutes.has_one_gitops_object = substitutes.has_one_gitops_object && is_only_chart;
    m_chart = render_context.sources.chart(
        chart_source_of(m_source), is_only_chart ? application.name() : "=", substitutes, inputs.doubts);
    if (m_chart.source.is_path) inputs.checkouts.push_back(m_chart.folder);
    // Argo CD Image Updater writes these files, which override the source's settings.
    for (const auto& name :
         {std::string(".argocd-source.yaml"), ".argocd-source-" + application.name() + ".yaml"}) {
      Json overrides = Json::object();
      if (fs::exists(m_chart.folder / name))
        merge_values(overrides, util::read_file(m_chart.folder / name), name);
      m_source.merge_patch(overrides);
    }
  }

  HelmInvocation invocation() const {
    return util::at(m_source, "plugin").is_null() ? by_helm() : by_our_plugin();
  }

 private:
  // Returns the text with Argo CD's ARGOCD_APP_* environment variables filled in.
  std::string expanded(const Json& value) const {
    auto text = util::replaced(util::text(value), "$$", "\x01");
    for (const auto& [name, content] : {std::pair("NAMESPACE", m_namespace),
                                        {"NAME", m_application.name()},
                                        {"PROJECT_NAME", m_application.text("spec.project")},
                                        {"SOURCE_PATH", util::text(m_source, "path")},
                                        {"SOURCE_REPO_URL", util::text(m_source, "repoURL")},
                                        {"SOURCE_TARGET_REVISION", util::text(m_source, "targetRevision")}}) {
      text = util::replaced(text, fmt::format("${{ARGOCD_APP_{}}}", name), content);
      text = util::replaced(text, fmt::format("$ARGOCD_APP_{}", name), content);
    }
    if (util::contains(text, "$"))
      m_inputs.doubts.insert("it names an environment variable that only Argo CD can fill in");
    return util::replaced(text, "\x01", "$");
  }

  // Resolves a path in the chart's folder, from its repository's root, or in another source ($NAME/PATH).
  fs::path file_at(const Json& given) const {
    const auto path = util::text(given);
    const auto first = path.substr(0, path.find('/'));
    for (const Json& other : m_application.at("spec.sources")) {
      if (!other.contains("ref") || first != "$" + util::text(other, "ref")) continue;
      const auto root = m_render_context.sources.checkout(
          util::text(other, "repoURL"), util::text(other, "targetRevision"), m_render_context.substitutes);
      m_inputs.checkouts.push_back(root);
      return ChartFiles{root}.file(expanded(path.substr(first.size())));
    }
    return m_chart.file(fs::path(m_chart.source.is_path ? m_chart.source.chart : "") / expanded(given));
  }

  helm::Runner with_values_file(const helm::Runner& helm, const Json& given, bool may_be_missing) const {
    const auto path = util::text(given);
    if (path.starts_with("https://") || path.starts_with("http://"))
      return helm.with_flags(helm.flags().with({{"values", path}}));
    if (path.find_first_of("*?[") != std::string::npos || util::contains(path, "://"))
      throw util::Error("the values file {} has a pattern or a scheme, which preflight does not follow",
                        path);
    const auto file = file_at(given);
    if (fs::exists(file)) return helm.with_values(util::read_file(file));
    if (!may_be_missing) throw util::Error("the values file {} does not exist", path);
    return helm;
  }

  helm::Flags helm_flags(const Json& settings) const {
    auto flags = m_render_context.flags;
    if (settings.contains("kubeVersion"))
      flags = flags.with({{"kube-version", util::text(settings, "kubeVersion")}});
    if (!util::at(settings, "apiVersions").empty()) flags = flags.without({"api-versions"});
    for (const Json& each : util::at(settings, "apiVersions"))
      flags.all.push_back({"api-versions", util::text(each)});
    if (util::at(settings, "skipCrds") != true) flags.all.push_back({"include-crds"});
    if (util::at(settings, "skipSchemaValidation") == true) flags.all.push_back({"skip-schema-validation"});
    for (const Json& each : util::at(settings, "parameters")) {
      flags.all.push_back(
          {util::at(each, "forceString") == true ? "set-string" : "set",
           util::text(each, "name") + "=" + with_commas_escaped(expanded(util::at(each, "value")))});
    }
    for (const Json& each : util::at(settings, "fileParameters"))
      flags.all.push_back({"set-file", util::text(each, "name") + "=" +
                                           with_commas_escaped(file_at(util::at(each, "path")))});
    return flags;
  }

  HelmInvocation by_helm() const {
    const Json& settings = util::at(m_source, "helm");
    const auto or_else = [&](const char* field, const std::string& otherwise) {
      return util::text(settings, field).empty() ? otherwise : util::text(settings, field);
    };
    helm::Runner helm(m_render_context.helm, or_else("namespace", m_namespace), helm_flags(settings));
    for (const Json& each : util::at(settings, "valueFiles"))
      helm = with_values_file(helm, each, util::at(settings, "ignoreMissingValueFiles") == true);
    const Json& values = util::at(settings, "valuesObject");
    helm = helm.with_values(values.is_null() ? util::text(settings, "values") : yaml::to_yaml(values));
    return {or_else("releaseName", m_application.name()), m_chart, helm};
  }

  HelmInvocation by_our_plugin() const {
    if (const auto name = util::text(m_source, "plugin.name"); name != our_plugin)
      throw util::Error("it is rendered by {}, and only the plugin {} is known",
                        name.empty() ? "a plugin that it does not name" : "the plugin " + name, our_plugin);
    std::map<std::string, std::string> variables;
    for (const Json& each : util::at(m_source, "plugin.env"))
      variables[util::text(each, "name")] = util::text(each, "value");
    helm::Runner helm(m_render_context.helm, m_namespace, helm_flags(nullptr));
    for (const auto& path : util::split(variables["VALUES"], ',')) helm = with_values_file(helm, path, false);
    const auto config = file_at(variables["CONFIG"].empty() ? our_config : variables["CONFIG"]);
    return {variables["RELEASE"].empty() ? m_application.name() : expanded(variables["RELEASE"]), m_chart,
            helm, fs::exists(config) || !variables["CONFIG"].empty() ? config.string() : ""};
  }

  const Application& m_application;
  const RenderContext& m_render_context;
  std::string m_namespace;
  Json m_source;
  Inputs& m_inputs;
  ChartFiles m_chart;
};

}  // namespace

std::set<kube::Key> Application::tracked() const {
  std::set<kube::Key> keys;
  for (const Json& each : at("status.resources"))
    keys.insert({util::text(each, "group"), util::text(each, "kind"), util::text(each, "namespace"),
                 util::text(each, "name")});
  return keys;
}

bool Application::cascades() const {
  const Json& finalizers = at("metadata.finalizers");
  return !has_option("Delete=false") &&
         std::any_of(finalizers.begin(), finalizers.end(), [](const Json& each) {
           return util::text(each).starts_with("resources-finalizer.argocd.argoproj.io");
         });
}

std::vector<HelmInvocation> Application::invocations(const RenderContext& render_context,
                                                     const std::string& ns, Inputs& inputs) const {
  std::vector<Json> sources;
  for (const Json& each :
       at("spec.sources").empty() ? Json::array({at("spec.source")}) : at("spec.sources")) {
    if (each.is_object() && (!each.contains("ref") || each.contains("path") || each.contains("chart")))
      sources.push_back(each);
  }
  if (sources.empty()) throw util::Error("it names no source");
  std::vector<HelmInvocation> all;
  all.reserve(sources.size());
  for (const Json& each : sources)
    all.push_back(SourceReader(*this, render_context, ns, each, sources.size() == 1, inputs).invocation());
  return all;
}

}  // namespace gitops
