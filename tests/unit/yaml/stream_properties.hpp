// What must hold of any input at all. The unit tests and the fuzzer share it.
#pragma once

#include <optional>
#include <string>

#include "lib/yaml/reader.hpp"
#include "lib/yaml/stream.hpp"

namespace test {

// Returns nothing if all properties hold.
inline std::optional<std::string> broken_stream_property(const std::string& text) {
  if (text.find('\0') != std::string::npos || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return std::nullopt;
  const yaml::Stream stream(text, "input");
  std::string joined(stream.byte_order_mark());
  for (const auto& document : stream.documents()) {
    joined += document.text;
    const auto kind = yaml::top_level_scalar(document.body, "kind");
    try {
      const auto value = stream.value(document);
      if (kind && util::at(value, "kind") != *kind && util::at(value, "kind") != yaml::plain_scalar(*kind))
        return "top_level_scalar() found another kind than parse()";
    } catch (const util::Error& error) {
      if (kind) return std::string("top_level_scalar() accepted what does not parse: ") + error.what();
    }
  }
  if (joined != text) return "the documents do not add up to the input";
  return std::nullopt;
}

}  // namespace test
