#pragma once

#include <optional>
#include <string>

namespace net {

// Where an image is, in the terms of the OCI distribution specification.
struct ImageAddress {
  std::string registry;  // a host, with its port if it has one; "docker.io" is Docker Hub
  std::string repository;
  std::string tag;     // "latest" is meant if there is no digest either
  std::string digest;  // decides, if there is a tag too

  // The part that breaks the grammar of image names: "registry", "repository", "tag" or "digest". Without
  // one, each part can go into a URL as it is.
  std::optional<std::string> invalid_part() const;

  // What a request for the manifest names.
  std::string reference() const;
};

bool is_valid_digest(const std::string& text);

}  // namespace net
