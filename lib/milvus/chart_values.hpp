#pragma once

#include <optional>

#include "lib/milvus/instance.hpp"

// Knows which values of the Milvus chart and its subcharts control which objects, so that a fix can name
// them. The paths lack the prefix that an umbrella chart adds, unless a function says otherwise.
namespace milvus {

struct VolumeValues {
  std::string size;
  std::string storage_class;
};

// Returns the paths of the values that set the size and StorageClass of a PVC or a volumeClaimTemplate, with
// any umbrella chart's prefix. Returns nothing unless a Milvus chart among `objects` has rendered it.
std::optional<VolumeValues> volume_values(const kube::Object& object, const std::string& claim_template,
                                          const kube::Objects& objects);

// Returns the prefix under which a chart's default values have those of the Milvus chart, or nothing unless
// they have them exactly once. It serves where the manifests do not tell their templates.
std::optional<std::string> prefix_in_values(const util::Json& chart_values);

// Returns the values prefix of the Milvus chart, among `objects`, that rendered `object` or includes the
// subchart that did. Returns nothing if there is no such chart.
std::optional<std::string> chart_prefix(const kube::Object& object, const kube::Objects& objects);

// Returns the name of the subchart that this workload belongs to, such as "etcd", or "".
std::string dependency_of(const kube::Object& workload);

// Returns the section of the values for this role of Milvus, such as "queryNode", or "".
std::string section_of(const std::string& role);

// Returns the values that replace the four separate coordinators with the mixed one.
helm::Values mixed_coordinator_values();

// Returns the values that turn streaming nodes and index nodes on or off, as this version needs.
helm::Values node_values(const Version& version);

// Returns the values that give `after` the message queue and the queue subcharts of `before`.
helm::Values queue_values(const Milvus& before, const Milvus& after);

}  // namespace milvus
