#pragma once

#include <chrono>
#include <string>

namespace util {

// Reads a duration in Go's notation, such as 1m30s. Throws an Error for any other text.
std::chrono::milliseconds parse_duration(const std::string& text);

}  // namespace util
