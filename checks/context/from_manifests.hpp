#pragma once

#include "checks/context/context.hpp"
#include "lib/operations/session.hpp"

// Gathers what the checks need to know about rendered manifests.
namespace checks {

struct Manifests {
  helm::Release next;
  std::optional<helm::Release> previous;
};

// `release` may be "".
Context gather_manifests(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                         Manifests manifests, const Settings& settings);

// Judges against the cluster that the previous manifests imply. With no applier, their prepare hook may tell.
Context gather_offline(const std::string& ns, const helm::Flags& flags, Manifests manifests,
                       Settings settings, gitops::Applier applier = {});

}  // namespace checks
