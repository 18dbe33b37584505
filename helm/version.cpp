#include "helm/version.hpp"

#include <fmt/format.h>

#include <utility>

#include "util/text.hpp"

namespace helm {

std::optional<Version> Version::parse(std::string_view text) {
  if (!text.starts_with('v')) return std::nullopt;
  text.remove_prefix(1);
  const auto numbers = util::split(text.substr(0, text.find_first_not_of("0123456789.")), '.');
  if (numbers.size() < 2) return std::nullopt;
  return Version{util::parse_integer(numbers[0]).value_or(0), util::parse_integer(numbers[1]).value_or(0)};
}

std::string Version::str() const {
  return fmt::format("{}.{}", major_number, minor_number);
}

bool Version::is_before(const Version& other) const {
  return std::pair(major_number, minor_number) < std::pair(other.major_number, other.minor_number);
}

Version first_version_with(std::string_view flag) {
  if (flag == "--dry-run=server") return {3, 13};
  if (flag == "--reset-then-reuse-values") return {3, 14};
  if (flag == "--take-ownership") return {3, 17};
  return {};
}

}  // namespace helm
