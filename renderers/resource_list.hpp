// The KRM function protocol, by which kustomize and kpt call us.
#pragma once

#include <optional>
#include <string>

#include "kube/stream.hpp"
#include "renderers/options.hpp"

namespace renderers {

class ResourceList {
 public:
  // Nothing if the stream is ordinary manifests. The stream must outlive the result.
  static std::optional<ResourceList> find(const kube::Stream& stream);

  // The `data` or `spec` of its functionConfig.
  const kube::Json& settings() const;

  // A ResourceList with the items to apply, and a result for each item that we add.
  std::string render(const Options& options) const;

 private:
  ResourceList(const kube::Document& document, kube::Json value)
      : m_document(&document), m_value(std::move(value)) {}

  const kube::Document* m_document;
  kube::Json m_value;
};

}  // namespace renderers
