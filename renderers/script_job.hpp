// The objects of the script's hook for one namespace. script_hook.hpp decides which run where, and when.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "renderers/hook_objects.hpp"

namespace renderers {

// What one Job looks after.
struct Work {
  std::vector<kube::StatefulSet> sets;
  std::vector<storage::EarlyClaim> claims;  // with their ownership metadata, where it is known
  std::set<kube::Key> deleted_by_chart;     // sets that a hook of the chart may delete
  std::vector<kube::Claim> sized;           // declared PVCs, which must be able to take their size
  bool sized_may_be_larger = false;
};

// A ServiceAccount, a Role and a RoleBinding, all with this name.
kube::Objects script_rights(const std::string& ns, const std::string& name, const Work& work,
                            const Options& options);

struct JobSettings {
  std::string ns;
  std::string name;
  std::string account;
  std::string mode;  // upgrade, check or rollback
};

kube::Object script_job(const JobSettings& settings, const Work& work, const Options& options);

}  // namespace renderers
