#pragma once

#include "lib/helm/values.hpp"

// Where MinIO's images can still be pulled. docker.io/minio/minio and docker.io/minio/mc were withdrawn in
// September 2026, and quay.io has the same tags, except for the oldest (zilliztech/milvus-helm pull request
// 316, and zilliztech/milvus-backup pull request 1221).
namespace milvus {

// The values that make one container's image available.
struct ImageFix {
  helm::Values values;  // of the MinIO chart, such as image.repository; none if nothing is wrong
  std::string note;     // why, for the user
};

// `wanted` is the image that a step of the upgrade would give the container, and `running` is its present
// image, or "". An image outside MinIO's own repositories is the user's choice, and gets no values. A MinIO
// with a single drive stays on a release that can read its files.
ImageFix fix_for_minio_image(const std::string& wanted, const std::string& running, bool has_one_drive);

bool is_withdrawn(const std::string& image);

}  // namespace milvus
