// Which Helm the user has, and which flags that one lacks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace helm {

struct Version {
  std::int64_t major_number = 0;
  std::int64_t minor_number = 0;

  // From what `helm version --short` prints, such as "v3.14.4+g81c902a".
  static std::optional<Version> parse(std::string_view text);

  std::string str() const;  // "3.14"
  bool is_before(const Version& other) const;
};

// The first version that takes this word of a command line, such as "--take-ownership". It knows the flags
// since 3.13 that the plugin gives to Helm or advises, and returns 0.0 for any other.
Version first_version_with(std::string_view flag);

}  // namespace helm
