// From a HelmRelease or an Application to the changes that its controller would make.
#pragma once

#include "gitops/orders.hpp"
#include "plugin/workflows/session.hpp"
#include "renderers/options.hpp"

namespace plugin {

// A change to check.
struct Part {
  checks::Proposal proposal;
  std::optional<kube::Object> order;  // that it comes from
  std::vector<std::string> skip;      // by the config file of that order's hook
};

struct OrderContext {
  const Session* session;  // null offline
  std::string ns;
  checks::Settings settings;
  gitops::Surroundings next;
  gitops::Surroundings previous;
  std::function<renderers::Options(const std::string& config_file)> render_options;
};

// One of `next` and `previous` may be absent. Both have their namespaces. Adds to `doubts` what may make the
// controller's rendering differ, and throws an Error if there can be none.
std::vector<Part> propose_order(const OrderContext& context, const std::optional<kube::Object>& next,
                                const std::optional<kube::Object>& previous, std::set<std::string>& doubts);

}  // namespace plugin
