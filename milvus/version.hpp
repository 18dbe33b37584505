#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace milvus {

using VersionNumber = std::array<std::int64_t, 3>;

struct Version {
  VersionNumber number{};
  std::string suffix;  // "rc1", "hotfix", "gpu"

  // Such as "v2.6.0-rc1", or "v3.0-beta".
  static std::optional<Version> parse(std::string_view tag);

  // From an image's tag, whatever its registry or digest.
  static std::optional<Version> of_image(std::string_view image);

  // From a helm.sh/chart label, such as "milvus-5.0.19".
  static std::optional<Version> of_chart_label(std::string_view label);

  bool is_prerelease() const;
  bool is_before(const Version& other) const;
  VersionNumber series() const { return {number[0], number[1], 0}; }
  std::string series_str() const;  // "2.6"
  std::string str() const;
  bool operator==(const Version&) const = default;
};

}  // namespace milvus
