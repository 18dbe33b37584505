#pragma once

#include "lib/operations/stages/journal.hpp"
#include "plugin/runner/controls.hpp"

// Resumes the stages of a journal one after the other, and waits for each.
namespace plugin {

// Throws an Error that names the cause if a stage fails. `has_helm_ended` is called at each poll, and may
// throw to end the stages.
void roll_stages(
    const Scope& scope, operations::StagesJournal& journal,
    const std::function<bool()>& has_helm_ended = [] { return true; });

// Returns the hash of a workload's live pod template, or "absent".
std::string live_template(const kube::Snapshot& cluster, const kube::Object& workload);

}  // namespace plugin
