#include <memory>

#include "lib/util/files.hpp"
#include "lib/util/text.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/reports/route_report.hpp"
#include "plugin/route/route.hpp"

// The command `route` prints the sequence of upgrades that takes a Milvus to a later version. This file
// parses its options, and collects the flags that each printed command must repeat. plugin/route/ finds the
// steps.
namespace plugin {
namespace {

struct RouteArguments : SharedOptions {
  std::string name;
  std::string chart;
  std::string to;
  std::string output = "text";
};

// Returns the options that the user gave and that `upgrade` also has, apart from those that shape this
// report.
helm::Flags shared_flags(const CLI::App& app) {
  helm::Flags flags;
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_lnames().empty() ||
        util::holds({"to", "output", "verbose", "help"}, option->get_lnames().front()))
      continue;
    for (const auto& value : option->results()) {
      const bool is_switch = option->get_items_expected_min() == 0 && value == "true";
      flags.all.push_back({option->get_lnames().front(), is_switch ? std::nullopt : std::optional(value)});
    }
  }
  return flags;
}

// Returns the flags that make a pasted command reach the same cluster. Helm passes them to a plugin as
// environment variables. A token is left out, and so is a list of kubeconfigs, which --kubeconfig cannot
// take.
helm::Flags cluster_flags(const util::Variables& variables, const std::string& ns) {
  helm::Flags flags{{{"namespace", ns}}};
  for (const std::string name : {"kubeconfig", "kube-context", "kube-apiserver", "kube-ca-file",
                                 "kube-tls-server-name", "kube-as-user", "kube-as-group"}) {
    const auto value = util::variable(variables, helm::variable_for(name).value());
    if (name == "kube-as-group") {
      for (const auto& group : util::split(value, ',')) flags.all.push_back({name, group});
    } else if (!value.empty() && (name != "kubeconfig" || !util::contains(value, ":"))) {
      flags.all.push_back({name, value});
    }
  }
  if (util::variable(variables, "HELM_KUBEINSECURE_SKIP_TLS_VERIFY") == "true")
    flags.all.push_back({"kube-insecure-skip-tls-verify"});
  return flags;
}

int run_route(const RouteArguments& arguments, const HelmArguments& helm, const helm::Flags& own_flags) {
  const auto unsupported =
      helm.flags.only({"reuse-values", "reset-values", "install", "dry-run", "hide-secret"});
  if (!unsupported.all.empty())
    throw util::Error(
        "--{} is not an option for a route, whose steps are upgrades with --reset-then-reuse-values",
        unsupported.all.front().name);
  const auto target = arguments.to.empty() ? std::nullopt : std::optional(milvus::parse_target(arguments.to));
  const auto [session, ns] = arguments.connect(helm);
  const RouteRequest request{.ns = ns,
                             .name = arguments.name,
                             .chart = arguments.chart,
                             .target = target,
                             .names_patch = milvus::Version::parse(arguments.to).has_value(),
                             .flags = helm.flags,
                             .other_flags = cluster_flags(helm.variables, ns).with(own_flags.all),
                             .controls = {arguments.selection, arguments.check_settings()}};
  auto route = find_route(session, request);
  if (!route.steps.empty() && !util::variable(helm.variables, "HELM_KUBETOKEN").empty())
    route.notes.emplace_back("The commands leave out the token. Give it again, or set HELM_KUBETOKEN.");
  const auto cluster = session.client->description();
  if (arguments.output == "json") {
    util::print(json_text(route_json(route, request, cluster, helm.cluster())));
  } else if (arguments.output == "markdown") {
    util::print(route_markdown(route, request, cluster, helm.cluster(), arguments.detail.verbose));
  } else {
    helm.print(route_text(route, request, cluster, arguments.detail.verbose));
  }
  return route.why_none.empty() ? exit_done : exit_blocked;
}

}  // namespace

Action define_route(CLI::App& app) {
  const auto arguments = std::make_shared<RouteArguments>();
  app.add_option("RELEASE", arguments->name, "The release, or a Milvus resource")->required();
  app.add_option("CHART", arguments->chart, "A repository's chart, an OCI reference or a folder");
  app.add_option("--to", arguments->to,
                 "The version of Milvus to reach, such as 2.6 or 2.6.16 (default: the newest)")
      ->option_text("VERSION")
      ->group(heading::destination);
  app.add_option("-o,--output", arguments->output, "The format")
      ->check(CLI::IsMember({"text", "json", "markdown"}))
      ->option_text("FORMAT")
      ->capture_default_str();
  arguments->add_for_release(app);
  app.footer(
      "Flags of helm upgrade are accepted too, such as -f, --set and --timeout (default: 30m). The printed "
      "commands repeat them, and the flags above except --to, --output and --verbose.");
  return [&app, arguments](const HelmArguments& helm) {
    const auto own_flags = shared_flags(app);
    apply_config_file(app);
    return run_route(*arguments, helm, own_flags);
  };
}

}  // namespace plugin
