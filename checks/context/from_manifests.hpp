#pragma once

#include "checks/context/context.hpp"
#include "lib/operations/session.hpp"

// Builds the Context for manifests that are already rendered, either against a cluster or offline.
namespace checks {

struct Manifests {
  helm::Release next;
  std::optional<helm::Release> previous;
};

// Compares the manifests with the cluster. `release` names the Helm release that they upgrade, or is "".
Context gather_manifests(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                         Manifests manifests, const Settings& settings);

// Compares the manifests with the cluster that the previous manifests imply. If no applier is given, their
// prepare hook may show which tool applies them.
Context gather_offline(const std::string& ns, const helm::Flags& flags, Manifests manifests,
                       Settings settings, gitops::Applier applier = {});

// Sets the context's cluster to the one that its baseline implies.
void imply_cluster(Context& context);

}  // namespace checks
