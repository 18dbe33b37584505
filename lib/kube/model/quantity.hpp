#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Parses, compares and prints Kubernetes quantities, such as 10Gi or 500m.
namespace kube {

// A Kubernetes quantity. It is exact to a thousandth, to which the API server rounds requests up.
class Quantity {
 public:
  Quantity() = default;

  // Returns nothing if Kubernetes would reject the text, or if it is a decimal past 2^63 - 1.
  static std::optional<Quantity> parse(std::string_view text);

  // Returns the form that the API server prints: 1024Mi is "1Gi".
  std::string str() const;

  Quantity& operator+=(const Quantity& other);
  Quantity operator+(const Quantity& other) const { return Quantity(*this) += other; }
  Quantity operator*(std::int64_t factor) const;
  Quantity operator-(const Quantity& other) const;
  bool operator==(const Quantity& other) const { return m_milli == other.m_milli; }
  std::strong_ordering operator<=>(const Quantity& other) const { return m_milli <=> other.m_milli; }

  double approximately() const { return static_cast<double>(m_milli) / 1000; }
  bool is_binary() const { return m_format == Format::binary; }

 private:
  enum class Format : std::uint8_t { decimal, binary, exponent };

  __int128_t m_milli = 0;
  Format m_format = Format::decimal;
};

// Returns an amount of a resource, such as "requests.cpu" or "memory", as a person would write it: "38.4" for
// CPUs, "1.5Gi" for memory and storage, and a plain number for anything else. Bytes are rounded to two
// decimals, so the result is for messages and not for manifests.
std::string readable_amount(std::string_view resource, const Quantity& amount);

// Does the same for amounts that a message compares. All get the unit of the last one, which is the limit,
// and enough decimals to tell them apart.
std::vector<std::string> readable_amounts(std::string_view resource, const std::vector<Quantity>& amounts);

// Adds the resource to a readable amount: "38.4 CPUs (requests.cpu)", "3 pods" or "2Gi of requests.memory".
std::string amount_of(std::string_view resource, const std::string& amount);

}  // namespace kube
