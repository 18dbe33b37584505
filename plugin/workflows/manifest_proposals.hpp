// Gathers what the checks need to know about rendered manifests.
#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

struct Manifests {
  helm::Release next;
  std::optional<helm::Release> previous;
};

// `release` may be "".
checks::Proposal propose_manifests(const Scope& scope, const helm::Runner& helm, const std::string& release,
                                   Manifests manifests, const checks::Settings& settings);

// Judges against the cluster that the previous manifests imply. With no applier, their prepare hook may tell.
checks::Proposal propose_offline(const std::string& ns, const helm::Flags& flags, Manifests manifests,
                                 checks::Settings settings, gitops::Applier applier = {});

}  // namespace plugin
