#include "plugin/route/route.hpp"

#include <algorithm>

#include "checks/context/from_helm.hpp"
#include "lib/helm/values.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// Finds the Milvus that a route starts from, and passes it to route_release or route_resource. A route prints
// commands that repeat the user's flags, so this file first refuses any flag that may hold a secret.
namespace plugin {
namespace {

std::optional<kube::Object> find_resource_named(const RouteRequest& request, const checks::Context& context) {
  const auto& objects = context.baseline.objects;
  const auto own = std::ranges::find_if(objects, [](const kube::Object& each) {
    return each.is(milvus::resource_kind.group, milvus::resource_kind.kind);
  });
  if (own != objects.end()) return context.cluster.find(own->key());
  return context.cluster.find(milvus::resource_kind, request.ns, request.name);
}

void note_start(Route& route, const milvus::LastRun& last_run) {
  if (!last_run.unstarted.empty()) {
    route.notes.push_back(
        fmt::format("Milvus {} was deployed, but has not started in every component, so the route begins at "
                    "{}. helm milvus status shows why.",
                    last_run.unstarted, last_run.oldest.version().str()));
  }
  const auto suffix = last_run.milvus.version().suffix;
  if (!route.steps.empty() && !suffix.empty() && !last_run.milvus.version().is_prerelease() &&
      !util::holds({"gpu", "hotfix", "hotfix-gpu"}, suffix)) {
    route.notes.push_back(
        fmt::format("The image's tag ends in -{}, and the route has Milvus's own tags.", suffix));
  }
}

// Whether a URL has a user name or a query, which may be a signature. Its path only names a chart or a file.
bool has_credentials(const std::string& url) {
  const auto host = url.find("://");
  return host != std::string::npos &&
         (url.find('@', host) < url.find('/', host + 3) || url.find('?', host) != std::string::npos);
}

bool may_show_all(const util::Json& values) {
  bool result = true;
  util::KeyPath path;
  util::for_each_value(values, path, [&](const util::KeyPath& keys, const util::Json& value) {
    const auto text = util::text(value);
    result =
        result && util::may_show(keys, text) && (value.is_boolean() || util::without_secrets(text) == text);
  });
  return result;
}

// A post-renderer's argument is a switch, an option with its value, or a text with no key.
bool may_show_argument(const std::string& argument) {
  const auto equals = argument.find('=');
  if (equals == std::string::npos)
    return util::may_show({argument.starts_with("--") ? "name" : ""}, argument);
  const auto option = argument.substr(0, equals);
  return util::may_show({option == "--config" ? "path" : option}, argument.substr(equals + 1));
}

// Whether a flag's value may be printed. Apart from the flags named here and --set, Helm's flags take only
// paths, names, versions, durations, and a description that helm history shows.
bool may_show_flag(const std::string& name, const std::string& value) {
  if (name == "post-renderer-args") return may_show_argument(value);
  if (util::holds({"password", "username"}, name)) return util::may_show({name}, value);
  if (name == "labels") {
    return std::ranges::all_of(util::split(value, ','), [](const std::string& label) {
      const auto equals = label.find('=');
      return util::may_show({"labels", label.substr(0, equals)}, label.substr(equals + 1));
    });
  }
  return !has_credentials(value);
}

// A route prints its chart and its flags, so this throws an Error if one has a value that may not be shown.
void refuse_unprintable(const RouteRequest& request, const helm::Runner& helm) {
  if (helm.reads_a_pipe())
    throw util::Error("a route's commands cannot repeat values from a pipe; put them in a file");
  if (has_credentials(request.chart))
    throw util::Error("the chart's URL holds credentials, and a route prints it. Use helm repo add.");
  for (const auto& [flag, path, values] : helm::assignments_in(helm.flags())) {
    if (may_show_all(values)) continue;
    throw util::Error(
        "--{} may hold a secret{}, and a route prints its flags. Put that value in a values file, and give "
        "the file with -f.",
        flag, path.empty() ? "" : " in " + util::without_secrets(path));
  }
  for (const auto& [name, value] : helm.flags().with(request.other_flags.all).all) {
    if (may_show_flag(name, value.value_or(""))) continue;
    throw util::Error(
        "--{} may hold a secret, and a route prints its flags. Leave it out here, and add it to each "
        "command; or use a values file, helm repo add or helm registry login.",
        name);
  }
}

}  // namespace

void Route::add(RouteStep step, const checks::Report& report, const checks::Selection& selection) {
  for (const auto& finding : report.findings) {
    // Preflight only notes a fault that the pods already have. Here it is a warning, since the step would
    // wait for those pods until it times out.
    const bool matters =
        finding.severity == checks::Severity::warning || finding.cause == checks::Cause::will_not_start;
    if (selection.blocks(finding)) {
      blockers.push_back(finding);
    } else if (matters && finding.cause != checks::Cause::one_way) {
      step.warnings.push_back(finding);
    }
  }
  if (!blockers.empty()) {
    throw util::Refused("Step {}, to Milvus {}{}, does not pass preflight.{}", steps.size() + 1,
                        step.version.str(),
                        step.chart_version.empty() ? "" : " on chart " + step.chart_version,
                        std::ranges::count(blockers, checks::Cause::one_way, &checks::Finding::cause) > 0
                            ? " With --strict, a one-way step needs --skip milvus-one-way."
                            : "");
  }
  step.not_checked = report.not_checked;
  if (const auto loss = milvus::known_loss_of(step.version); !loss.empty()) step.notes.push_back(loss);
  if (step.version.number > milvus::recommended_for({step.version.series()}).number) {
    step.notes.emplace_back("The rules know no release this new. Read its release notes.");
  } else if (const auto better = milvus::recommended_for(step.version); step.version.is_before(better)) {
    step.notes.push_back(fmt::format("{} is the recommended release, for its fixes.", better.str()));
  }
  steps.push_back(std::move(step));
}

milvus::Start start_of(const milvus::LastRun& last_run) {
  return {last_run.earliest(), last_run.milvus.version(),
          last_run.milvus.is_cluster() && !last_run.milvus.roles.contains("mixcoord")};
}

Route find_route(const Session& session, const RouteRequest& request) {
  const Scope scope{session, request.ns};
  const auto helm = scope.helm(request.flags);
  refuse_unprintable(request, helm);

  auto context = checks::gather_from_release(scope, helm, request.name, request.controls.settings);
  const auto all = milvus::from_deployments(context.baseline.objects, context.cluster, false);
  const auto resource = all.empty() ? find_resource_named(request, context) : std::nullopt;
  if (all.empty() && !resource) {
    if (!context.baseline.history.is_known())
      throw util::Error("{}, which a route needs", operations::unreadable_releases);
    if (context.operation == checks::Operation::upgrade)
      throw util::Error("release {} runs no Milvus", request.name);
    throw util::Error("there is no release or Milvus resource {} in namespace {}", request.name, request.ns);
  }
  if (!resource && request.chart.empty())
    throw util::Error("give the CHART to upgrade release {} with", request.name);

  const auto last_run = resource ? milvus::last_run_of_resource(*resource)
                                 : milvus::last_run_of(all.front(), context.baseline.objects,
                                                       context.baseline.last_run, context.cluster);
  Route route{last_run.oldest};
  if (const auto& history = context.baseline.history.value_or_empty();
      !history.empty() && history.back().status == "failed")
    route.notes.push_back(
        fmt::format("Revision {} failed. A step has the values of the deployed one.", history.back().number));
  try {
    if (all.size() > 1)
      throw util::Refused("The release runs {} installations of Milvus, and a route is for one.", all.size());
    if (resource) {
      route_resource(route, scope, request, *resource);
    } else {
      route_release(route, scope, request, helm, std::move(context), last_run);
    }
    note_start(route, last_run);
  } catch (const util::Refused& refusal) {
    route.why_none = refusal.what();
  } catch (const kube::Unknown& unknown) {
    route.why_none = fmt::format("Its starting version is unknown, because {}.", unknown.what());
  }
  if (!route.why_none.empty())
    route.steps.clear();  // nobody should start a one-way route that cannot be finished
  return route;
}

}  // namespace plugin
