#pragma once

#include "helm/release.hpp"

namespace plugin {

// A file, the YAML and JSON files below a folder, or "-" for standard input.
helm::Release read_manifests(const std::string& path, bool may_be_empty = false);

// A kustomization in that folder which does more than list resources, and which read_manifests() does not
// apply.
std::optional<std::string> transforming_kustomization(const std::string& path);

}  // namespace plugin
