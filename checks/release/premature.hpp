// A dry run is judged by the cluster as it is now. In the real run, earlier objects of the same release may
// have changed that.
#pragma once

#include "checks/change.hpp"

namespace checks {

// Throws Unknown if the server's refusal of `object` rests on something that the release creates or changes
// before it: a namespace, an object that it names, its CRD's schema, a quota or a limit.
void rule_out_premature_refusal(const Change& change, const kube::Object& object,
                                const kube::Response& answer);

}  // namespace checks
