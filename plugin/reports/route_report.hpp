#pragma once

#include "plugin/route/route.hpp"

// The output formats of `route`. `cluster` describes the cluster that was read, and `chosen` holds the
// cluster flags for printed commands. `verbose` names the checks that could not run.
namespace plugin {

util::Message route_text(const Route& route, const RouteRequest& request, const std::string& cluster,
                         bool verbose);
std::string route_markdown(const Route& route, const RouteRequest& request, const std::string& cluster,
                           const util::ClusterChoice& chosen, bool verbose);
util::Json route_json(const Route& route, const RouteRequest& request, const std::string& cluster,
                      const util::ClusterChoice& chosen);

}  // namespace plugin
