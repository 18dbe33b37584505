#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "lib/yaml/reader.hpp"

// Splits a YAML stream into its documents, and remembers where each one came from.
namespace yaml {

// Where a document was read.
struct Source {
  std::string file;
  std::size_t document = 0;
  std::size_t line = 0;
  std::string chart_template;  // from Helm's comment, such as "app/charts/db/templates/a.yaml"; or ""

  // Returns "values.yaml: document 3, line 12".
  std::string str() const { return fmt::format("{}: document {}, line {}", file, document, line); }
};

struct Document {
  std::string_view text;  // with its --- line and comments; joined, these texts give the whole stream
  std::string_view body;  // between the markers
  std::size_t number = 0;
  std::size_t line = 0;  // where `body` begins
  bool is_empty = true;  // whether it has nothing but comments
};

// A stream of YAML documents, split but not yet parsed.
class Stream {
 public:
  // `name` is for messages. Throws an Error if the text is not UTF-8 or UTF-16 text.
  Stream(std::string text, std::string name);
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  std::string_view byte_order_mark() const;
  const std::vector<Document>& documents() const { return m_documents; }

  Source source_of(const Document& document) const;

  // Parses one document. Throws an Error that names the document and the line.
  util::Json value(const Document& document) const;

 private:
  std::string m_text;
  std::string m_name;
  std::vector<Document> m_documents;
  mutable std::size_t m_alias_budget = max_alias_bytes;
};

}  // namespace yaml
