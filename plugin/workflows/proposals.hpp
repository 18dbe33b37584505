// Gathers what the checks need to know about a change, from Helm or from files.
#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

// Renders exactly what `helm upgrade --install` would.
checks::Proposal propose_upgrade(const Scope& scope, const helm::Runner& helm, const std::string& release,
                                 const std::string& chart, const checks::Settings& settings);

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
