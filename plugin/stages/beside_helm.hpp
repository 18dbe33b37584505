#pragma once

#include "lib/operations/stages/journal.hpp"
#include "plugin/runner/controls.hpp"

// Runs Helm on a release whose workloads are paused, and the stages after it or beside it.
namespace plugin {

// Returns Helm's exit code. If a stage fails, this stops Helm and throws an Error. `helm` has the user's
// flags.
int run_helm_and_stages(const Scope& scope, const checks::Change& change, operations::StagesJournal& journal,
                        const helm::Runner& helm, const std::string& command, const std::string& target);

}  // namespace plugin
