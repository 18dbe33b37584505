#pragma once

#include "lib/milvus/last_run.hpp"
#include "lib/milvus/upgrade_path.hpp"
#include "plugin/runner/controls.hpp"

// The upgrades that take a Milvus to a later version, each checked against the result of the one before.
namespace plugin {

struct RouteRequest {
  std::string ns;
  std::string name;                       // of a release, or of a Milvus resource
  std::string chart;                      // "" for a resource
  std::optional<milvus::Version> target;  // else as far as the rules and the chart go
  bool names_patch = false;               // else the target stands for its series
  helm::Flags flags;                      // Helm's, for every step
  helm::Flags other_flags;                // the plugin's own, and those that choose the cluster
  Controls controls;
};

struct RouteStep {
  milvus::Version version;
  bool is_one_way = false;
  std::string chart_version;           // "" for a resource
  std::vector<std::string> arguments;  // the words that follow `helm`; none for a resource
  util::Json changes;                  // for a resource: a merge patch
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

// It changes nothing.
Route find_route(const Session& session, const RouteRequest& request);

// A route prints its chart and its flags, so this throws an Error if one has a value that may not be shown.
void refuse_unprintable(const RouteRequest& request, const helm::Runner& helm);

// The two kinds of installation. Both append to `route`, and throw Refused if there is none.
void route_release(Route& route, const Scope& scope, const RouteRequest& request, const helm::Runner& helm,
                   checks::Context context, const milvus::LastRun& last_run);
void route_resource(Route& route, const Scope& scope, const RouteRequest& request,
                    const kube::Object& resource);

// Where the ladder starts for this installation. Throws Unknown if its image has no version.
milvus::Start start_of(const milvus::LastRun& last_run);

}  // namespace plugin
