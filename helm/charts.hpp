// Which versions a chart reference can give: a repository's chart, an OCI reference, an archive or a folder.
#pragma once

#include <optional>

#include "helm/runner.hpp"
#include "util/json.hpp"

namespace helm {

struct ChartInfo {
  std::string version;
  std::string app_version;
};

// Whether the reference stands for one chart, whatever --version says.
bool names_one_chart(const std::string& chart);

// The chart that the user's flags select. Throws an Error if Helm finds none.
ChartInfo selected_chart(const Runner& helm, const std::string& chart);

// The newest version within a range such as ">=4.2.30 <5.0.0". Returns nothing if Helm finds none.
std::optional<ChartInfo> chart_within(const Runner& helm, const std::string& chart, const std::string& range);

// The values.yaml of the chart that the user's flags select, or null if Helm finds none.
util::Json default_values(const Runner& helm, const std::string& chart);

}  // namespace helm
