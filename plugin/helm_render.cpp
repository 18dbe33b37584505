#include "plugin/helm_render.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>

#include "checks/helm_error.hpp"
#include "kube/encoding.hpp"
#include "kube/stream.hpp"
#include "kube/text.hpp"
#include "plugin/manifest_files.hpp"

namespace plugin {
namespace {

using checks::classify_helm_error;
using checks::HelmError;

// A wrong command line or a missing file says nothing about the upgrade, so it is no finding.
Rendered failure_of(const kube::ProcessResult& result) {
  const auto error = error_of(result);
  if (classify_helm_error(error) == HelmError::usage) throw kube::Error("{}", error);
  return {.error = error};
}

// When a request for the list of kinds fails, Helm takes those kinds for unknown.
bool misses_a_served_kind(kube::Client& client, const std::string& error) {
  const auto at = error.find("no matches for kind \"");
  if (at == std::string::npos) return false;
  const auto pieces = kube::split(error.substr(at), '"');  // ... kind "K" in version "V"
  return pieces.size() >= 4 && client.find_resource(pieces[3], pieces[1]);
}

bool may_pass_next_time(kube::Client& client, const std::string& error) {
  const auto cause = classify_helm_error(error);
  return cause == HelmError::transient ||
         (cause == HelmError::unknown_kind && misses_a_served_kind(client, error));
}

// The user's --output stays, so that Helm judges its value. Ours comes later and wins.
HelmFlags dry_run_flags(const HelmFlags& given) {
  return given.without({"dry-run", "hide-secret", "install"})
      .with({{"install"}, {"dry-run", "server"}, {"output", "json"}});
}

// Pulling from a registry prints a few lines first.
std::string_view last_line_of(const std::string& output) {
  const auto text = kube::trimmed(output);
  return text.substr(text.rfind('\n') + 1);
}

std::string digest_of_chart(const kube::Json& release) {
  std::string content = kube::text(release, "chart.metadata") + kube::text(release, "chart.values");
  for (const char* part : {"chart.templates", "chart.files"}) {
    for (const kube::Json& file : kube::at(release, part)) content += kube::text(file, "data");
  }
  return kube::short_hash(content);
}

kube::Objects definitions_in_chart(const kube::Json& release) {
  kube::Objects definitions;
  for (const kube::Json& file : kube::at(release, "chart.files")) {
    const auto name = kube::text(file, "name");
    if (!name.starts_with("crds/") ||
        !(name.ends_with(".yaml") || name.ends_with(".yml") || name.ends_with(".json")))
      continue;
    std::ranges::move(kube::Stream(kube::from_base64(kube::text(file, "data")).value_or(""), name).objects(),
                      std::back_inserter(definitions));
  }
  return definitions;
}

Rendered run_template(const Helm& helm, const std::string& release, const std::string& chart,
                      const std::vector<HelmFlags::Flag>& more) {
  const auto flags =
      helm.flags.without({"dry-run", "output", "hide-secret", "install", "reuse-values", "reset-values",
                          "reset-then-reuse-values", "cleanup-on-fail", "history-max", "server-side"});
  const auto result = helm.capture("template", flags.with(more), {release, chart});
  if (result.exit_code != 0) return failure_of(result);
  // Pulling from a registry prints a few lines first.
  const auto start = std::min(result.output.find("---\n"), result.output.size());
  Rendered rendered{
      {sort_out_hooks(kube::Stream(result.output.substr(start), "the rendered chart").objects())}};
  rendered.release.content.record_bytes = record_size(result.output);  // without the chart's own files
  return rendered;
}

// A dry run cannot install the CRDs in crds/, so it fails on their kinds where the real install would not.
Rendered render_with_own_definitions(const Helm& helm, const std::string& release, const std::string& chart) {
  auto rendered = run_template(helm, release, chart, {});
  const auto& objects = rendered.release.content.objects;
  for (const auto& object : run_template(helm, release, chart, {{"include-crds"}}).release.content.objects) {
    if (std::ranges::count(objects, object.key(), &kube::Object::key) == 0)
      rendered.definitions.push_back(object);
  }
  rendered.release.by_helm4 = !helm.is_helm3();
  rendered.release.server_side = rendered.release.by_helm4 && helm.flags.value("server-side") != "false";
  return rendered;
}

}  // namespace

Rendered render_upgrade(const Helm& helm, const std::string& release, const std::string& chart,
                        bool is_install) {
  const auto flags = dry_run_flags(helm.flags);
  auto result = helm.capture("upgrade", flags, {release, chart});
  const bool brings_definitions = is_install && !helm.flags.is_on("skip-crds");
  // Helm stops at the first object that is not the release's; we want to see them all, and the rest.
  if (result.exit_code != 0 && classify_helm_error(result.errors) == HelmError::not_owned) {
    if (auto again = helm.capture("upgrade", flags.with({{"take-ownership"}}), {release, chart});
        again.exit_code == 0 || classify_helm_error(again.errors) == HelmError::transient)
      result = std::move(again);
  }
  if (brings_definitions && result.exit_code != 0 &&
      classify_helm_error(result.errors) == HelmError::unknown_kind) {
    if (auto rendered = render_with_own_definitions(helm, release, chart); rendered.error.empty())
      return rendered;
  }
  if (result.exit_code != 0) return failure_of(result);

  const auto text = last_line_of(result.output);
  const auto json = kube::Json::parse(text, nullptr, false);
  if (!json.is_object()) throw kube::Error("helm upgrade --dry-run=server -o json printed no release");
  Rendered rendered{.release = parse_release(json, "the rendered chart"),
                    .chart_digest = digest_of_chart(json)};
  rendered.release.content.record_bytes = record_size(text);
  if (brings_definitions) rendered.definitions = definitions_in_chart(json);
  return rendered;
}

Rendered render_patiently(kube::Client& client, Rendered first, const std::function<Rendered()>& render) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + client.retry_period();
  for (auto pause = 250ms; may_pass_next_time(client, first.error); pause = std::min(2 * pause, 2000ms)) {
    if (std::chrono::steady_clock::now() + pause >= deadline)
      throw kube::Error("Helm's dry run keeps failing on a request to the cluster: {}", first.error);
    std::this_thread::sleep_for(pause);
    first = render();
  }
  return first;
}

void rehearse_rollback(kube::Client& client, const Helm& helm, const std::string& release,
                       std::int64_t revision) {
  // --dry-run goes first, where no flag of the user's can take it for its value.
  const auto flags = HelmFlags{{{"dry-run"}}}.with(helm.flags.without({"dry-run"}).all);
  const auto rehearse = [&] {
    const auto result = helm.capture("rollback", flags, {release, std::to_string(revision)});
    return result.exit_code == 0 ? Rendered() : failure_of(result);
  };
  if (const auto error = render_patiently(client, rehearse(), rehearse).error; !error.empty())
    throw kube::Error("{}", error);
}

HelmFlags with_checked_version(const Helm& helm, const checks::Change& change, const std::string& chart) {
  const auto& version = change.next.chart_version;
  const bool names_one_chart = std::filesystem::exists(chart) || chart.starts_with("http://") ||
                               chart.starts_with("https://") ||
                               chart.find_first_of(":@", chart.rfind('/') + 1) != std::string::npos;
  if (names_one_chart || version.empty() || helm.flags.value("version") == version) return helm.flags;
  const auto pinned = helm.flags.without({"version"}).with({{"version", version}});
  const auto result = helm.capture("upgrade", dry_run_flags(pinned), {change.release, chart});
  const auto json = kube::Json::parse(last_line_of(result.output), nullptr, false);
  return result.exit_code == 0 && digest_of_chart(json) == change.chart_digest ? pinned : helm.flags;
}

Rendered render_by_template(const Helm& helm, const std::string& release, const std::string& chart,
                            bool is_upgrade) {
  std::vector<HelmFlags::Flag> more = {{"dry-run", "server"}};
  if (is_upgrade) more.push_back({"is-upgrade"});
  if (is_upgrade && helm.is_helm3()) more.push_back({"validate"});  // for the cluster's real capabilities
  return run_template(helm, release, chart, more);
}

}  // namespace plugin
