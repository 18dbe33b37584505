// A dry run meets the cluster as it is now, not as the same release will have left it by then.
#pragma once

#include "checks/change.hpp"

namespace checks {

// Throws Unknown if the server's refusal of `object` rests on something that the release creates or changes
// before it: a namespace, an object that it names, its CRD's schema, a quota or a limit.
void rule_out_premature_refusal(const Change& change, const kube::Object& object,
                                const kube::Response& answer);

}  // namespace checks
