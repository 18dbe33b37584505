// The part of a plan that says which workloads restart, and which versions change.
#pragma once

#include "plugin/reports/presentation.hpp"

namespace plugin {

// As in the JSON report.
util::Json restart_rows(const Presentation& presentation);
util::Json version_rows(const Presentation& presentation);

// With a heading; empty if nothing restarts.
util::Table restart_table(const Presentation& presentation);

// "chart 5.0.17 -> 5.0.19, appVersion 2.6.13 -> 2.6.15", or "" if the chart's versions stay.
std::string chart_versions(const Presentation& presentation);

// One line for just before the question, or "" if there is nothing to say.
std::string restart_summary(const Presentation& presentation);

}  // namespace plugin
