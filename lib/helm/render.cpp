#include "lib/helm/render.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>

#include "lib/helm/failure.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/files.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/reader.hpp"

// Renders a chart with `helm upgrade --dry-run=server` or `helm template`, and turns the output into a
// Release. It retries failed requests to the cluster, and works around dry runs that fail on a chart's own
// CRDs or on objects that the release does not own. Chart versions and defaults come from `helm show`.
namespace helm {
namespace {

using Cause = Failure::Cause;

void refuse_flags_of_later_helm(const Runner& helm, const Flags& flags) {
  const auto version = helm.version();
  for (const auto& word : flags.words()) {
    if (const auto first = first_version_with(word); version && version->is_before(first))
      throw util::Error("this needs Helm {} or later, for {}, and yours is {}", first.str(), word,
                        version->str());
  }
}

// A wrong command line or a missing file says nothing about the upgrade, so it is an Error, not a finding.
Rendered failed(const Failure& failure, const Runner& helm, const Flags& flags) {
  if (failure.cause() != Cause::usage) return {failure};
  refuse_flags_of_later_helm(helm, flags);
  if (!failure.unknown_flag().empty()) throw UnknownFlag(failure.unknown_flag(), failure.message());
  throw util::Error("{}", failure.message());
}

util::ProcessResult show(const char* part, const Runner& helm, const std::string& chart,
                         const std::string& version) {
  auto flags = source_flags(helm.flags());
  if (!version.empty()) flags = flags.with({{"version", version}});
  return helm.capture(std::string("show ") + part, flags, {chart});
}

// Returns the values.yaml of the chart that the user's flags select, or null if Helm finds none.
util::Json default_values(const Runner& helm, const std::string& chart) {
  const auto result = show("values", helm, chart, helm.flags().value("version"));
  try {
    return result.exit_code == 0 ? yaml::parse(result.output) : util::Json();
  } catch (const yaml::ParseError&) {
    return result.output;
  }
}

// A chart's error may quote its default values. A failed rendering does not return those, so they are fetched
// here in order to be hidden.
Rendered failed_to_render(const Failure& failure, const Runner& helm, const Flags& flags,
                          const std::string& chart) {
  if (failure.cause() == Cause::chart) util::remember_defaults(default_values(helm, chart));
  return failed(failure, helm, flags);
}

std::optional<Failure> failure_of(const util::ProcessResult& result) {
  return result.exit_code == 0 ? std::nullopt : std::optional(Failure(result));
}

bool may_pass_next_time(kube::Client& client, const Failure& failure) {
  // When a discovery request fails, Helm reports the kinds that it missed as unknown.
  const auto& unknown = failure.unknown_kind();
  return failure.cause() == Cause::transient ||
         (unknown && client.find_resource(unknown->api_version(), unknown->kind()));
}

// The user's --output stays, so that Helm still validates its value. Ours comes later and wins.
Flags dry_run_flags(const Flags& given) {
  return given.without({"dry-run", "hide-secret", "install"})
      .with({{"install"}, {"dry-run", "server"}, {"output", "json"}});
}

// Pulling from a registry prints a few lines first.
std::string_view last_line_of(const std::string& output) {
  const auto text = util::trimmed(output);
  return text.substr(text.rfind('\n') + 1);
}

std::string digest_of_chart(const util::Json& release) {
  std::string content = util::text(release, "chart.metadata") + util::text(release, "chart.values");
  for (const char* part : {"chart.templates", "chart.files"}) {
    for (const util::Json& file : util::at(release, part)) content += util::text(file, "data");
  }
  return util::short_hash(content);
}

std::string text_of_chart(const util::Json& release) {
  std::string text = util::from_base64(util::text(release, "chart.schema")).value_or("");
  for (const char* part : {"chart.templates", "chart.files"}) {
    for (const util::Json& file : util::at(release, part))
      text += util::from_base64(util::text(file, "data")).value_or("") + '\n';
  }
  return text;
}

kube::Objects crds_in_chart(const util::Json& release) {
  kube::Objects definitions;
  for (const util::Json& file : util::at(release, "chart.files")) {
    const auto name = util::text(file, "name");
    if (!name.starts_with("crds/") ||
        !(name.ends_with(".yaml") || name.ends_with(".yml") || name.ends_with(".json")))
      continue;
    std::ranges::move(
        kube::objects_in(yaml::Stream(util::from_base64(util::text(file, "data")).value_or(""), name)),
        std::back_inserter(definitions));
  }
  return definitions;
}

Rendered run_template(const Runner& helm, const std::string& release, const std::string& chart,
                      const std::vector<Flag>& more) {
  const auto flags =
      helm.flags().without({"dry-run", "output", "hide-secret", "install", "reuse-values", "reset-values",
                            "reset-then-reuse-values", "cleanup-on-fail", "history-max", "server-side"});
  const auto result = helm.capture("template", flags.with(more), {release, chart});
  if (result.exit_code != 0) return failed_to_render(Failure(result), helm, flags.with(more), chart);
  // Fetching prints a few lines first. Otherwise all is kept, since a post-renderer may leave out that "---".
  const bool fetches = !std::filesystem::exists(chart) || flags.is_on("dependency-update");
  const auto start = !fetches ? 0 : std::min(result.output.find("---\n"), result.output.size());
  Rendered rendered{.release = Release::of_manifests(
                        kube::objects_in(yaml::Stream(result.output.substr(start), "the rendered chart")))};
  rendered.release.record_bytes = record_size(result.output);  // without the chart's own files
  return rendered;
}

// A dry run cannot install the CRDs in crds/, so it fails on their kinds where the real install would not.
Rendered render_with_own_crds(const Runner& helm, const std::string& release, const std::string& chart) {
  auto rendered = run_template(helm, release, chart, {});
  const auto& objects = rendered.release.objects;
  for (const auto& object : run_template(helm, release, chart, {{"include-crds"}}).release.objects) {
    if (std::ranges::count(objects, object.key(), &kube::Object::key) == 0)
      rendered.definitions.push_back(object);
  }
  rendered.release.by_helm4 = !helm.is_helm3();
  rendered.release.server_side = rendered.release.by_helm4 && helm.flags().value("server-side") != "false";
  return rendered;
}

// Whether a document is a List or lacks an apiVersion. Helm validates those itself, whatever the server does.
bool needs_helms_validation(const util::Json& release) {
  const yaml::Stream stream(util::text(release, "manifest"), "the rendered chart");
  return std::ranges::any_of(stream.documents(), [](const yaml::Document& each) {
    return !each.is_empty && (yaml::top_level_scalar(each.body, "kind").value_or("List").ends_with("List") ||
                              yaml::top_level_scalar(each.body, "apiVersion").value_or("").empty());
  });
}

ChartInfo info_in(const std::string& output) {
  const auto metadata = yaml::parse(output);
  return {util::text(metadata, "version"), util::text(metadata, "appVersion")};
}

// To Helm, an Argo CD hook is an ordinary object.
void take_argo_hooks_for_objects(Release& release) {
  kube::Objects hooks;
  for (const auto& each : release.hooks) {
    (each.annotation(hook_annotation).empty() ? release.objects : hooks)
        .push_back(each.with({{"metadata", {{"annotations", {{argo_hook, nullptr}}}}}}));
  }
  release.hooks = std::move(hooks);
}

}  // namespace

Flags source_flags(const Flags& flags) {
  return flags.only({"repo", "username", "password", "pass-credentials", "ca-file", "cert-file", "key-file",
                     "insecure-skip-tls-verify", "plain-http", "devel", "verify", "keyring",
                     "registry-config", "repository-cache", "repository-config"});
}

FetchedChart fetch_chart(const Runner& helm, const std::string& chart) {
  const bool is_local = std::filesystem::exists(chart);
  if (!is_local && (chart.starts_with('.') || chart.starts_with('/')))
    throw util::Error("there is no chart at {}", util::shell_word(chart));
  if (is_local && helm.flags().is_on("verify")) selected_chart(helm, chart);
  if (is_local && !std::filesystem::is_directory(chart))
    return {.files = ChartFiles::unpack(util::read_file(chart))};

  const util::TemporaryFolder folder;
  const auto flags = is_local ? helm.flags().only({"dependency-update", "registry-config", "repository-cache",
                                                   "repository-config"})
                              : source_flags(helm.flags()).with(helm.flags().only({"version"}).all);
  const auto result = helm.capture(is_local ? "package" : "pull",
                                   flags.with({{"destination", folder.path().string()}}), {chart});
  if (result.exit_code != 0 && !is_local) throw util::Error("{}", Failure(result).message());
  if (result.exit_code != 0) return {failed(Failure(result), helm, flags).failure};
  for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
    if (file.path().extension() != ".prov")
      return {.files = ChartFiles::unpack(util::read_file(file.path()))};
  }
  throw util::Error("Helm wrote no archive of the chart");
}

GivenValues given_values(const Runner& helm) {
  const auto flags =
      helm.flags().only({"values", "set", "set-file", "set-json", "set-literal", "set-string"});
  if (flags.all.empty()) return {};
  const util::TemporaryFolder chart;
  std::filesystem::create_directory(chart.path() / "templates");
  util::write_file(chart.path() / "Chart.yaml", "{apiVersion: v2, name: values, version: 1.0.0}");
  util::write_file(chart.path() / "templates/values.yaml", "values: {{ toJson .Values | b64enc | quote }}");
  const auto result = helm.capture("template", flags, {"values", chart.path().string()});
  if (result.exit_code != 0) return {failed(Failure(result), helm, flags).failure};
  const auto text =
      util::from_base64(util::text(yaml::parse(std::string(last_line_of(result.output))), "values"));
  auto values = util::Json::parse(text.value_or(""), nullptr, false);
  if (!values.is_object()) throw util::Error("helm template did not print the values");
  util::remember_values(values);
  return {.values = std::move(values)};
}

Rendered render_revision(const Runner& helm, const std::string& release, const ChartFiles& chart,
                         const util::Json& values, int revision, const kube::Objects& cluster) {
  auto defaults = chart.defaults();
  util::remember_defaults(defaults);
  const util::TemporaryFolder copy;
  chart.for_revision(revision, cluster).write_to(copy.path());
  const auto local =
      helm.with_flags(helm.flags().without({"repo", "version", "verify", "dependency-update"}));
  auto rendered = render_offline(local, release, copy.path().string(), revision > 1);
  if (rendered.failure) return rendered;
  take_argo_hooks_for_objects(rendered.release);
  rendered.release.values = values;
  rendered.release.chart_values = std::move(defaults);
  rendered.release.chart_version = util::text(chart.metadata(), "version");
  rendered.release.app_version = util::text(chart.metadata(), "appVersion");
  rendered.release.chart_text = chart.own_text();
  return rendered;
}

Validation least_validation(kube::Client& client) {
  return client.minor_version() >= 27 ? Validation::where_it_matters : Validation::always;
}

Rendered render_upgrade(const Runner& helm, const std::string& release, const std::string& chart,
                        bool is_install, Validation validation) {
  auto flags = dry_run_flags(helm.flags());
  if (validation == Validation::where_it_matters) flags = flags.with({{"disable-openapi-validation"}});
  auto result = helm.capture("upgrade", flags, {release, chart});
  auto failure = failure_of(result);
  const bool installs_crds = is_install && !helm.flags().is_on("skip-crds");
  // Helm stops at the first object that is not the release's; we want to see them all, and the rest.
  if (failure && failure->cause() == Cause::not_owned) {
    result = helm.capture("upgrade", flags.with({{"take-ownership"}}), {release, chart});
    if (auto again = failure_of(result); !again || again->cause() == Cause::transient)
      failure = std::move(again);
  }
  if (installs_crds && failure && failure->cause() == Cause::unknown_kind) {
    if (auto rendered = render_with_own_crds(helm, release, chart); !rendered.failure) return rendered;
  }
  if (failure) return failed_to_render(*failure, helm, flags, chart);

  const auto text = last_line_of(result.output);
  const auto json = util::Json::parse(text, nullptr, false);
  if (!json.is_object()) throw util::Error("helm upgrade --dry-run=server -o json printed no release");
  if (validation == Validation::where_it_matters && needs_helms_validation(json))
    return render_upgrade(helm, release, chart, is_install, Validation::always);
  Rendered rendered{.release = Release::parse(json, "the rendered chart"),
                    .chart_digest = digest_of_chart(json)};
  rendered.release.record_bytes = record_size(text);
  rendered.release.chart_text = text_of_chart(json);
  if (installs_crds) rendered.definitions = crds_in_chart(json);
  return rendered;
}

Rendered render_offline(const Runner& helm, const std::string& release, const std::string& chart,
                        bool is_upgrade) {
  return run_template(helm, release, chart,
                      is_upgrade ? std::vector<Flag>{{"is-upgrade"}} : std::vector<Flag>());
}

Rendered render_with_retries(kube::Client& client, Rendered first, const std::function<Rendered()>& render) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + client.retry_period();
  for (auto pause = 250ms; first.failure && may_pass_next_time(client, *first.failure);
       pause = std::min(2 * pause, 2000ms)) {
    if (std::chrono::steady_clock::now() + pause >= deadline)
      throw util::Error("Helm's dry run keeps failing on a request to the cluster: {}",
                        first.failure->message());
    std::this_thread::sleep_for(pause);
    first = render();
  }
  return first;
}

void dry_run_rollback(kube::Client& client, const Runner& helm, const std::string& release,
                      std::int64_t revision) {
  // --dry-run goes first, so that it cannot be read as the value of one of the user's flags.
  const auto flags = Flags{{{"dry-run"}}}.with(helm.flags().without({"dry-run"}).all);
  const auto rehearse = [&] {
    const auto result = helm.capture("rollback", flags, {release, std::to_string(revision)});
    return result.exit_code == 0 ? Rendered() : failed(Failure(result), helm, flags);
  };
  if (const auto failure = render_with_retries(client, rehearse(), rehearse).failure)
    throw util::Error("{}", failure->message());
}

Flags with_checked_version(const Runner& helm, const std::string& release, const std::string& chart,
                           const std::string& version, const std::string& digest) {
  if (names_one_chart(chart) || version.empty() || helm.flags().value("version") == version)
    return helm.flags();
  const auto with_version = helm.flags().without({"version"}).with({{"version", version}});
  const auto result = helm.capture("upgrade", dry_run_flags(with_version), {release, chart});
  const auto json = util::Json::parse(last_line_of(result.output), nullptr, false);
  return result.exit_code == 0 && digest_of_chart(json) == digest ? with_version : helm.flags();
}

Rendered render_by_template(const Runner& helm, const std::string& release, const std::string& chart,
                            bool is_upgrade) {
  std::vector<Flag> more = {{"dry-run", "server"}};
  if (is_upgrade) more.push_back({"is-upgrade"});
  if (is_upgrade && helm.is_helm3()) more.push_back({"validate"});  // for the cluster's real capabilities
  return run_template(helm, release, chart, more);
}

bool names_one_chart(const std::string& chart) {
  return std::filesystem::exists(chart) || chart.starts_with("http://") || chart.starts_with("https://") ||
         chart.find_first_of(":@", chart.rfind('/') + 1) != std::string::npos;
}

ChartInfo selected_chart(const Runner& helm, const std::string& chart) {
  const auto result = show("chart", helm, chart, helm.flags().value("version"));
  if (result.exit_code != 0) throw util::Error("{}", Failure(result).message());
  return info_in(result.output);
}

std::optional<ChartInfo> chart_within(const Runner& helm, const std::string& chart,
                                      const std::string& range) {
  const auto result = show("chart", helm, chart, range);
  return result.exit_code == 0 ? std::optional(info_in(result.output)) : std::nullopt;
}

}  // namespace helm
