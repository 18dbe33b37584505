#pragma once

#include "lib/operations/replace/recovery.hpp"
#include "lib/operations/session.hpp"

// Reads Helm's release records to answer questions about a workload that the plugin replaces, or has
// replaced.
namespace operations {

// Returns what has happened to the release of this journal's workload since the journal was written.
ReleaseState release_state_for(const Scope& scope, const kube::Object& journal);

// Whether the last revision of a Helm release is known to contain this live workload.
bool is_in_a_release(const Scope& scope, const kube::Object& workload);

// Whether this live workload has a selector or serviceName that its release has not yet been deployed with.
bool awaits_helm(const Scope& scope, const kube::Object& workload);

// Returns the last good revision. Helm may have recorded one as deployed whose stages have then failed, so
// while a staged rollout has not ended, that is the revision from before it.
std::optional<helm::Revision> revision_to_go_back_to(const kube::Snapshot& cluster, const std::string& ns,
                                                     const std::string& release,
                                                     const helm::History& history);

// Returns a sentence with the rollback to the last good revision, not counting the `ignored` newest
// revisions. It is empty if there is no such revision.
util::Message advice_to_roll_back(const Scope& scope, const std::string& release, std::size_t ignored);

// Returns the error of a paused rollout, with the commands to resume it and to roll back.
util::Error with_advice_to_resume(const Scope& scope, const std::string& release, const util::Error& error);

}  // namespace operations
