#pragma once

#include "lib/util/json.hpp"

// Writes JSON values as YAML.
namespace yaml {

// Returns YAML in block style, with a final newline. Any YAML reader will read its strings back as strings.
std::string to_yaml(const util::Json& value);

}  // namespace yaml
