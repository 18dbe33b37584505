#pragma once

#include "lib/milvus/last_run.hpp"
#include "lib/milvus/upgrade_path.hpp"
#include "plugin/runner/controls.hpp"

// A route is the sequence of upgrades that takes a Milvus to a later version. Each step is checked against
// the predicted result of the one before.
namespace plugin {

struct RouteRequest {
  std::string ns;
  std::string name;                       // of a release, or of a Milvus resource
  std::string chart;                      // "" for a resource
  std::optional<milvus::Version> target;  // by default, the newest that the rules and the chart allow
  bool names_patch = false;               // if not, the target means a minor version, such as 2.6
  helm::Flags flags;                      // Helm's, for every step
  helm::Flags other_flags;                // the plugin's own, and those that choose the cluster
  Controls controls;
};

struct RouteStep {
  milvus::Version version;
  bool is_one_way = false;
  std::string chart_version;           // "" for a resource
  std::vector<std::string> arguments;  // the words that follow `helm`; none for a resource
  util::Json values;   // for a release: all that its command sets with --set, as a values file has it
  util::Json changes;  // for a resource: a merge patch
  std::vector<std::string> notes;
  std::vector<checks::Finding> warnings;
  std::vector<checks::NotChecked> not_checked;
};

struct Route {
  milvus::Milvus start;
  std::vector<RouteStep> steps;
  std::vector<std::string> notes;
  std::string why_none;                   // "" if there is a route, even one with no steps
  std::vector<checks::Finding> blockers;  // of the step that why_none names

  // Appends a step with the results of its checks. Throws Refused if they block it.
  void add(RouteStep step, const checks::Report& report, const checks::Selection& selection);
};

// Returns the route, or a Route whose why_none is set. Changes nothing in the cluster.
Route find_route(const Session& session, const RouteRequest& request);

// These append the steps for a Helm release and for a Milvus resource. Both throw Refused if there is no
// route.
void route_release(Route& route, const Scope& scope, const RouteRequest& request, const helm::Runner& helm,
                   checks::Context context, const milvus::LastRun& last_run);
void route_resource(Route& route, const Scope& scope, const RouteRequest& request,
                    const kube::Object& resource);

// Returns where the upgrade path starts for this installation. Throws Unknown if its image has no version.
milvus::Start start_of(const milvus::LastRun& last_run);

}  // namespace plugin
