#pragma once

#include <optional>

#include "kube/object.hpp"

namespace checks {

class Change;

// What a change does to one workload or hook.
struct Forecast {
  kube::Object manifest;
  std::optional<kube::Object> live;  // nothing for a new workload, and for a hook
  kube::Object workload;             // as it will be
  bool changes_template = false;
};

// Checks use Change::forecast, which keeps the result.
Forecast make_forecast(const Change& change, const kube::Object& manifest);

}  // namespace checks
