#pragma once

#include "checks/context/context.hpp"
#include "lib/gitops/invocation.hpp"
#include "lib/operations/session.hpp"
#include "renderers/options.hpp"

// From a HelmRelease or an Application to the changes that its controller would make.
namespace checks {

// A change to check.
struct Part {
  Context context;
  std::optional<kube::Object> order;  // that it comes from
  std::vector<std::string> skip;      // by the config file of that order's hook
};

struct GitOpsInputs {
  const operations::Session* session;  // null offline
  std::string ns;
  Settings settings;
  gitops::RenderContext next;
  gitops::RenderContext previous;
  std::function<renderers::Options(const std::string& config_file)> render_options;
};

// One of `next` and `previous` may be absent. Both have their namespaces. Adds to `doubts` what may make the
// controller's rendering differ, and throws an Error if there can be none.
std::vector<Part> gather_gitops_object(const GitOpsInputs& context, const std::optional<kube::Object>& next,
                                       const std::optional<kube::Object>& previous,
                                       std::set<std::string>& doubts);

}  // namespace checks
