#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "lib/util/error.hpp"
#include "lib/util/json.hpp"

// Parses one YAML or JSON document as Kubernetes does, with limits on its size, nesting and aliases.
namespace yaml {

// Returns the value of an unquoted scalar, typed as in YAML 1.1: yes is true, and 0755 is octal.
util::Json plain_scalar(const std::string& text);

inline constexpr std::size_t max_document_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_values = 500'000;  // in one document
inline constexpr std::size_t max_nesting = 200;
inline constexpr std::size_t max_alias_bytes = std::size_t{32} << 20;

// Text that is not YAML, or is past one of the limits above.
class ParseError : public util::Error {
 public:
  ParseError(std::size_t line, std::string cause)
      : util::Error("line {}: {}", line, cause), line(line), cause(std::move(cause)) {}

  std::size_t line;  // from 1
  std::string cause;
};

// Reads one YAML or JSON document as Kubernetes does: YAML 1.1 scalars, merge keys, and the last of two equal
// keys. Returns null if it has only comments. An error never quotes the text, which may be a secret. The
// bytes that aliases expand to are deducted from `alias_budget`, which the documents of a stream share.
util::Json parse(std::string_view text, std::size_t& alias_budget);
util::Json parse(std::string_view text);

// Whether a mapping in a valid document has one key twice.
bool has_repeated_key(std::string_view text);

// Returns the scalar under a top-level key, without building the document. Returns nothing unless the
// document is valid and states that key plainly; the caller must then use parse().
std::optional<std::string> top_level_scalar(std::string_view text, std::string_view key);

}  // namespace yaml
