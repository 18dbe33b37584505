#pragma once

#include "checks/context/change.hpp"
#include "lib/milvus/instance.hpp"

// Keeps the MinIO of a route on images that can be pulled. A running pod lasts only until it lands on a node
// that lacks its image, so the first step moves it, even if that step would not restart it otherwise.
namespace plugin {

struct MinioValues {
  helm::Values values;  // of the MinIO chart
  std::vector<std::string> notes;
};

// For the MinIO that the chart of this Milvus bundles, as one step renders it.
MinioValues minio_values_of_release(const checks::Change& change, const milvus::Milvus& milvus);

// For the MinIO that milvus-operator has installed for this resource.
MinioValues minio_values_of_resource(const kube::Snapshot& cluster, const kube::Object& resource);
inline constexpr const char* minio_values_field = "spec.dependencies.storage.inCluster.values";

// One note for each of these objects that has an image which no longer exists.
std::vector<std::string> notes_on_withdrawn_images(const kube::Objects& objects);

}  // namespace plugin
