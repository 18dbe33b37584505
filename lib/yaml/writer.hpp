#pragma once

#include "lib/util/json.hpp"

namespace yaml {

// Block style, with a final newline. Strings stay strings for any YAML reader.
std::string to_yaml(const util::Json& value);

}  // namespace yaml
