// Gathers what the checks need to know about a change, from Helm or from files.
#pragma once

#include "checks/mending.hpp"
#include "plugin/workflows/session.hpp"

namespace plugin {

// Renders exactly what `helm upgrade --install` would.
checks::Proposal propose_upgrade(const Scope& scope, const helm::Runner& helm, const std::string& release,
                                 const std::string& chart, const checks::Settings& settings);

// The first half of that: it has the stored release, if there is one, and no next one yet.
checks::Proposal propose_from_release(const Scope& scope, const helm::Runner& helm,
                                      const std::string& release, const checks::Settings& settings);

// Renders the proposal's upgrade anew, with more values. What it has read from the cluster stays.
checks::Render renderer_of(const Scope& scope, const helm::Runner& helm, const checks::Proposal& proposal,
                           const std::string& chart);

// The start of a change that follows this one, on the cluster as this one will leave it.
checks::Proposal propose_after(const checks::Change& change);

// Revision 0 is the one before the last.
checks::Proposal propose_rollback(const Scope& scope, const helm::Runner& helm, const std::string& release,
                                  std::int64_t revision, const checks::Settings& settings);

struct ManifestPaths {
  std::string next;
  std::string previous;  // may be ""
  std::string release;   // may be ""
};

checks::Proposal propose_manifests(const Scope& scope, const helm::Runner& helm, const ManifestPaths& paths,
                                   const checks::Settings& settings);

// Judges against the cluster that the previous manifests imply. `ns` may be "".
checks::Proposal propose_offline(std::string ns, const helm::Flags& flags, const ManifestPaths& paths,
                                 checks::Settings settings);

}  // namespace plugin
