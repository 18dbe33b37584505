#include "checks/engine/catalogue.hpp"

#include <algorithm>
#include <cctype>

#include "lib/util/error.hpp"
#include "lib/util/text.hpp"

// Collects the checks of all topics into one list, in the order in which reports and docs show them, and
// parses the values of --skip against that list.
namespace checks {
namespace {

std::vector<Check> joined(std::initializer_list<std::vector<Check>> parts) {
  std::vector<Check> all;
  for (const auto& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace

// Each file <topic>/*_checks.cpp ends with one of these functions, which returns the rows of its checks.
using Rows = std::vector<Check>();
// NOLINTBEGIN(readability-redundant-declaration): a unity build has defined some already
Rows size_checks, claim_checks, move_checks, deletion_checks, detachment_checks, path_checks,
    store_version_checks, first_start_checks, member_checks, admission_checks, reference_checks,
    pod_quota_checks, placement_checks, rollout_checks, recreate_checks, image_checks, milvus_version_checks,
    milvus_topology_checks, milvus_queue_checks, milvus_location_checks, pulsar_checks, operator_checks,
    release_checks, gitops_checks, failed_revision_checks, value_checks, immutable_checks, ownership_checks,
    definition_checks, webhook_checks, object_quota_checks, prepare_hook_checks, refusal_checks,
    record_checks, helm_run_checks, status_checks, address_checks, port_checks, agreement_checks,
    metadata_checks, milvus_sharing_checks, quorum_checks, volume_checks, delivery_checks, limit_checks,
    sharing_checks, store_setting_checks, file_checks, milvus_setting_checks, milvus_key_checks,
    milvus_component_checks, garbled_checks, scaling_checks, owner_checks, account_checks, budget_checks,
    stage_checks, health_checks, milvus_risk_checks, password_checks;
// NOLINTEND(readability-redundant-declaration)

const std::vector<Group>& catalogue() {
  static const std::vector<Group> groups = {
      {"Storage", joined({size_checks(), claim_checks(), move_checks()})},
      {"Data", joined({deletion_checks(), detachment_checks(), path_checks(), store_version_checks(),
                       first_start_checks(), store_setting_checks(), member_checks(), quorum_checks(),
                       health_checks(), volume_checks(), owner_checks()})},
      {"Pods", joined({admission_checks(), reference_checks(), account_checks(), file_checks(),
                       garbled_checks(), pod_quota_checks(), placement_checks(), rollout_checks(),
                       recreate_checks(), stage_checks(), image_checks(), limit_checks(), sharing_checks(),
                       delivery_checks(), scaling_checks(), budget_checks()})},
      {"Milvus", joined({milvus_setting_checks(), milvus_key_checks(), milvus_version_checks(),
                         milvus_topology_checks(), milvus_queue_checks(), milvus_location_checks(),
                         pulsar_checks(), milvus_component_checks()})},
      {"Connections", joined({address_checks(), port_checks(), agreement_checks(), metadata_checks(),
                              milvus_sharing_checks()})},
      {"Operators", operator_checks()},
      {"Release", joined({release_checks(), gitops_checks(), failed_revision_checks(), value_checks(),
                          immutable_checks(), ownership_checks(), definition_checks(), webhook_checks(),
                          object_quota_checks(), prepare_hook_checks(), refusal_checks(), record_checks(),
                          helm_run_checks()})},
      {"Reported only by status", joined({status_checks(), milvus_risk_checks(), password_checks()})},
  };
  return groups;
}

const std::vector<Check>& all_checks() {
  static const auto all = [] {
    std::vector<Check> checks;
    for (const Group& group : catalogue())
      checks.insert(checks.end(), group.checks.begin(), group.checks.end());
    return checks;
  }();
  return all;
}

const Check& find_check(const std::string& id) {
  std::vector<std::string> ids;
  for (const Check& check : all_checks()) {
    if (check.id == id) return check;
    ids.emplace_back(check.id);
  }
  throw util::Error("there is no check \"{}\"; helm milvus checks lists them.{}", id,
                    util::did_you_mean(id, ids));
}

Skip Skip::parse(const std::string& text) {
  const auto colon = text.find(':');
  Skip skip{find_check(std::string(util::trimmed(text.substr(0, colon)))).id};
  if (colon == std::string::npos) return skip;
  skip.only_unchecked = util::trimmed(text.substr(colon + 1)) == "unchecked";
  if (skip.only_unchecked) return skip;
  const auto rest = util::trimmed(std::string_view(text).substr(colon + 1));
  const auto is_of_setting = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '_' || c == '-';
  };
  if (find_check(skip.check).skips_by_setting && !rest.empty() && std::ranges::all_of(rest, is_of_setting)) {
    skip.setting = rest;
    return skip;
  }
  skip.object = kube::ObjectName::parse(text.substr(colon + 1));
  if (!skip.object)
    throw util::Error(
        "\"{}\" names no object; after the colon write Kind/name, Kind/namespace/name or unchecked", text);
  return skip;
}

bool Skip::covers(const Finding& finding) const {
  return finding.check == check &&
         (is_whole() || names(finding.object) || (finding.subject && names(*finding.subject)) ||
          (finding.common && finding.common->object && names(*finding.common->object)));
}

std::string Skip::str() const {
  if (object) return check + ":" + object->str();
  if (!setting.empty()) return check + ":" + setting;
  return only_unchecked ? check + ":unchecked" : check;
}

}  // namespace checks
