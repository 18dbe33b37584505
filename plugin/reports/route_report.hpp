#pragma once

#include "plugin/workflows/route.hpp"

namespace plugin {

std::string route_text(const Route& route, const RouteRequest& request, const std::string& cluster);
util::Json route_json(const Route& route, const RouteRequest& request, const std::string& cluster);

}  // namespace plugin
