#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "yaml/reader.hpp"
#include "yaml/source.hpp"

namespace yaml {

struct Document {
  std::string_view text;  // with its --- line and comments; all of them together are the stream
  std::string_view body;  // between the markers
  std::size_t number = 0;
  std::size_t line = 0;  // where `body` begins
  bool is_empty = true;  // nothing but comments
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
