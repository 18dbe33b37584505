#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kube {

// The top-level `kind` of a document, found far faster than by parsing it. It answers only for
// well-formed YAML in the everyday block style; for anything else, broken or merely unusual, the
// parser must decide.
std::optional<std::string_view> skim_kind(std::string_view document);

// A workload's document without its containers and affinity, which are most of what parsing it would cost. A
// document that cannot be skimmed comes back whole.
std::string without_pod_details(std::string_view document);

}  // namespace kube
