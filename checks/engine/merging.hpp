#pragma once

#include "checks/engine/check.hpp"

// One cause, such as a quota or a missing Secret, often affects many objects. A check reports each of them,
// so that a skip of one hides no other. The report then shows one finding, on the object that it is about.
namespace checks {

// Returns the release that `part` belongs to, or nothing if neither the change nor a label names it.
std::optional<kube::Object> release_of(const Change& change, const kube::Object& part);

// Returns the findings of one check, with `common` and its object set in exactly those that share their
// cause. Findings with the same words have the same cause too, unless they are about data or storage steps.
std::vector<Finding> with_common_causes(const Change& change, const Check& check,
                                        std::vector<Finding> findings);

// Merges the findings that have a common cause and the same severity into one, which names their objects.
// Puts each other finding on its subject, if it has one.
std::vector<Finding> merged_by_cause(const Change& change, const std::vector<Finding>& findings);

}  // namespace checks
