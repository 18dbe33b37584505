#pragma once

#include "lib/util/json.hpp"

// Writes JSON values as YAML.
namespace yaml {

// Returns YAML in block style, with a final newline. Any YAML reader will read its strings back as strings.
std::string to_yaml(const util::Json& value);

// Returns YAML for a person to read and compare. Every string of several lines is a block, so it may not read
// back the same.
std::string to_readable_yaml(const util::Json& value);

}  // namespace yaml
