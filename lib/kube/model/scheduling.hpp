#pragma once

#include <cstdint>
#include <optional>

#include "lib/kube/model/object.hpp"

// The scheduler's rules that depend only on a pod or a volume, and on one node.
namespace kube {

// Kubernetes' own taints, of a node that is cordoned or unwell.
enum class PassingTaints : std::uint8_t { counted, ignored };

// Why a pod of this spec may not run on the node, by its selectors and tolerations, in words that follow
// "3 nodes": "without the label pool=db". Returns nothing if it may.
std::optional<std::string> why_node_excluded(const Object& node, const util::Json& spec,
                                             PassingTaints passing);

// The same, or that the node is too small for the pod even when it is empty.
std::optional<std::string> why_node_unfit(const Object& node, const Object& pod);

// Whether a pod on this node can use the PersistentVolume, by its node affinity and its zone.
bool node_reaches(const Object& node, const Object& volume);

}  // namespace kube
