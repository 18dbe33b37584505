// Each file of checks ends in a table of its own checks.
#pragma once

#include "checks/check.hpp"

namespace checks {

// storage/
std::vector<Check> size_checks();
std::vector<Check> claim_checks();
std::vector<Check> move_checks();

// data/
std::vector<Check> deletion_checks();
std::vector<Check> detachment_checks();
std::vector<Check> path_checks();
std::vector<Check> store_version_checks();
std::vector<Check> first_start_checks();
std::vector<Check> member_checks();

// pods/
std::vector<Check> admission_checks();
std::vector<Check> reference_checks();
std::vector<Check> pod_quota_checks();
std::vector<Check> placement_checks();
std::vector<Check> rollout_checks();
std::vector<Check> recreate_checks();
std::vector<Check> image_checks();

// milvus/
std::vector<Check> milvus_version_checks();
std::vector<Check> milvus_topology_checks();
std::vector<Check> milvus_queue_checks();
std::vector<Check> milvus_location_checks();
std::vector<Check> pulsar_checks();

// operators/
std::vector<Check> operator_checks();

// release/
std::vector<Check> release_checks();
std::vector<Check> order_checks();
std::vector<Check> failed_revision_checks();
std::vector<Check> value_checks();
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
