// What must hold of any input at all. The unit tests and the fuzzer share it.
#pragma once

#include "kube/skim.hpp"
#include "kube/stream.hpp"

namespace test {

// "" if all hold.
inline std::string broken_stream_property(const std::string& text) {
  if (text.find('\0') != std::string::npos || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return "";
  const kube::Stream stream(text, "input");
  std::string joined(stream.byte_order_mark());
  for (const auto& document : stream.documents()) {
    joined += document.text;
    const auto kind = kube::skim_kind(document.body);
    try {
      const auto parsed = kube::at(stream.value(document), "kind");
      if (kind && parsed != kube::plain_scalar(std::string(*kind)))
        return "skimming found another kind than parsing";
    } catch (const kube::Error& error) {
      if (kind) return std::string("skimming vouched for what does not parse: ") + error.what();
    }
  }
  return joined == text ? "" : "the documents do not add up to the input";
}

}  // namespace test
