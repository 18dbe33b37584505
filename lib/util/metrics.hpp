#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// Reads metrics in Prometheus's text format.
namespace util {

// Returns the sum of a metric's samples, rounded. Returns nothing if it has none, or one that is no amount.
std::optional<std::int64_t> metric_sum(std::string_view metrics, std::string_view name);

}  // namespace util
