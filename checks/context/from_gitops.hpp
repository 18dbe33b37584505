#pragma once

#include "checks/context/context.hpp"
#include "lib/gitops/invocation.hpp"
#include "lib/operations/session.hpp"
#include "renderers/options.hpp"

// Turns a Flux HelmRelease or an Argo CD Application into the changes that its controller would make, so that
// they can be checked.
namespace checks {

// One change to check, out of those that a set of manifests leads to.
struct Part {
  Context context;
  std::optional<kube::Object> gitops_object;  // the HelmRelease or Application that it comes from, if any
  std::vector<std::string> skip;              // the checks that the config file of its prepare hook skips
};

struct GitOpsInputs {
  const operations::Session* session;  // null offline
  std::string ns;
  Settings settings;
  gitops::RenderContext next;
  gitops::RenderContext previous;
  std::function<renderers::Options(const std::string& config_file)> render_options;
};

// Returns the changes that follow when a HelmRelease or Application goes from `previous` to `next`. One of
// the two may be absent, and both have their namespaces filled in. Adds to `doubts` what may make the
// controller's rendering differ, and throws an Error if the chart cannot be rendered.
std::vector<Part> gather_gitops_object(const GitOpsInputs& context, const std::optional<kube::Object>& next,
                                       const std::optional<kube::Object>& previous,
                                       std::set<std::string>& doubts);

}  // namespace checks
