#pragma once

#include <optional>
#include <string>

#include "plugin/runner/controls.hpp"

// The cluster can change while the plugin waits for the user, a disk grows or data is copied. So a change is
// checked again before Helm, or whatever applies the manifests, goes on.
namespace plugin {

// Compares the change with a new snapshot. Returns a sentence if the release has another revision, if someone
// has changed one of its workloads, or if the change would now delete data.
std::optional<std::string> why_outdated(const Scope& scope, const checks::Change& change,
                                        const kube::Snapshot& cluster, const checks::Selection& selection);

}  // namespace plugin
