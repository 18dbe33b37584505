// Which value of the Milvus chart, or of its dependencies' charts, governs a volume.
#pragma once

#include <optional>

#include "kube/object.hpp"

namespace milvus {

struct VolumeValues {
  std::string size;
  std::string storage_class;
};

// For a PVC, or for one template of a StatefulSet, in a release of the Milvus chart.
std::optional<VolumeValues> volume_values(const kube::Object& object, const std::string& claim_template);

}  // namespace milvus
