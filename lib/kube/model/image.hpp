#pragma once

#include <string>
#include <string_view>

// Splits the name of a container image into its parts.
namespace kube {

// The parts of a container image's name, read as container runtimes do.
struct Image {
  std::string registry;    // with its port; "docker.io" if the name has none
  std::string repository;  // "bitnami/etcd", or "library/postgres" for "postgres"
  std::string tag;         // empty if the name has none
  std::string digest;      // "sha256:...", or empty

  // Only splits the name, and so accepts any text.
  static Image parse(std::string_view name);

  // Returns the last part of the repository, such as "etcd", which a mirror usually keeps.
  std::string short_name() const { return repository.substr(repository.rfind('/') + 1); }

  bool operator==(const Image&) const = default;
};

}  // namespace kube
