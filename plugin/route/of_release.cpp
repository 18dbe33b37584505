#include <algorithm>
#include <deque>

#include "checks/context/from_helm.hpp"
#include "lib/helm/render.hpp"
#include "lib/milvus/chart_values.hpp"
#include "plugin/route/minio.hpp"
#include "plugin/route/route.hpp"

// Finds the upgrade route of a Milvus that a Helm release installs. For each version on the upgrade path it
// picks a chart, sets the values that Milvus's upgrade guides ask for, and renders and checks that step
// against the predicted result of the step before.
namespace plugin {
namespace {

using milvus::Milvus;
using milvus::Version;

Version chart_number(const std::string& version) {
  return Version::parse(version).value_or(Version());
}

// The chart versions that are available under the chart reference that the user gave.
class Charts {
 public:
  Charts(const helm::Runner& helm, std::string reference, bool is_umbrella)
      : m_helm(helm),
        m_reference(std::move(reference)),
        m_newest(helm::selected_chart(helm, m_reference)),
        m_is_umbrella(is_umbrella) {}

  bool has_versions() const { return !helm::names_one_chart(m_reference); }

  // Returns the newest chart that was made for this minor version of Milvus, unless that is older than
  // `installed`. Otherwise returns the newest of all, since a later chart can run any Milvus from 2.4 on.
  helm::ChartInfo best_for(const Version& version, const std::string& installed) const {
    const milvus::Series& series = *milvus::find_series(version);
    const auto newest = chart_number(m_newest.version).number;
    if (newest < chart_number(installed).number) {
      throw util::Refused(
          "The release has chart {}, and the newest that {} gives is {}. Run helm repo update, or name a "
          "newer chart.",
          installed, m_reference, m_newest.version);
    }
    if (m_is_umbrella || !has_versions()) return m_newest;
    // Milvus's guide for the upgrade to 3.0 says to keep the installed chart, unless one was made for 3.0.
    if (version.series() == milvus::switching_series && installed != m_newest.version &&
        !is_made_for(m_newest, version))
      return helm::chart_within(m_helm, m_reference, installed).value_or(m_newest);
    const Version least{std::max(series.first_chart, chart_number(installed).number)};
    if (newest < series.next_chart || least.number >= series.next_chart) return m_newest;
    const auto range = fmt::format(">={} <{}", least.str(), Version{series.next_chart}.str());
    return helm::chart_within(m_helm, m_reference, range).value_or(m_newest);
  }

  // Whether the installed chart is older than the one that Milvus validated 3.0 on, and a later one is not.
  bool can_reach_validated(const std::string& installed) const {
    return !m_is_umbrella && has_versions() &&
           chart_number(installed).number < milvus::validated_chart_for_3 &&
           chart_number(m_newest.version).number >= milvus::validated_chart_for_3;
  }

  // Returns the chart's appVersion if that is a later patch release of `version`, and otherwise `version`.
  Version latest_patch(const Version& version, const helm::ChartInfo& chart) const {
    const auto own = Version::parse(chart.app_version);
    return is_made_for(chart, version) && own && !own->is_prerelease() && version.is_before(*own) ? *own
                                                                                                  : version;
  }

 private:
  bool is_made_for(const helm::ChartInfo& chart, const Version& version) const {
    return !m_is_umbrella &&
           Version::parse(chart.app_version).value_or(Version()).series() == version.series();
  }

  const helm::Runner& m_helm;
  std::string m_reference;
  helm::ChartInfo m_newest;
  bool m_is_umbrella;
};

// Returns the values that Milvus's upgrade guides set for this step. Any others that the step needs come from
// the remedies of its checks.
helm::Values documented_values(const Milvus& now, const Version& version, const Version& installed_version) {
  helm::Values values = {{"image.all.tag", milvus::tag_of(version, installed_version)}};
  if (!now.is_cluster()) {
    // The queue is set explicitly. The chart would keep it only through Helm's lookup function, which sees
    // neither an earlier step nor a reinstall.
    if (const auto queue = milvus::queue_of(now); util::holds({"rocksmq", "natsmq", "woodpecker"}, queue))
      values.emplace_back("standalone.messageQueue", queue);
    return now.values(values);
  }
  if (now.has_separate_coordinators() && version.series() >= milvus::VersionNumber{2, 4, 0})
    values = helm::merged(values, milvus::mixed_coordinator_values());
  if (version.series() >= milvus::streaming_series)
    values = helm::merged(values, milvus::node_values(version));
  return now.values(values);
}

// Whether this is the step to 3.0, on a chart before the one that Milvus validated it on.
bool lacks_validated_chart(const Milvus& rendered, const Version& from, const Version& to) {
  const auto chart = rendered.chart_version();
  return from.series() < milvus::switching_series && to.series() == milvus::switching_series && chart &&
         chart->number < milvus::validated_chart_for_3;
}

// Returns a note for each component that the step removes and that the user has set values for.
std::vector<std::string> notes_on_values(const checks::Change& change, const Milvus& before,
                                         const Milvus& after) {
  std::vector<std::string> notes;
  const auto prefix = helm::values_prefix(before.object);
  for (const auto& role : before.roles) {
    const auto section = prefix + milvus::section_of(role);
    const util::Json& given = util::at(change.baseline.values, section);
    if (after.roles.contains(role) || given.size() <= given.count("enabled")) continue;
    notes.push_back(fmt::format("Your values under {} no longer apply: {}{} does that work now.", section,
                                prefix,
                                milvus::section_of(role.ends_with("coord") ? "mixcoord" : "datanode")));
  }
  return notes;
}

std::vector<std::string> notes_on_step(const checks::Change& change, const Milvus& before,
                                       const Milvus& after) {
  auto notes = notes_on_values(change, before, after);
  const auto series = after.version().series();
  if (before.version().series() == series) return notes;
  if (series == milvus::streaming_series && after.is_cluster())
    notes.emplace_back(
        "Flushes and some writes fail from the time that the data nodes roll until the proxies have.");
  if (lacks_validated_chart(after, before.version(), after.version())) {
    notes.push_back(fmt::format("Milvus validated this step only on chart {}. Try it on a copy first.",
                                Version{milvus::validated_chart_for_3}.str()));
  }
  return notes;
}

std::vector<std::string> arguments_of(const RouteRequest& request, const helm::Flags& flags) {
  std::vector<std::string> words = {"milvus", "upgrade", request.name, request.chart};
  for (const auto& [name, value] : request.other_flags.with(flags.all).all) {
    // A flag whose value is optional takes it only in the same word.
    const bool is_two_words = value && helm::takes_value(name) && !value->starts_with('-');
    words.push_back(fmt::format("--{}{}", name, value && !is_two_words ? "=" + *value : ""));
    if (is_two_words) words.push_back(*value);
  }
  return words;
}

helm::Flags flags_of_step(const helm::Flags& given, const Charts& charts, const helm::ChartInfo& chart) {
  helm::Flags flags;
  if (charts.has_versions()) flags.all.push_back({"version", chart.version});
  flags = flags.with({{"reset-then-reuse-values"}})
              .with(given.without({"version", "reset-then-reuse-values"}).all);
  if (!flags.has("wait")) flags.all.push_back({"wait"});
  if (!flags.has("timeout")) flags.all.push_back({"timeout", "30m"});
  return flags;
}

// Returns the values that the user has typed, which a route may print. Those in files may be secret.
util::Json values_set_by_flags(const helm::Runner& helm) {
  return helm::given_values(helm.with_flags(helm.flags().without({"values", "set-file"}))).values;
}

std::optional<Milvus> milvus_after(const checks::Change& change) {
  const auto& all = change.milvus().after;
  return all.size() == 1 ? std::optional(all.front()) : std::nullopt;
}

// Returns "" if the chart can run this version.
std::string why_chart_cannot_run(const Milvus& rendered, const Version& version) {
  const Version least{milvus::find_series(version)->first_chart};
  const auto chart = rendered.chart_version();
  if (chart && chart->number >= milvus::VersionNumber{4, 2, 0} &&
      version.series() < milvus::VersionNumber{2, 4, 0})
    return fmt::format("Milvus {} needs a chart before 4.2.0, and there is none here.", version.series_str());
  if (!chart || chart->number >= least.number) return "";
  return fmt::format(
      "Milvus {} needs version {} of the Milvus chart or a later one, and the newest here is {}.{}",
      version.series_str(), least.str(), chart->str(),
      helm::values_prefix(rendered.object).empty()
          ? ""
          : " Raise the umbrella chart's dependency to chart 5, which can run 2.5 too.");
}

std::string why_not_validated(const Milvus& rendered) {
  return fmt::format(
      "Milvus validated the step to 3.0 only on chart {}, and the newest here is {}. {}, or give --to 3.0 to "
      "go on with this one.",
      Version{milvus::validated_chart_for_3}.str(), rendered.chart_version().value_or(Version()).str(),
      helm::values_prefix(rendered.object).empty() ? "Run helm repo update, name a newer chart"
                                                   : "Raise the umbrella chart's dependency");
}

// Returns why a route with no target ends before this version, or "" if it goes on. Throws Refused if the
// chart leaves no route at all.
std::string why_route_ends(const Route& route, const RouteRequest& request, const Milvus& now,
                           const std::optional<Milvus>& rendered, const Version& version) {
  if (!rendered) return "";
  if (helm::values_prefix(rendered->object) != helm::values_prefix(now.object))
    throw util::Refused("{} is not the release's chart: its Milvus is in another subchart.", request.chart);
  auto why = why_chart_cannot_run(*rendered, version);
  if (!why.empty() && (request.target || route.steps.empty())) throw util::Refused("{}", why);
  if (why.empty() && !request.target && lacks_validated_chart(*rendered, now.version(), version))
    return why_not_validated(*rendered);
  return why;
}

std::deque<Version> versions_to_visit(const milvus::LastRun& last_run, const Charts& charts,
                                      const std::string& installed, const Version& target) {
  const auto planned = milvus::stops_between(start_of(last_run), target);
  std::deque versions(planned.begin(), planned.end());
  // The guide's step to 3.0 changes only the image, so the chart changes in a step of its own.
  const auto now = last_run.milvus.version();
  if (versions.size() == 1 && now.series() == milvus::streaming_series &&
      target.series() == milvus::switching_series && charts.can_reach_validated(installed))
    versions.push_front(milvus::recommended_for(now));
  return versions;
}

// Adds values that give the bundled MinIO images that can be pulled, and returns the notes about that.
std::vector<std::string> fix_minio(checks::Attempt& attempt, const Milvus& milvus,
                                   const checks::Render& render, const checks::Selection& selection) {
  const auto minio = minio_values_of_release(attempt.change, milvus);
  if (minio.values.empty()) return {};
  attempt = checks::attempt_with(
      helm::merged(attempt.values, milvus.values(helm::prefixed("minio.", minio.values))), render, selection);
  // If the chart ignores these values, the notes of the whole route report the withdrawn image instead.
  return minio_values_of_release(attempt.change, milvus).values.empty() ? minio.notes
                                                                        : std::vector<std::string>();
}

}  // namespace

void route_release(Route& route, const Scope& scope, const RouteRequest& request, const helm::Runner& helm,
                   checks::Context context, const milvus::LastRun& last_run) {
  const auto& selection = request.controls.selection;
  const auto installed_version = last_run.milvus.version();
  if (!request.target && installed_version.series() > milvus::newest_known().series())
    throw util::Refused("Milvus {} is newer than the rules, which end at {}.", installed_version.str(),
                        milvus::newest_known().series_str());
  const Charts charts(helm, request.chart, !helm::values_prefix(last_run.milvus.object).empty());
  auto target = request.target.value_or(milvus::newest_known());
  if (!request.names_patch && target.series() == installed_version.series())
    target = milvus::recommended_for(installed_version);
  if (!request.names_patch && milvus::find_series(target) != nullptr && !target.is_before(installed_version))
    target = charts.latest_patch(target, charts.best_for(target, context.baseline.chart_version));

  const auto own_values = values_set_by_flags(helm);
  // Each step repeats the values of the steps before it, so that the user's values files cannot revert them.
  helm::Values values;
  Milvus now = last_run.milvus;
  Version from = last_run.earliest();
  for (auto versions = versions_to_visit(last_run, charts, context.baseline.chart_version, target);
       !versions.empty();) {
    Version version = versions.front();
    versions.pop_front();
    const auto chart = charts.best_for(version, context.baseline.chart_version);
    if (version != target) version = charts.latest_patch(version, chart);
    const auto flags = flags_of_step(helm.flags(), charts, chart);
    const auto runner = helm.with_flags(flags);
    context.helm = runner.options();
    context.helm.record_kind = scope.releases().resource().kind;
    const auto render = checks::renderer_of(scope, runner, context, request.chart);
    auto attempt = checks::attempt_with(
        helm::merged(values, documented_values(now, version, installed_version)), render, selection);

    if (const auto why = why_route_ends(route, request, now, milvus_after(attempt.change), version);
        !why.empty()) {
      route.notes.push_back("The route ends early. " + why);
      versions.clear();
      if (const auto last = milvus::recommended_for(now.version()); from.is_before(last))
        versions.push_back(last);
      continue;
    }
    auto notes = fix_minio(attempt, now, render, selection);
    attempt = checks::follow_remedies(std::move(attempt), render, selection);
    values = attempt.values;
    const auto after = milvus_after(attempt.change);
    if (!attempt.change.rendering.failure &&
        (!after ||
         Version::of_image(after->image) != Version::parse(milvus::tag_of(version, installed_version)))) {
      throw util::Refused("With {}, chart {} does not run one Milvus of that version.",
                          helm::set_argument({values.front()}), chart.version);
    }
    if (after) std::ranges::move(notes_on_step(attempt.change, now, *after), std::back_inserter(notes));
    const bool is_one_way = from.series() < version.series();
    auto printed = flags;
    if (is_one_way && now.is_cluster() && !request.controls.settings.staged)
      printed.all.push_back({"staged"});
    route.add({.version = version,
               .is_one_way = is_one_way,
               .chart_version = chart.version,
               .arguments = arguments_of(request, printed.with({{"set", helm::set_argument(values)}})),
               .values = helm::overlaid(own_values, helm::as_tree(values)),
               .notes = notes},
              attempt.report, selection);
    if (!after) throw util::Refused("Chart {} cannot be rendered.", chart.version);
    now = *after;
    from = version;
    context = checks::gather_after(attempt.change);
  }
  for (const auto* objects : {&context.baseline.objects, &context.baseline.hooks})
    std::ranges::move(notes_on_withdrawn_images(*objects), std::back_inserter(route.notes));
}

}  // namespace plugin
