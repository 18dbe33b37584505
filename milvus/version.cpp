#include "milvus/version.hpp"

#include <fmt/format.h>

#include "kube/image.hpp"
#include "util/text.hpp"

namespace milvus {

std::optional<Version> Version::parse(std::string_view tag) {
  if (tag.starts_with('v')) tag.remove_prefix(1);
  const auto end = tag.find_first_of("-_+");
  const auto parts = util::split(tag.substr(0, end), '.');
  Version version{{}, std::string(end == std::string_view::npos ? "" : tag.substr(end + 1))};
  // "3.0-beta" comes before 3.0.0. A nightly build, such as "2.6-20260707-e9ee9a47", may follow any patch.
  if (parts.size() != 3 && !(parts.size() == 2 && version.is_prerelease())) return std::nullopt;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto part = util::parse_integer(parts[i]);
    if (!part) return std::nullopt;
    version.number.at(i) = *part;
  }
  return version;
}

std::optional<Version> Version::of_image(std::string_view image) {
  return parse(kube::Image::parse(image).tag);
}

std::optional<Version> Version::of_chart_label(std::string_view label) {
  for (auto dash = label.find('-'); dash != std::string_view::npos; dash = label.find('-', dash + 1)) {
    if (auto version = parse(label.substr(dash + 1))) return version;
  }
  return std::nullopt;
}

bool Version::is_prerelease() const {
  return suffix.starts_with("alpha") || suffix.starts_with("beta") || suffix.starts_with("rc");
}

std::string Version::series_str() const {
  return fmt::format("{}.{}", number[0], number[1]);
}

bool Version::is_before(const Version& other) const {
  return std::pair(number, !is_prerelease()) < std::pair(other.number, !other.is_prerelease());
}

std::string Version::str() const {
  return fmt::format("{}.{}.{}{}{}", number[0], number[1], number[2], suffix.empty() ? "" : "-", suffix);
}

}  // namespace milvus
