#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "kube/error.hpp"
#include "kube/json.hpp"

namespace kube {

inline constexpr std::size_t max_document_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_values = 500'000;  // in one document
inline constexpr std::size_t max_nesting = 200;
inline constexpr std::size_t max_alias_bytes = std::size_t{32} << 20;

class YamlError : public Error {
 public:
  YamlError(std::size_t line, std::string cause)
      : Error("line {}: {}", line, cause), line(line), cause(std::move(cause)) {}

  std::size_t line;  // from 1
  std::string cause;
};

// Reads one YAML or JSON document as Kubernetes does: YAML 1.1 scalars, merge keys, and the last of two
// equal keys. Null if it holds only comments. An error never quotes the text, which may be a secret.
// What aliases expand to is taken from `alias_budget`, which the documents of a stream share.
Json parse_yaml(std::string_view text, std::size_t& alias_budget);
Json parse_yaml(std::string_view text);

// The value of an unquoted scalar.
Json plain_scalar(const std::string& text);

// Block style, with a final newline. Strings stay strings for any YAML reader.
std::string to_yaml(const Json& value);

}  // namespace kube
