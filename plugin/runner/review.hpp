#pragma once

#include "checks/engine/suggested_values.hpp"
#include "lib/operations/pending/pending.hpp"
#include "plugin/runner/controls.hpp"

// What every command that writes does before it asks the user: it recovers interrupted work, runs the checks,
// and shows the result.
namespace plugin {

// What a command goes on to do. Only a run of Helm can finish a paused rollout, so any other command leaves
// that alone.
enum class Then : std::uint8_t { helm, storage_steps };

// Recovers the owner's pending operations, as far as this command may. A dry run only lists them. Returns
// whether the cluster may have changed, in which case the caller must read it again.
bool recover_first(const Scope& scope, const kube::Snapshot& cluster, const operations::Owner& owner,
                   const Controls& controls, Then then = Then::helm);

// Runs the checks and shows their report. Returns nothing if the change is blocked; with `render`, that
// report ends with suggested values. Then validates the storage steps, whatever checks the user has skipped,
// and throws Refused if one would fail. Returns the lines for carry_out() that say what restarts, and what
// is down meanwhile.
std::optional<util::Message> review(const Scope& scope, const checks::Change& change,
                                    const Controls& controls, const checks::Render& render = {});

}  // namespace plugin
