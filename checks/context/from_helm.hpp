#pragma once

#include "checks/engine/suggested_values.hpp"
#include "lib/operations/session.hpp"

// Gathers what the checks need to know about a change, from Helm.
namespace checks {

// Gives its objects their namespaces, and leaves out the hooks that the proposal's operation does not run.
void set_next(Context& context, helm::Release release, const helm::Flags& flags);
void set_previous(Context& context, helm::Release release);

// Takes the live objects that look like the next ones for the previous release. `why` is for the report.
void guess_previous(Context& context, std::string why);

bool applies_server_side(const helm::Runner& helm, const helm::Release& stored);

// Renders exactly what `helm upgrade --install` would.
Context gather_upgrade(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                       const std::string& chart, const Settings& settings);

// The first half of that: it has the stored release, if there is one, and no next one yet.
Context gather_from_release(const operations::Scope& scope, const helm::Runner& helm,
                            const std::string& release, const Settings& settings);

// Renders the proposal's upgrade anew, with more values. What it has read from the cluster stays.
Render renderer_of(const operations::Scope& scope, const helm::Runner& helm, const Context& context,
                   const std::string& chart);

// The start of a change that follows this one, on the cluster as this one will leave it.
Context gather_after(const Change& change);

// Revision 0 is the one before the last.
Context gather_rollback(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                        std::int64_t revision, const Settings& settings);

}  // namespace checks
