#pragma once

#include "checks/finding.hpp"

namespace plugin {

// One installation for a person. `view` is its JSON.
std::string status_text(const util::Json& view, const std::vector<checks::Finding>& problems);

}  // namespace plugin
