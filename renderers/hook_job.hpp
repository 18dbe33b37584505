// The objects of the prepare hook for one namespace. hook.hpp decides which run where, and when.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "renderers/options.hpp"

namespace renderers {

// What one Job looks after.
struct Work {
  std::vector<kube::StatefulSet> sets;
  std::vector<storage::EarlyClaim> claims;  // with their ownership metadata, where it is known
  std::set<kube::Key> deleted_by_chart;     // sets that a hook of the chart may delete
};

// A ServiceAccount, a Role and a RoleBinding, all with this name.
kube::Objects hook_rights(const std::string& ns, const std::string& name, const Work& work,
                          const Options& options);

struct JobSettings {
  std::string ns;
  std::string name;
  std::string account;
  std::string mode;  // upgrade, check or rollback
};

kube::Object hook_job(const JobSettings& settings, const Work& work, const Options& options);

}  // namespace renderers
