#pragma once

#include <optional>

#include "util/error.hpp"

namespace kube {

// Something could not be read, so a check cannot be made. It is reported as such, never as passed.
class Unknown : public util::Error {
 public:
  using util::Error::Error;
};

// A value that was read, or the reason why it could not be.
template <typename T>
class Known {
 public:
  Known() = default;
  explicit Known(T value) : m_value(std::move(value)) {}
  explicit Known(const Unknown& unknown) : m_unknown(unknown) {}

  // The result of `read`, which may throw Unknown.
  static Known from(const auto& read) {
    try {
      return Known(read());
    } catch (const Unknown& unknown) {
      return Known(unknown);
    }
  }

  bool is_known() const { return !m_unknown; }

  // Both throw Unknown, with the reason, if the value could not be read.
  void require() const {
    if (m_unknown) throw Unknown(*m_unknown);
  }
  const T& value() const {
    require();
    return m_value;
  }

  // An empty value if it could not be read.
  const T& value_or_empty() const { return m_value; }

 private:
  T m_value{};
  std::optional<Unknown> m_unknown;
};

}  // namespace kube
