#pragma once

#include <optional>
#include <string>

#include "lib/yaml/stream.hpp"
#include "renderers/options.hpp"
#include "renderers/render.hpp"

// The KRM function protocol, by which kustomize and kpt call `render`: input and output are one ResourceList.
namespace renderers {

class ResourceList {
 public:
  // Returns nothing if the stream holds ordinary manifests. The stream must outlive the result.
  static std::optional<ResourceList> find(const yaml::Stream& stream);

  // Returns the `data` or `spec` of the functionConfig.
  const util::Json& settings() const;

  // Returns a ResourceList with the items to apply, and a result for each item that we add.
  std::string render(const Options& options) const;

 private:
  ResourceList(const yaml::Document& document, util::Json value)
      : m_document(&document), m_value(std::move(value)) {}

  const yaml::Document* m_document;
  util::Json m_value;
};

}  // namespace renderers
