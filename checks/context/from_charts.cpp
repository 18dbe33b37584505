#include "checks/context/from_charts.hpp"

#include <algorithm>

#include "checks/context/baseline.hpp"
#include "checks/context/from_helm.hpp"
#include "checks/context/from_manifests.hpp"
#include "lib/helm/hooks.hpp"

// Renders the two sides of an offline upgrade, each on a thread of its own. The new side waits for the
// previous one only where it needs the result: for `lookup`, or to reuse its values.
namespace checks {
namespace {

// Both sides are upgrades, and a chart may take revision 1 for the install.
constexpr int previous_side_revision = 2;
constexpr int next_side_revision = 3;

constexpr const char* lookup_doubt =
    "the chart calls lookup, which without a cluster finds only what the previous chart renders";

// Returns what `lookup` finds once this release is deployed.
kube::Objects visible_after(const helm::Release& release, const std::string& name, const std::string& ns) {
  const auto nothing = kube::Snapshot::of({});
  kube::Objects objects;
  for (const auto& object : kube::with_namespaces(release.objects, ns, nothing))
    objects.push_back(helm::as_applied(object, name, ns));
  for (const auto& hook : kube::with_namespaces(release.hooks, ns, nothing)) {
    if (!helm::is_deleted_at(hook, helm::Moment::after_success)) objects.push_back(hook);
  }
  return implied_cluster(objects);
}

helm::Release render_previous_side(const helm::Runner& helm, const std::string& release,
                                   const std::string& ns,
                                   const std::shared_future<helm::FetchedChart>& fetched) {
  const auto given = helm::given_values(helm);
  const helm::ChartFiles& chart = fetched.get().files;
  if (const auto& failure = fetched.get().failure ? fetched.get().failure : given.failure)
    throw util::Error("{}", failure->message());
  const auto render = [&](int revision, const kube::Objects& cluster) {
    return helm::render_revision(helm, release, chart, given.values, revision, cluster);
  };
  auto rendered = render(previous_side_revision, {});
  // Some charts refuse an upgrade unless they find the password that the install has generated.
  if (rendered.failure && chart.calls_lookup()) {
    if (const auto installed = render(1, {}); !installed.failure)
      rendered = render(previous_side_revision, visible_after(installed.release, release, ns));
  }
  if (rendered.failure) throw util::Error("{}", rendered.failure->message());
  return std::move(rendered.release);
}

// Returns the previous values that the new ones leave in place.
util::Json not_overridden(util::Json previous, const util::Json& next) {
  for (const auto& each : next.items()) {
    if (each.value().is_object() && util::member(previous, each.key()).is_object()) {
      previous[each.key()] = not_overridden(previous[each.key()], each.value());
    } else {
      previous.erase(each.key());
    }
  }
  return previous;
}

// Returns a runner that reads these values ahead of the user's.
helm::Runner with_values_first(const helm::Runner& helm, const util::Json& values) {
  const auto more = helm.with_values(values.dump());
  auto flags = more.flags();
  std::rotate(flags.all.begin(), flags.all.end() - 1, flags.all.end());
  return more.with_flags(flags);
}

}  // namespace

OfflineUpgrade::OfflineUpgrade(const helm::Program& program, std::string ns, std::string release,
                               const ChartSide& previous, const ChartSide& next, Settings settings)
    : m_namespace(std::move(ns)),
      m_release(std::move(release)),
      m_settings(std::move(settings)),
      m_helm(program, m_namespace, next.flags) {
  const helm::Runner previous_helm(program, m_namespace, previous.flags);
  // Fetching has a runner of its own, since each run rewinds the copies of pipes that its runner holds.
  const auto fetch = [&](const ChartSide& side) {
    const helm::Runner plain(program, m_namespace, side.flags.without({"values", "set-file"}));
    return std::async(std::launch::async, helm::fetch_chart, plain, side.chart).share();
  };
  const bool is_same_chart =
      previous.chart == next.chart &&
      (helm::names_one_chart(next.chart) || previous.flags.value("version") == next.flags.value("version"));
  const auto next_chart = fetch(next);
  m_previous = std::async(std::launch::async, [helm = previous_helm, release = m_release, ns = m_namespace,
                                               chart = is_same_chart ? next_chart : fetch(previous)] {
    try {
      return render_previous_side(helm, release, ns, chart);
    } catch (const util::Error& error) {
      throw util::Error("the previous chart and values cannot be rendered: {}", error.message());
    }
  });
  auto given = helm::given_values(m_helm);
  m_chart = next_chart.get().files;
  m_first = next_chart.get().failure ? helm::Rendered{next_chart.get().failure}
                                     : render_next(m_helm, std::move(given));
  m_previous.get();
}

// Follows Helm: an upgrade that sets no value at all reuses the previous ones, unless it has --reset-values.
helm::Rendered OfflineUpgrade::render_next(const helm::Runner& helm, helm::GivenValues given) const {
  if (given.failure) return {given.failure};
  const auto& flags = helm.flags();
  const bool keeps_defaults = helm.options().reuse_values;
  const bool reuses = !flags.is_on("reset-values") &&
                      (keeps_defaults || flags.is_on("reset-then-reuse-values") || given.values.empty());
  auto runner = helm;
  if (reuses) {
    runner = with_values_first(helm, not_overridden(m_previous.get().values, given.values));
    given.values = helm::overlaid(m_previous.get().values, given.values);
  }
  return helm::render_revision(
      runner, m_release, keeps_defaults ? m_chart.with_defaults(m_previous.get().chart_values) : m_chart,
      given.values, next_side_revision,
      m_chart.calls_lookup() ? visible_after(m_previous.get(), m_release, m_namespace) : kube::Objects());
}

Context OfflineUpgrade::context_of(const helm::Rendered& rendered, const helm::Runner& helm) const {
  Context context{.cluster = kube::Snapshot::of({}),
                  .ns = m_namespace,
                  .release = m_release,
                  .operation = Operation::upgrade,
                  .settings = m_settings,
                  .helm = helm.options(),
                  .rendering = {.failure = rendered.failure},
                  .cluster_source = ClusterSource::implied};
  context.baseline.history = kube::Known<helm::History>(kube::Unknown("it needs a cluster"));
  set_next(context, rendered.release, helm.flags());
  set_previous(context, m_previous.get());
  imply_cluster(context);
  if (m_chart.calls_lookup()) {
    context.rendering.gitops_objects.push_back(
        {kube::Object::named("helm.sh/v3", "Release", m_namespace, m_release), std::nullopt, {lookup_doubt}});
  }
  return context;
}

Render OfflineUpgrade::renderer() const {
  return [this](const helm::Values& values) {
    const auto more = m_helm.with_flags(m_helm.flags().with({{"set", helm::set_argument(values)}}));
    return Change(context_of(render_next(more, helm::given_values(more)), more));
  };
}

}  // namespace checks
