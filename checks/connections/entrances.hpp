#pragma once

#include "checks/context/network.hpp"

// Judges the objects through which others reach a release's Services: Ingresses, Gateway routes and
// ServiceMonitors, and the addresses of LoadBalancer Services.
namespace checks {

void judge_entrances(const Change& change, Findings& findings);

}  // namespace checks
