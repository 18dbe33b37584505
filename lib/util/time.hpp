#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <thread>

// A clock that tests can replace, and parsers for Go's durations and Kubernetes' timestamps.
namespace util {

// The time as waiting code sees it. Tests replace it, so that a wait of minutes takes none.
class Clock {
 public:
  using Time = std::chrono::steady_clock::time_point;

  virtual ~Clock() = default;
  virtual Time now() const { return std::chrono::steady_clock::now(); }
  virtual void sleep(std::chrono::milliseconds duration) { std::this_thread::sleep_for(duration); }
};

inline Clock& real_clock() {
  static Clock clock;
  return clock;
}

// Reads a duration in Go's notation, such as 1m30s. Throws an Error for any other text.
std::chrono::milliseconds parse_duration(const std::string& text);

// Returns the duration in that notation.
std::string duration_text(std::chrono::milliseconds duration);

// Returns the Unix seconds of a Kubernetes timestamp, such as "2026-01-31T12:00:00Z".
std::optional<std::int64_t> parse_timestamp(const std::string& text);

}  // namespace util
