// A case in fixtures/<check id>.yaml. It names objects as support/objects.yaml describes.
//
// It has `next` and, unless it is an install, `previous`. The cluster holds the previous objects with Bound
// PVCs, the StorageClasses `standard` and `fixed`, and whatever `live` adds or replaces.
//   says         a part of what the check must report; a case without it is a near miss
//   sets         the chart values that the remedy must carry
//   folded-into  the check that reports the fault instead when all checks run together
#pragma once

#include "checks/change.hpp"
#include "util/json.hpp"

namespace test {

checks::Change change_of(const util::Json& fixture);

}  // namespace test
