#include "milvus/version.hpp"

#include <fmt/format.h>

#include "kube/image.hpp"
#include "util/text.hpp"

namespace milvus {

std::optional<Version> Version::parse(std::string_view tag) {
  if (tag.starts_with('v')) tag.remove_prefix(1);
  const auto end = tag.find_first_of("-_+");
  const auto parts = util::split(tag.substr(0, end), '.');
  if (parts.size() != 3) return std::nullopt;
  Version version{{}, std::string(end == std::string_view::npos ? "" : tag.substr(end + 1))};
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

std::string Version::str() const {
  return fmt::format("{}.{}.{}{}{}", number[0], number[1], number[2], suffix.empty() ? "" : "-", suffix);
}

}  // namespace milvus
