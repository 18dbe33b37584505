#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "renderers/hook_objects.hpp"

// One Job of the shell hook, and its RBAC permissions. shell_hook.cpp decides which Jobs run where, and when.
namespace renderers {

// A PVC that the manifests declare or mount. A move may have deleted it temporarily, and Helm would then
// create an empty one.
struct UsedClaim {
  kube::Object claim;  // only its name and namespace
  kube::Object used_by;
};

// The StatefulSets and PVCs that one Job handles.
struct Work {
  std::vector<kube::StatefulSet> sets;
  std::vector<plan::EarlyClaim> claims;  // with their ownership metadata, where it is known
  std::set<kube::Key> deleted_by_chart;  // sets that a hook of the chart may delete
  std::vector<kube::Claim> sized;        // declared PVCs, which must be able to take their size
  std::set<kube::Key> may_be_larger;     // those of `sized` whose live size may exceed the declared one
  std::vector<UsedClaim> used;

  void add(const Work& other);

  // Whether the Job would only look for unfinished moves.
  bool only_reads() const { return sets.empty() && claims.empty() && sized.empty(); }

  Work for_rollback() const { return {.sets = sets, .used = used}; }
};

// Returns the RBAC rules that a Job with this ServiceAccount needs in the namespace of this work.
Rules shell_hook_rules(const std::string& account, const Work& work, const Options& options);

// Where a Job that serves several namespaces looks for the release's namespace.
struct Search {
  std::string role;                      // the Role that Helm puts in the release's namespace
  std::vector<std::string> namespaces;   // those that objects name, the Job's own first
  std::vector<std::string> deployments;  // in the Job's namespace; Helm's annotations on them may name it
};

struct JobSettings {
  std::string ns;
  std::string name;
  std::string account;
  std::string mode;  // upgrade, install, check or rollback
  std::optional<Search> search;
};

kube::Object shell_job(const JobSettings& settings, const Work& work, const Options& options);

}  // namespace renderers
