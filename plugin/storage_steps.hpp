// What upgrade, rollback, resize and recover share: from a Change to the writes that come before Helm.
#pragma once

#include "plugin/helm.hpp"
#include "plugin/shared_options.hpp"
#include "storage/context.hpp"

namespace plugin {

// Finishes or undoes what an earlier run left in this journal.
void settle_journal(const storage::Context& context, const kube::Object& journal);

// Settles the journals of the change's StatefulSets, and says whether there were any. The change is stale
// then.
bool settle_journals(const storage::Context& context, const checks::Change& change);

// Runs the checks and shows the report on standard error. False if it is blocked.
bool review(const kube::Client& client, const checks::Change& change, const SharedOptions& options);

// Makes the dry runs of the steps afresh, whatever the user has skipped. Throws Refused if one would fail.
void refuse_obstacles(const storage::Context& context, const checks::Change& change);

// Validates all the steps, and then takes them.
void take_storage_steps(const storage::Context& context, const checks::Change& change);

// The storage steps for a rollback, and then Helm. Gives Helm's exit code.
int roll_back(const storage::Context& context, const Helm& helm, const HelmFlags& flags,
              const checks::Change& change);

}  // namespace plugin
