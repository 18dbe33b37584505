#pragma once

#include "checks/change.hpp"

namespace plugin {

checks::Release sort_out_hooks(const kube::Objects& objects);

// A file, the YAML and JSON files below a folder, or "-" for standard input.
checks::Release read_manifests(const std::string& path, bool may_be_empty = false);

}  // namespace plugin
