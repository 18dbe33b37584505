#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace util {

// Reads a duration in Go's notation, such as 1m30s. Throws an Error for any other text.
std::chrono::milliseconds parse_duration(const std::string& text);

// The Unix seconds of a time as Kubernetes writes it, such as "2026-01-31T12:00:00Z".
std::optional<std::int64_t> parse_timestamp(const std::string& text);

}  // namespace util
