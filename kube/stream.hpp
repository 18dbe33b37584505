#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kube/object.hpp"
#include "kube/yaml.hpp"

namespace kube {

struct Document {
  std::string_view text;  // with its --- line and comments; all of them together are the stream
  std::string_view body;  // between the markers
  std::size_t number = 0;
  std::size_t line = 0;  // where `body` begins
  bool is_empty = true;  // nothing but comments
};

// A stream of manifests, split but not yet parsed.
class Stream {
 public:
  // `name` is for messages. Throws an Error if the text is not UTF-8 or UTF-16 text.
  Stream(std::string text, std::string name);
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  std::string_view byte_order_mark() const;
  const std::vector<Document>& documents() const { return m_documents; }

  // These throw an Error that names the document and the line.
  Json value(const Document& document) const;
  Objects objects(const Document& document) const;  // a List gives its items
  Objects objects() const;

 private:
  std::string m_text;
  std::string m_name;
  std::vector<Document> m_documents;
  mutable std::size_t m_alias_budget = max_alias_bytes;
};

// Checks that `value` is an object or a List of them.
Objects objects_in(Json value, const Source& source);

}  // namespace kube
