// Gathers what the checks need to know about a change, from Helm.
#pragma once

#include "checks/mending.hpp"
#include "plugin/workflows/session.hpp"

namespace plugin {

// Gives its objects their namespaces, and leaves out the hooks that the proposal's operation does not run.
void set_next(checks::Proposal& proposal, helm::Release release, const helm::Flags& flags);
void set_previous(checks::Proposal& proposal, helm::Release release);

// Takes the live objects that look like the next ones for the previous release. `why` is for the report.
void guess_previous(checks::Proposal& proposal, std::string why);

bool applies_server_side(const helm::Runner& helm, const helm::Release& stored);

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

}  // namespace plugin
