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

// Whether the chart's values are kept in Git as YAML, so that nobody can give a --set flag.
bool takes_values_as_yaml(const Change& change);

// Says where such values go, as in "under spec.values of HelmRelease vectors/my".
std::string values_location_of(const Change& change);

// Returns a remedy such as "Keep the old queue with --set a=b,c=d", or the same with YAML to paste. `text`
// comes before the values, and `more` on a line after them.
Remedy setting_values(const Change& change, const std::string& text, const helm::Values& values,
                      const std::string& more = "");

// If the change takes its values as YAML, adds the remedy's values to its text, unless that shows them
// already.
void add_values_to_paste(const Change& change, Remedy& remedy);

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
