#pragma once

#include "lib/gitops/invocation.hpp"

// An Argo CD Application, and the Helm invocations by which Argo CD's repo server renders it.
namespace gitops {

class Application : public kube::Object {
 public:
  explicit Application(Object object) : Object(std::move(object)) {}

  std::string destination_namespace() const { return text("spec.destination.namespace"); }
  bool has_option(const char* option) const { return util::holds(at("spec.syncPolicy.syncOptions"), option); }

  // Returns the objects that a live Application's status lists.
  std::set<kube::Key> tracked() const;

  // Whether deleting the Application deletes its objects too.
  bool cascades() const;

  // Returns one invocation for each source that has manifests. `ns` is the target namespace.
  std::vector<HelmInvocation> invocations(const RenderContext& render_context, const std::string& ns,
                                          Inputs& inputs) const;
};

}  // namespace gitops
