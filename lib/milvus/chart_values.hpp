#pragma once

#include <optional>

#include "lib/milvus/instance.hpp"

// What the values of the Milvus chart, and of its dependencies' charts, govern. Their paths here lack the
// prefix that an umbrella chart adds.
namespace milvus {

struct VolumeValues {
  std::string size;
  std::string storage_class;
};

// For a PVC, or for one template of a StatefulSet, in a release of the Milvus chart.
std::optional<VolumeValues> volume_values(const kube::Object& object, const std::string& claim_template);

// The prefix of the values of the Milvus chart that has made this one of these objects. Returns nothing if no
// Milvus chart has.
std::optional<std::string> chart_prefix(const kube::Object& object, const kube::Objects& objects);

// The name under which the chart has this workload's dependency, such as "etcd"; or "".
std::string dependency_of(const kube::Object& workload);

// The section of the values for this role of Milvus, such as "queryNode"; or "".
std::string section_of(const std::string& role);

// These replace the four separate coordinators with the mixed one.
helm::Values mixed_coordinator_values();

// The kinds of nodes that a cluster of this version has.
helm::Values node_values(const Version& version);

// These give `after` the queue of `before`, and the same bundled queues.
helm::Values queue_values(const Milvus& before, const Milvus& after);

}  // namespace milvus
