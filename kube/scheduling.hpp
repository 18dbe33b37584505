// The scheduler's rules that depend only on a pod or a volume, and on one node.
#pragma once

#include <optional>

#include "kube/object.hpp"

namespace kube {

// Why this node can never take the pod, in words that follow "3 nodes": "lacking the label pool=db".
// Returns nothing if it can, given enough free room.
std::optional<std::string> why_node_unfit(const Object& node, const Object& pod);

// Whether a pod on this node can use the PersistentVolume, by its node affinity and its zone.
bool node_reaches(const Object& node, const Object& volume);

}  // namespace kube
