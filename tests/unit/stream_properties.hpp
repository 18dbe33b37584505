// What must hold of any input at all. The unit tests and the fuzzer share it.
#pragma once

#include "yaml/scalar.hpp"
#include "yaml/stream.hpp"

namespace test {

inline util::Json outline_of(util::Json value, bool is_spec = false) {
  if (is_spec && value.is_object()) {
    for (const char* key : {"containers", "initContainers", "affinity"}) value.erase(key);
  }
  for (auto each = value.begin(); value.is_structured() && each != value.end(); ++each) {
    *each = outline_of(*each, value.is_object() && each.key() == "spec");
  }
  return is_spec && value.empty() ? util::Json() : value;
}

// "" if all hold.
inline std::string broken_stream_property(const std::string& text) {
  if (text.find('\0') != std::string::npos || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return "";
  const yaml::Stream stream(text, "input");
  std::string joined(stream.byte_order_mark());
  for (const auto& document : stream.documents()) {
    joined += document.text;
    const auto kind = kube::skim_kind(document.body);
    try {
      const auto value = stream.value(document);
      if (!kind) continue;
      if (util::at(value, "kind") != yaml::plain_scalar(std::string(*kind)))
        return "skimming found another kind than parsing";
      if (outline_of(yaml::parse(kube::without_pod_details(document.body))) != outline_of(value)) {
        return "leaving out the containers changed something else";
      }
    } catch (const util::Error& error) {
      if (kind) return std::string("skimming vouched for what does not parse: ") + error.what();
    }
  }
  return joined == text ? "" : "the documents do not add up to the input";
}

}  // namespace test
