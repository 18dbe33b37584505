#pragma once

#include <string>

#include "checks/engine/check.hpp"

// Words the advice that depends on who applies a change, and on the version of Helm. A check only says which
// capability is needed, so it need not know whether the CLI, a hook or a preflight has called it.
namespace checks {

// If the change has the capability that the finding needs, replaces the advice on how to get it. If the
// binary hook is running and lacks that capability, makes the finding a blocker, because nothing else runs
// before Helm.
void fit_advice_to_executor(const Change& change, Finding& finding);

// Returns how to get the capability that the replacement of this StatefulSet needs.
util::Message advice_to_replace(const Change& change, const plan::Diff& diff, Capability needed);

// These return a sentence that names the command to run, such as "Use helm milvus rollback --recreate.".
std::string advice_to_move(const Change& change);
std::string advice_to_recreate(const Change& change);

// Returns the refusal's own remedy, and the option of the plugin that gets past it, if there is one.
util::Message advice_for(const Change& change, const plan::Refusal& refusal);

// Returns `advice`, which names --reset-then-reuse-values. For a Helm without that flag, returns commands
// that do the same.
util::Message advice_to_keep_values(const Change& change, const std::string& advice);

// Returns how the release can adopt an existing object: --take-ownership, or else commands that label and
// annotate the object.
util::Message advice_to_adopt(const Change& change, const kube::Object& object);

}  // namespace checks
