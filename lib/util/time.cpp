#include "lib/util/time.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <map>

#include "lib/util/error.hpp"

// Parses Go's durations, such as 1m30s, and Kubernetes' timestamps.
namespace util {

std::chrono::milliseconds parse_duration(const std::string& text) {
  static const std::map<std::string, double> units = {{"ns", 1e-6}, {"us", 1e-3}, {"ms", 1},
                                                      {"s", 1e3},   {"m", 6e4},   {"h", 36e5}};
  constexpr const char* digits = "0123456789.";
  double total = 0;
  for (std::size_t at = 0; text != "0" && (at == 0 || at < text.size());) {
    const auto unit_at = std::min(text.find_first_not_of(digits, at), text.size());
    const auto end = std::min(text.find_first_of(digits, unit_at), text.size());
    const auto unit = units.find(text.substr(unit_at, end - unit_at));
    if (unit_at == at || unit == units.end()) throw Error("\"{}\" is not a duration such as 90s or 5m", text);
    total += std::strtod(text.c_str() + at, nullptr) * unit->second;
    at = end;
  }
  return std::chrono::milliseconds(static_cast<std::int64_t>(std::min(total, 1e12)));
}

std::string duration_text(std::chrono::milliseconds duration) {
  const auto count = duration.count();
  if (count % 1000 != 0) return fmt::format("{}ms", count);
  return count % 60000 == 0 && count > 0 ? fmt::format("{}m", count / 60000)
                                         : fmt::format("{}s", count / 1000);
}

std::optional<std::int64_t> parse_timestamp(const std::string& text) {
  std::tm time{};
  if (strptime(text.c_str(), "%Y-%m-%dT%H:%M:%SZ", &time) == nullptr) return std::nullopt;
  return timegm(&time);
}

}  // namespace util
