// Which checks the hook makes when it runs helm-milvus. The others need rights outside its namespaces, or
// Helm's flags and records.
#pragma once

#include "checks/change.hpp"
#include "checks/finding.hpp"

namespace checks {

// A failed rollback hook would lock the release in pending-rollback, so there it makes only those that decide
// the storage steps.
bool is_made_by_hook(const std::string& id, bool at_rollback);

// Makes blockers of the warnings for which a strict hook of this change would refuse it.
void foresee_strict_hook(const Change& change, std::vector<Finding>& findings);

}  // namespace checks
