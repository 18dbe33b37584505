#pragma once

#include <string>

#include "checks/engine/check.hpp"

// Words the advice that depends on who applies a change, and on the version of Helm. A check says what is
// needed, and so need not know who has called it.
namespace checks {

// If the change has the capability that the finding needs, replaces the advice on how to get it. If it is the
// binary hook that lacks it, makes the finding a blocker, because nothing else runs before Helm.
void fit_advice_to_executor(const Change& change, Finding& finding);

// Returns how to get the capability that the replacement of this StatefulSet needs.
util::Message advice_to_replace(const Change& change, const plan::Diff& diff, Capability needed);

// Both return a sentence that names the command for that, such as "Use helm milvus rollback --recreate.".
std::string advice_to_move(const Change& change);
std::string advice_to_recreate(const Change& change);

// Returns the refusal's own remedy, and the option of the plugin that gets past it, if there is one.
util::Message advice_for(const Change& change, const plan::Refusal& refusal);

// Returns `advice`, which names --reset-then-reuse-values. For a Helm without that flag, returns commands
// that do the same.
util::Message advice_to_keep_values(const Change& change, const std::string& advice);

// For an object that exists and is not the release's: --take-ownership, or else the commands that mark it.
util::Message advice_to_adopt(const Change& change, const kube::Object& object);

}  // namespace checks
