#pragma once

#include <string>

namespace net {

// What an image is built for, or what a machine is, in Go's names. Variants such as arm/v7 are not told
// apart.
struct Platform {
  std::string os;
  std::string architecture;

  // Takes the other names that containerd takes, such as x86_64.
  static Platform of(const std::string& os, const std::string& architecture);

  // Whether a machine of this platform takes that image. As in containerd, it may be a 32-bit one.
  bool takes(const Platform& image) const;

  std::string str() const { return os + "/" + architecture; }

  bool operator==(const Platform&) const = default;
  bool operator<(const Platform& other) const { return str() < other.str(); }
};

}  // namespace net
