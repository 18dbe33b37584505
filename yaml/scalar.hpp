#pragma once

#include "util/json.hpp"

namespace yaml {

// The value of an unquoted scalar, typed as YAML 1.1 does: yes is true, and 0755 is octal.
util::Json plain_scalar(const std::string& text);

}  // namespace yaml
