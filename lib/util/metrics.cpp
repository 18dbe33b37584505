#include "lib/util/metrics.hpp"

#include <cmath>
#include <cstdlib>
#include <string>

// Searches for the lines of one metric, since the whole text may have megabytes.
namespace util {

std::optional<std::int64_t> metric_sum(std::string_view metrics, std::string_view name) {
  constexpr double most = 1e15;
  std::optional<double> sum;
  for (auto at = metrics.find(name); at != std::string_view::npos; at = metrics.find(name, at + 1)) {
    const auto before = at == 0 ? std::string_view::npos : metrics.find_last_not_of(" \t", at - 1);
    if (before != std::string_view::npos && metrics[before] != '\n') continue;
    const auto line = metrics.substr(at, metrics.find('\n', at) - at);
    if (line.substr(0, line.find_first_of("{ \t\r")) != name) continue;
    // A label's value may hold any character, and only a value and a timestamp follow the labels.
    const auto labels_end = line.rfind('}');
    const std::string rest(line.substr(labels_end == std::string_view::npos ? name.size() : labels_end + 1));
    char* end = nullptr;
    sum = sum.value_or(0) + std::strtod(rest.c_str(), &end);
    if (end == rest.c_str() || std::isnan(*sum) || std::abs(*sum) > most) return std::nullopt;
  }
  return sum ? std::optional(std::llround(*sum)) : std::nullopt;
}

}  // namespace util
