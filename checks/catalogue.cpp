#include "checks/catalogue.hpp"

#include "checks/tables.hpp"
#include "util/suggestion.hpp"

namespace checks {
namespace {

std::vector<Check> joined(std::initializer_list<std::vector<Check>> parts) {
  std::vector<Check> all;
  for (const auto& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace

const std::vector<Group>& catalogue() {
  static const std::vector<Group> groups = {
      {"Storage", joined({size_checks(), claim_checks(), move_checks()})},
      {"Data", joined({deletion_checks(), detachment_checks(), path_checks(), store_version_checks(),
                       first_start_checks(), member_checks()})},
      {"Pods", joined({admission_checks(), reference_checks(), pod_quota_checks(), placement_checks(),
                       rollout_checks(), recreate_checks(), image_checks()})},
      {"Milvus", joined({milvus_version_checks(), milvus_topology_checks(), milvus_queue_checks(),
                         milvus_location_checks(), pulsar_checks()})},
      {"Operators", operator_checks()},
      {"Release",
       joined({release_checks(), order_checks(), failed_revision_checks(), value_checks(), immutable_checks(),
               ownership_checks(), definition_checks(), webhook_checks(), object_quota_checks(),
               prepare_hook_checks(), refusal_checks(), record_checks(), helm_run_checks()})},
  };
  return groups;
}

std::vector<std::string> check_ids() {
  std::vector<std::string> ids;
  for (const Group& group : catalogue()) {
    for (const Check& check : group.checks) ids.emplace_back(check.id);
  }
  return ids;
}

const Check& find_check(const std::string& id) {
  for (const Group& group : catalogue()) {
    for (const Check& check : group.checks) {
      if (check.id == id) return check;
    }
  }
  throw util::Error("there is no check \"{}\"; helm milvus checks lists them.{}", id,
                    util::did_you_mean(id, check_ids()));
}

}  // namespace checks
