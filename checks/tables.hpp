// Each file of checks ends in a table of its own checks.
#pragma once

#include "checks/check.hpp"

namespace checks {

// storage/
std::vector<Check> size_checks();
std::vector<Check> claim_checks();

// data/
std::vector<Check> deletion_checks();
std::vector<Check> detachment_checks();

// pods/
std::vector<Check> rollout_checks();

// milvus/
std::vector<Check> milvus_version_checks();
std::vector<Check> milvus_config_checks();
std::vector<Check> milvus_dependency_checks();

// operators/
std::vector<Check> operator_checks();

// release/
std::vector<Check> release_checks();
std::vector<Check> immutable_checks();
std::vector<Check> ownership_checks();
std::vector<Check> definition_checks();
std::vector<Check> webhook_checks();
std::vector<Check> object_quota_checks();
std::vector<Check> prepare_hook_checks();
std::vector<Check> refusal_checks();
std::vector<Check> record_checks();
std::vector<Check> helm_run_checks();

}  // namespace checks
