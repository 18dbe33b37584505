// The KRM function protocol, by which kustomize and kpt call us.
#pragma once

#include <optional>
#include <string>

#include "lib/yaml/stream.hpp"
#include "renderers/options.hpp"
#include "renderers/render.hpp"

namespace renderers {

class ResourceList {
 public:
  // Nothing if the stream is ordinary manifests. The stream must outlive the result.
  static std::optional<ResourceList> find(const yaml::Stream& stream);

  // The `data` or `spec` of its functionConfig.
  const util::Json& settings() const;

  // A ResourceList with the items to apply, and a result for each item that we add.
  std::string render(const Options& options) const;

 private:
  ResourceList(const yaml::Document& document, util::Json value)
      : m_document(&document), m_value(std::move(value)) {}

  const yaml::Document* m_document;
  util::Json m_value;
};

}  // namespace renderers
