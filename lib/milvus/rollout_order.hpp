#pragma once

#include "lib/milvus/instance.hpp"

// The order in which milvus-operator updates the components of a cluster, from its
// pkg/controllers/dependency_graph.go.
namespace milvus {

// Returns a role's place in an upgrade. A downgrade takes the places in reverse. A role that the operator
// does not order comes last.
std::size_t place_in_rollout(const std::string& role);

// Whether a component that the upgrade to this Milvus removes must keep running until all others are new.
bool retires_last(const std::string& role, const Milvus& next);

// What a change does to the version of a Milvus, judged by the images that have run.
struct VersionStep {
  bool is_downgrade = false;
  bool changes_series = false;
  bool is_one_way = false;  // a component has yet to leave an earlier series
};

// `deployed` is the Milvus of the stored manifests. An image without a version makes no step.
VersionStep step_between(const Milvus& deployed, const Milvus& next, const kube::Snapshot& cluster);

}  // namespace milvus
