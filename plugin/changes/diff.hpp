#pragma once

#include "plugin/changes/objects.hpp"

// Writes the unified diff of an object for --diff. Unlike a report, it shows any text that is not recognised
// as a credential.
namespace plugin::changes {

// Returns "" if the object does not change. A hidden value that changes still shows as a changed line.
std::string diff_of(const ObjectPair& pair);

}  // namespace plugin::changes
