#include "lib/kube/model/image.hpp"

#include "lib/util/text.hpp"

// Splits an image name into registry, repository, tag and digest. As in container runtimes, the first part of
// the name is a registry only if it looks like a host, and Docker Hub is the default.
namespace kube {

Image Image::parse(std::string_view name) {
  Image image{.registry = "docker.io"};
  if (const auto at = name.find('@'); at != std::string_view::npos) {
    image.digest = name.substr(at + 1);
    name = name.substr(0, at);
  }
  if (const auto slash = name.find('/'); slash != std::string_view::npos) {
    const auto first = name.substr(0, slash);
    if (first.find_first_of(".:") != std::string_view::npos || first == "localhost" ||
        first != util::lowercase(first)) {
      image.registry = first == "index.docker.io" ? "docker.io" : first;
      name.remove_prefix(slash + 1);
    }
  }
  if (const auto colon = name.find(':'); colon != std::string_view::npos) {
    image.tag = name.substr(colon + 1);
    name = name.substr(0, colon);
  }
  const bool is_official = image.registry == "docker.io" && !util::contains(name, "/");
  image.repository = (is_official ? "library/" : "") + std::string(name);
  return image;
}

}  // namespace kube
