// What every command that writes does with its Change: first review(), then the question, then take_steps().
#pragma once

#include "checks/mending.hpp"
#include "plugin/workflows/session.hpp"

namespace plugin {

// Runs the checks and shows their report. Returns false if it is blocked. Then validates the plugin's steps,
// whatever checks the user has skipped, and throws Refused if one would fail. In a dry run, it lists the
// steps. Its last line, just before the question, says what restarts, or that the change is one-way. With
// `render`, a blocked report ends with the values that mend it.
bool review(const Scope& scope, const checks::Change& change, const Controls& controls,
            const checks::Render& render = {});

// Validates the steps once more against the cluster as it is now, since the user may have taken long to
// answer. Then takes them, and removes any unsafe hook from the release's revisions; see stored_hooks.hpp.
void take_steps(const Scope& scope, const checks::Change& change);

}  // namespace plugin
