#include "net/platform.hpp"

#include <map>

#include "util/text.hpp"

namespace net {

Platform Platform::of(const std::string& os, const std::string& architecture) {
  static const std::map<std::string, std::string> aliases = {{"x86_64", "amd64"},  {"x86-64", "amd64"},
                                                             {"aarch64", "arm64"}, {"i386", "386"},
                                                             {"armhf", "arm"},     {"armel", "arm"}};
  const auto name = util::lowercase(architecture);
  return {os.empty() ? "linux" : util::lowercase(os), aliases.contains(name) ? aliases.at(name) : name};
}

bool Platform::takes(const Platform& image) const {
  return os == image.os &&
         (architecture == image.architecture || (architecture == "amd64" && image.architecture == "386") ||
          (architecture == "arm64" && image.architecture == "arm"));
}

}  // namespace net
