#pragma once

#include "helm/release.hpp"

namespace plugin {

// A file, the YAML and JSON files below a folder, or "-" for standard input.
helm::Release read_manifests(const std::string& path, bool may_be_empty = false);

}  // namespace plugin
