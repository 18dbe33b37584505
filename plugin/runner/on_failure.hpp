#pragma once

#include "plugin/runner/controls.hpp"

// The steps that follow a failed upgrade or rollback: a summary of what remains, and the rollback that
// --atomic and --rollback-on-failure ask for. The plugin does that rollback itself, because Helm's would
// start unchecked, on a cluster that may have changed since the upgrade began.
namespace plugin {

// Tells the user what the storage steps had changed when Helm failed, and how to finish or undo the change.
// Says nothing if there were no such steps. It quotes no flag, since one may hold a secret.
void summarise_failure(const Scope& scope, const checks::Change& change);

// Says which workloads and hooks of the change lack Ready pods, and why, as `status` does.
void name_causes(const Scope& scope, const checks::Change& change);

class AutomaticRollback {
 public:
  // Records which PVCs exist, so it must be constructed before the upgrade writes anything.
  AutomaticRollback(const Scope& scope, const helm::Runner& helm, const checks::Change& upgrade,
                    checks::Selection selection);

  // Whether the plugin rolls back after Helm. The uninstall of a failed first install is left to Helm.
  bool is_ours() const { return m_is_ours; }

  // Takes out the flags that ask Helm for a rollback, and keeps the --wait that they imply.
  helm::Flags flags_for_helm(const helm::Flags& given) const;

  // Rolls back after the storage steps have failed. Helm has not run, so only the replaced workloads are
  // restored.
  void after_storage_steps() const;

  // Rolls back after Helm, or a pod restart after Helm, has failed. Returns whether the release is back at a
  // good revision.
  bool after_helm(const helm::Flags& flags) const;

 private:
  bool is_new(const kube::Object& claim) const;
  void protect_new_claims(checks::Context& rollback) const;
  bool roll_back(const helm::Flags& flags) const;

  const Scope& m_scope;
  const helm::Runner& m_helm;
  const checks::Change& m_upgrade;
  checks::Selection m_selection;
  bool m_is_ours;
  std::optional<helm::Revision> m_good;
  std::map<std::string, kube::Objects> m_claims_before;  // by namespace, sorted by name
};

}  // namespace plugin
