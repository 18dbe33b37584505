#pragma once

#include "checks/change.hpp"
#include "checks/finding.hpp"

namespace checks {

// In a release of the Milvus chart, these add to the text the chart value that sets a volume's size or
// StorageClass. `object` is a PVC, or a StatefulSet with this volumeClaimTemplate. Give the value if it is
// known.
Remedy naming_size_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                         std::string text, const kube::Quantity& size);
Remedy naming_class_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                          std::string text, const std::optional<std::string>& storage_class);

}  // namespace checks
