#pragma once

#include "checks/engine/suggested_values.hpp"
#include "lib/operations/session.hpp"

// Builds the Context of a Helm install, upgrade or rollback, from the stored release and from what Helm
// renders.
namespace checks {

// Sets the new release. Fills in its objects' namespaces, and leaves out the hooks that the context's
// operation does not run.
void set_next(Context& context, helm::Release release, const helm::Flags& flags);
void set_previous(Context& context, helm::Release release);

// Guesses the previous release from the live objects that match the new ones. `why` tells the report why a
// guess was needed.
void guess_previous(Context& context, std::string why);

bool applies_server_side(const helm::Runner& helm, const helm::Release& stored);

// Renders exactly what `helm upgrade --install` would.
Context gather_upgrade(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                       const std::string& chart, const Settings& settings);

// Does the first half of gather_upgrade: reads the stored release, if there is one, and renders nothing.
Context gather_from_release(const operations::Scope& scope, const helm::Runner& helm,
                            const std::string& release, const Settings& settings);

// Returns a function that renders the context's upgrade again, with more values. What was read from the
// cluster is reused.
Render renderer_of(const operations::Scope& scope, const helm::Runner& helm, const Context& context,
                   const std::string& chart);

// Returns a context for a change that follows this one, on the cluster as this one will leave it.
Context gather_after(const Change& change);

// Revision 0 means the one before the last.
Context gather_rollback(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                        std::int64_t revision, const Settings& settings);

}  // namespace checks
