#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>

namespace yaml {

// Where a document was read.
struct Source {
  std::string file;
  std::size_t document = 0;
  std::size_t line = 0;
  std::string chart_template;  // from Helm's comment, such as "app/charts/db/templates/a.yaml"; or ""

  // "values.yaml: document 3, line 12"
  std::string str() const { return fmt::format("{}: document {}, line {}", file, document, line); }
};

}  // namespace yaml
