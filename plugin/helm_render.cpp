#include "plugin/helm_render.hpp"

#include <algorithm>

#include "kube/stream.hpp"
#include "kube/text.hpp"
#include "plugin/manifest_files.hpp"

namespace plugin {
namespace {

// A wrong command line, a missing file or no connection says nothing about the upgrade, so it is no finding.
Rendered failure_of(const kube::ProcessResult& result) {
  const auto error = error_of(result);
  const bool in_a_template = kube::contains(error, "/templates/");
  for (const char* cause :
       {"cluster unreachable", "unknown flag", "unknown shorthand flag", "invalid argument \"",
        "Error: path \"", "Error: repo ", "Error: open ", "no such file or directory", "failed to download",
        "failed parsing --", "non-absolute URLs", "no cached repo"}) {
    if (kube::contains(error, cause) && !in_a_template) throw kube::Error("{}", error);
  }
  return {.error = error};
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
  return {{sort_out_hooks(kube::Stream(result.output.substr(start), "the rendered chart").objects())}};
}

// A dry run cannot install the CRDs in crds/, so it fails on their kinds where the real install would not.
Rendered render_with_own_definitions(const Helm& helm, const std::string& release, const std::string& chart) {
  auto rendered = run_template(helm, release, chart, {});
  const auto& objects = rendered.release.content.objects;
  for (const auto& object : run_template(helm, release, chart, {{"include-crds"}}).release.content.objects) {
    if (std::ranges::count(objects, object.key(), &kube::Object::key) == 0)
      rendered.definitions.push_back(object);
  }
  rendered.release.server_side = helm.flags.value("server-side") != "false" && !helm.is_helm3();
  return rendered;
}

}  // namespace

Rendered render_upgrade(const Helm& helm, const std::string& release, const std::string& chart,
                        bool is_install) {
  const auto flags = helm.flags.without({"dry-run", "output", "hide-secret", "install"})
                         .with({{"install"}, {"dry-run", "server"}, {"output", "json"}});
  auto result = helm.capture("upgrade", flags, {release, chart});
  // Helm stops at the first object that is not the release's; we want to see them all, and the rest.
  if (kube::contains(result.errors, "cannot be imported")) {
    if (auto again = helm.capture("upgrade", flags.with({{"take-ownership"}}), {release, chart});
        again.exit_code == 0)
      result = std::move(again);
  }
  if (is_install && kube::contains(result.errors, "no matches for kind") && !helm.flags.is_on("skip-crds")) {
    if (auto rendered = render_with_own_definitions(helm, release, chart); rendered.error.empty())
      return rendered;
  }
  if (result.exit_code != 0) return failure_of(result);

  const auto output = kube::trimmed(result.output);
  const auto json = kube::Json::parse(output.substr(output.rfind('\n') + 1), nullptr, false);
  if (!json.is_object()) throw kube::Error("helm upgrade --dry-run=server -o json printed no release");
  return {parse_release(json, "the rendered chart")};
}

Rendered render_by_template(const Helm& helm, const std::string& release, const std::string& chart,
                            bool is_upgrade) {
  std::vector<HelmFlags::Flag> more = {{"dry-run", "server"}};
  if (is_upgrade) more.push_back({"is-upgrade"});
  if (is_upgrade && helm.is_helm3()) more.push_back({"validate"});  // for the cluster's real capabilities
  return run_template(helm, release, chart, more);
}

}  // namespace plugin
