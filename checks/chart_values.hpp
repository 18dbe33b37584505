// Which value of the Milvus chart, or of its dependencies' charts, governs a volume.
#pragma once

#include "checks/change.hpp"

namespace checks {

struct VolumeValues {
  std::string size;
  std::string storage_class;
};

// For a claim, or for one template of a StatefulSet, in a release of the Milvus chart.
std::optional<VolumeValues> milvus_values_for(const kube::Object& object, const std::string& claim_template);

// " The value is etcd.persistence.size.", or "" in a release without Milvus.
std::string size_value_note(const Change& change, const kube::Object& object,
                            const std::string& claim_template);
std::string class_value_note(const Change& change, const kube::Object& object,
                             const std::string& claim_template);

}  // namespace checks
