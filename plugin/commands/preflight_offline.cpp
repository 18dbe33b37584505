#include "plugin/commands/preflight_offline.hpp"

#include <algorithm>

#include "checks/context/from_charts.hpp"
#include "lib/util/text.hpp"

// Implements `preflight --offline RELEASE CHART`. It divides Helm's flags between the previous and the new
// side, checks the upgrade from one to the other, and looks for values that fix what blocks.
namespace plugin {
namespace {

bool reads_standard_input(const helm::Flags& flags) {
  return std::ranges::any_of(flags.only({"values", "set-file"}).all, [](const helm::Flag& flag) {
    return std::ranges::any_of(util::split(flag.value.value_or(""), ','), [](const std::string& item) {
      return util::holds({"-", "/dev/stdin"}, item.substr(item.find('=') + 1));
    });
  });
}

void check_previous_side(const std::string& chart, const PreviousSide& previous) {
  if (previous.charts.empty() && previous.values.empty() && !previous.version) {
    throw util::Error(
        "--offline cannot read the release, so say what it was deployed with: give --previous-values, "
        "--previous-version or --previous-chart");
  }
  if (previous.charts.size() > 1)
    throw util::Error("with RELEASE and CHART, give --previous-chart only once");
  if (previous.version && helm::names_one_chart(previous.charts.empty() ? chart : previous.charts.front())) {
    throw util::Error(
        "--previous-version chooses among a repository's versions, and a folder, an archive or a URL is one "
        "chart. Give the previous one with --previous-chart alone.");
  }
}

// The previous side has the flags that say where charts come from and how they are rendered, and no others.
helm::Flags flags_of_previous_side(const helm::Flags& given, const PreviousSide& previous) {
  auto flags = helm::source_flags(given).with(
      given
          .only({"version", "dependency-update", "kube-version", "api-versions", "post-renderer",
                 "post-renderer-args", "enable-dns", "skip-schema-validation"})
          .all);
  if (previous.version) flags = flags.without({"version"}).with({{"version", previous.version}});
  // Under --repo a chart has a bare name, so one with a slash is from elsewhere.
  if (!previous.charts.empty() && util::contains(previous.charts.front(), "/"))
    flags = flags.without({"repo"});
  for (const auto& file : previous.values) flags.all.push_back({"values", file});
  return flags;
}

// The search tries previous values only from a revision that was deployed, as the previous side is taken to
// be. The report keeps the change without that revision, whose number is not known.
checks::Change with_deployed_revision(checks::Context context) {
  context.baseline.history = kube::Known(helm::History{{1, "deployed"}});
  return checks::Change(std::move(context));
}

}  // namespace

Judgement judge_offline_upgrade(const ManifestRequest& request, const std::string& chart,
                                const PreviousSide& previous) {
  check_previous_side(chart, previous);
  // These flags of helm template would contact the cluster, or change what is printed.
  const auto foreign = request.flags.only({"validate", "show-only", "output-dir", "release-name",
                                           "include-crds", "is-upgrade", "name-template", "generate-name"});
  if (!foreign.all.empty())
    throw util::Error("--{} is not a flag of helm upgrade, which --offline renders",
                      foreign.all.front().name);
  const auto previous_flags = flags_of_previous_side(request.flags, previous);
  if (reads_standard_input(previous_flags) && reads_standard_input(request.flags))
    throw util::Error("only one of --values and --previous-values can be standard input");

  const auto ns = request.ns.empty() ? "default" : request.ns;
  const checks::OfflineUpgrade upgrade(
      request.helm, ns, request.release,
      {previous.charts.empty() ? chart : previous.charts.front(), previous_flags}, {chart, request.flags},
      request.settings);
  checks::Change change(upgrade.gather());
  auto report = checks::run_checks(change, request.selection);
  if (report.verdict == checks::Verdict::blocked)
    checks::suggest_values(with_deployed_revision(change), report, upgrade.renderer(), request.selection);
  return {std::move(change), std::move(report)};
}

}  // namespace plugin
