#include "plugin/workflows/route.hpp"

#include <algorithm>

#include "milvus/operators.hpp"
#include "plugin/workflows/proposals.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

std::optional<kube::Object> find_resource_named(const RouteRequest& request,
                                                const checks::Proposal& proposal) {
  const auto& objects = proposal.previous.objects;
  const auto own = std::ranges::find_if(objects, [](const kube::Object& each) {
    return each.is(milvus::resource_kind.group, milvus::resource_kind.kind);
  });
  if (own != objects.end()) return proposal.cluster.find(own->key());
  return proposal.cluster.find(milvus::resource_kind, request.ns, request.name);
}

void note_start(Route& route, const milvus::Past& past) {
  if (!past.unstarted.empty()) {
    route.notes.push_back(
        fmt::format("Milvus {} was deployed, but has not started in every component, so the route "
                    "begins at {}. helm milvus status shows why.",
                    past.unstarted, past.oldest.version().str()));
  }
  const auto suffix = past.milvus.version().suffix;
  if (!route.steps.empty() && !suffix.empty() && !past.milvus.version().is_prerelease() &&
      !util::holds({"gpu", "hotfix", "hotfix-gpu"}, suffix)) {
    route.notes.push_back(
        fmt::format("The image's tag ends in -{}, and the route has Milvus's own tags.", suffix));
  }
}

}  // namespace

void Route::add(RouteStep step, const checks::Report& report, const checks::Selection& selection) {
  for (const auto& finding : report.findings) {
    // A fault that the pods have already is only a note in preflight, but the step would wait for them in
    // vain.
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

milvus::Start start_of(const milvus::Past& past) {
  return {past.earliest(), past.milvus.version(),
          past.milvus.is_cluster() && !past.milvus.roles.contains("mixcoord")};
}

Route find_route(const Session& session, const RouteRequest& request) {
  const Scope scope{session, request.ns};
  const auto helm = scope.helm(request.flags);
  refuse_unprintable(request, helm);

  auto proposal = propose_from_release(scope, helm, request.name, request.controls.settings);
  const auto all = milvus::from_deployments(proposal.previous.objects, proposal.cluster, false);
  const auto resource = all.empty() ? find_resource_named(request, proposal) : std::nullopt;
  if (all.empty() && !resource) {
    if (!proposal.history.is_known()) throw util::Error("{}, which a route must", unreadable_releases);
    if (proposal.operation == checks::Operation::upgrade)
      throw util::Error("release {} runs no Milvus", request.name);
    throw util::Error("there is no release or Milvus resource {} in namespace {}", request.name, request.ns);
  }
  if (!resource && request.chart.empty())
    throw util::Error("give the CHART to upgrade release {} with", request.name);

  const auto past =
      resource ? milvus::past_of_resource(*resource)
               : milvus::past_of(all.front(), proposal.previous.objects, proposal.last_run, proposal.cluster);
  Route route{past.oldest};
  if (const auto& history = proposal.history.value_or_empty();
      !history.empty() && history.back().status == "failed")
    route.notes.push_back(
        fmt::format("Revision {} failed. A step has the values of the deployed one.", history.back().number));
  try {
    if (all.size() > 1)
      throw util::Refused("The release runs {} installations of Milvus, and a route is for one.", all.size());
    if (resource) {
      route_resource(route, scope, request, *resource);
    } else {
      route_release(route, scope, request, helm, std::move(proposal), past);
    }
    note_start(route, past);
  } catch (const util::Refused& refusal) {
    route.why_none = refusal.what();
  } catch (const kube::Unknown& unknown) {
    route.why_none = fmt::format("Where it starts is unknown, because {}.", unknown.what());
  }
  if (!route.why_none.empty()) route.steps.clear();  // half a one-way route is no advice
  return route;
}

}  // namespace plugin
