#include "lib/kube/model/quantity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "lib/util/text.hpp"

// Parses and prints Kubernetes quantities as the API server does. A quantity is a 128-bit count of
// thousandths, and is parsed digit by digit so that no floating-point error creeps in.
namespace kube {
namespace {

constexpr std::string_view binary_prefixes = "KMGTPE";
constexpr std::string_view decimal_prefixes = "num kMGTPE";  // 10^-9 to 10^18
constexpr __int128_t largest_milli = __int128_t{std::numeric_limits<std::int64_t>::max()} * 1000;

std::string_view take_digits(std::string_view& text) {
  const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

void multiply_by_1024(std::string& digits) {
  int carry = 0;
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
    carry += (*digit - '0') * 1024;
    *digit = static_cast<char>('0' + carry % 10);
    carry /= 10;
  }
  digits.insert(0, std::to_string(carry));
}

// Returns digits x 10^exponent, rounded up. If that does not fit, returns some value above largest_milli.
__int128_t scaled(const std::string& digits, std::int64_t exponent) {
  const auto size = static_cast<std::int64_t>(digits.size());
  const auto whole = static_cast<std::size_t>(std::clamp<std::int64_t>(size + exponent, 0, size));
  __int128_t value = 0;
  for (std::size_t i = 0; i < whole && value <= largest_milli; ++i) value = value * 10 + (digits[i] - '0');
  for (; exponent > 0 && value > 0 && value <= largest_milli; --exponent) value *= 10;
  return digits.find_first_not_of('0', whole) == std::string::npos ? value : value + 1;
}

bool is_in_bytes(std::string_view resource) {
  if (resource.starts_with("count/")) return false;
  return resource.ends_with("memory") || resource.ends_with("storage") ||
         util::contains(resource, "hugepages-");
}

// Returns the number with at most so many decimals, and without trailing zeros.
std::string decimal_text(double number, int decimals) {
  auto text = fmt::format("{:.{}f}", number, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace

std::optional<Quantity> Quantity::parse(std::string_view text) {
  text = util::trimmed(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  std::string digits(take_digits(text));
  std::int64_t exponent = 3;
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    const auto fraction = take_digits(text);
    digits += fraction;
    exponent -= static_cast<std::int64_t>(fraction.size());
  }
  if (digits.empty()) return std::nullopt;

  Quantity result;
  if (text.size() == 2 && text[1] == 'i' && util::contains(binary_prefixes, text.substr(0, 1))) {
    result.m_format = Format::binary;
    for (std::size_t i = 0; i <= binary_prefixes.find(text[0]); ++i) multiply_by_1024(digits);
  } else if (text.size() == 1 && util::contains(decimal_prefixes, text)) {
    exponent += 3 * static_cast<std::int64_t>(decimal_prefixes.find(text)) - 9;
  } else if (!text.empty()) {
    const auto power = util::parse_integer(text.substr(1));
    if ((text[0] != 'e' && text[0] != 'E') || !power || *power != static_cast<std::int32_t>(*power)) {
      return std::nullopt;
    }
    result.m_format = Format::exponent;
    exponent += *power;
  }
  const auto milli = scaled(digits, exponent);
  if (milli > largest_milli && !result.is_binary()) return std::nullopt;
  result.m_milli = std::min(milli, largest_milli) * (negative ? -1 : 1);
  return result;
}

std::string Quantity::str() const {
  if (m_milli == 0) return "0";
  if (is_binary() && m_milli % 1000 == 0) {
    auto value = m_milli / 1000;
    std::size_t power = 0;
    for (; value % 1024 == 0 && power < binary_prefixes.size(); ++power) value /= 1024;
    if (power > 0) return fmt::format("{}{}i", value, binary_prefixes[power - 1]);
    if (value >= 1024) return fmt::format("{}", value);
  }
  auto value = m_milli;
  int prefix = 2;
  for (; value % 1000 == 0 && prefix < 9; ++prefix) value /= 1000;
  if (prefix == 3) return fmt::format("{}", value);
  if (m_format == Format::exponent) return fmt::format("{}e{}", value, 3 * prefix - 9);
  return fmt::format("{}{}", value, decimal_prefixes[static_cast<std::size_t>(prefix)]);
}

Quantity& Quantity::operator+=(const Quantity& other) {
  if (m_milli == 0) m_format = other.m_format;
  m_milli += other.m_milli;
  return *this;
}

Quantity Quantity::operator*(std::int64_t factor) const {
  Quantity result = *this;
  result.m_milli *= std::clamp<std::int64_t>(factor, INT32_MIN, INT32_MAX);  // so that it cannot overflow
  return result;
}

Quantity Quantity::operator-(const Quantity& other) const {
  Quantity result = *this;
  result.m_milli -= other.m_milli;
  return result;
}

std::string readable_amount(std::string_view resource, const Quantity& amount) {
  return readable_amounts(resource, {amount}).front();
}

std::vector<std::string> readable_amounts(std::string_view resource, const std::vector<Quantity>& amounts) {
  double reference = 0;
  for (const Quantity& each : amounts)
    reference = each == Quantity() ? reference : std::abs(each.approximately());
  double unit = 1;
  std::string suffix;
  for (const char prefix : is_in_bytes(resource) ? binary_prefixes : "") {
    if (reference < unit * 1024) break;
    unit *= 1024;
    suffix = {prefix, 'i'};
  }
  constexpr int most_decimals = 9;
  std::set<Quantity> distinct(amounts.begin(), amounts.end());
  distinct.emplace();  // A small amount must not read as 0 either.
  for (int decimals = suffix.empty() ? 3 : 2;; ++decimals) {
    const auto text_of = [&](const Quantity& each) {
      const auto number = decimal_text(each.approximately() / unit, decimals);
      return number == "0" ? number : number + suffix;
    };
    std::set<std::string> texts;
    for (const Quantity& each : distinct) texts.insert(text_of(each));
    if (texts.size() < distinct.size() && decimals < most_decimals) continue;
    std::vector<std::string> readable(amounts.size());
    std::ranges::transform(amounts, readable.begin(), text_of);
    return readable;
  }
}

std::string amount_of(std::string_view resource, const std::string& amount) {
  const char* plural = amount == "1" ? "" : "s";
  if (resource == "pods") return fmt::format("{} pod{}", amount, plural);
  if (resource == "cpu") return fmt::format("{} CPU{}", amount, plural);
  if (resource == "requests.cpu" || resource == "limits.cpu")
    return fmt::format("{} CPU{} ({})", amount, plural, resource);
  return fmt::format("{} of {}", amount, resource);
}

}  // namespace kube
