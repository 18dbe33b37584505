// Settles the journals of interrupted changes, in the light of what Helm's records say.
#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

// Finishes or undoes what an earlier run left in this journal.
void finish_journal(const Scope& scope, const kube::Object& journal);

// Settles the journals of the proposal's StatefulSets. Returns whether there were any, in which case the
// proposal is stale and must be gathered again.
bool finish_journals(const Scope& scope, const checks::Proposal& proposal);

// Whether the last revision of a Helm release is known to hold this live StatefulSet.
bool is_in_a_release(const Scope& scope, const kube::Object& set);

}  // namespace plugin
