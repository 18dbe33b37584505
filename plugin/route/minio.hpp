#pragma once

#include "checks/context/change.hpp"
#include "lib/milvus/instance.hpp"

// Keeps the MinIO of an upgrade route on images that can still be pulled. MinIO has withdrawn its images from
// Docker Hub. A pod with such an image fails as soon as it lands on a node that lacks the image. So the first
// step changes the image, even if that step would not otherwise restart MinIO.
namespace plugin {

struct MinioValues {
  helm::Values values;  // of the MinIO chart
  std::vector<std::string> notes;
};

// Returns the values for the MinIO subchart of this Milvus, as one step of the route renders it.
MinioValues minio_values_of_release(const checks::Change& change, const milvus::Milvus& milvus);

// Returns the values for the MinIO that milvus-operator has installed for this Milvus resource.
MinioValues minio_values_of_resource(const kube::Snapshot& cluster, const kube::Object& resource);
inline constexpr const char* minio_values_field = "spec.dependencies.storage.inCluster.values";

// Returns a note for each of these objects that has an image which can no longer be pulled.
std::vector<std::string> notes_on_withdrawn_images(const kube::Objects& objects);

}  // namespace plugin
