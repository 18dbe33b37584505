// YAML 1.1 typing of unquoted scalars, as in the Go library that Kubernetes reads manifests with.
#include "yaml/scalar.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "util/text.hpp"

namespace yaml {
namespace {

constexpr std::array true_words = {"y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"};
constexpr std::array false_words = {"n",     "N",     "no",  "No",  "NO", "false",
                                    "False", "FALSE", "off", "Off", "OFF"};
constexpr std::array null_words = {"", "~", "null", "Null", "NULL"};

std::optional<util::Json> yaml_integer(std::string_view digits) {
  const bool negative = digits.starts_with('-');
  if (negative || digits.starts_with('+')) digits.remove_prefix(1);
  int base = 10;
  if (digits.size() > 1 && digits[0] == '0') {
    const auto prefix = util::lowercase(digits.substr(1, 1));
    base = prefix == "x" ? 16 : (prefix == "b" ? 2 : 8);
    if (util::contains("xbo", prefix)) digits.remove_prefix(2);
  }
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  if (!negative) return util::Json(value);
  if (value > std::uint64_t{1} << 63) return std::nullopt;
  return util::Json(static_cast<std::int64_t>(0 - value));
}

std::optional<util::Json> yaml_float(const std::string& digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  // On the way to JSON, 1e9 becomes an integer.
  if (value == std::trunc(value) && std::abs(value) < 9e18)
    return util::Json(static_cast<std::int64_t>(value));
  return util::Json(value);
}

}  // namespace

util::Json plain_scalar(const std::string& text) {
  if (text.size() <= 5) {
    const auto among = [&](const auto& words) { return std::ranges::find(words, text) != words.end(); };
    if (among(null_words)) return nullptr;
    if (among(true_words)) return true;
    if (among(false_words)) return false;
  }
  if (!util::contains("0123456789+-.", text.substr(0, 1))) return text;
  const auto digits = util::replaced(text, "_", "");
  if (auto number = yaml_integer(digits)) return *number;
  return yaml_float(digits).value_or(util::Json(text));
}

}  // namespace yaml
