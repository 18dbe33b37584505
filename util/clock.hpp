#pragma once

#include <chrono>
#include <thread>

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

}  // namespace util
