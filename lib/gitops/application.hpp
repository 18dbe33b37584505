#pragma once

#include "lib/gitops/invocation.hpp"

// An Application, as Argo CD's repo server reads it.
namespace gitops {

class Application : public kube::Object {
 public:
  explicit Application(Object object) : Object(std::move(object)) {}

  std::string destination_namespace() const { return text("spec.destination.namespace"); }
  bool has_option(const char* option) const { return util::holds(at("spec.syncPolicy.syncOptions"), option); }

  // The objects that its status lists, if it is a live one.
  std::set<kube::Key> tracked() const;

  // Whether deleting it deletes its objects too.
  bool cascades() const;

  // One for each of its sources that has manifests. `ns` stands in for a destination that names none.
  std::vector<HelmInvocation> recipes(const RenderContext& render_context, const std::string& ns,
                                      Inputs& inputs) const;
};

}  // namespace gitops
