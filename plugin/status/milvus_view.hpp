#pragma once

#include "lib/milvus/installation.hpp"

// Describes the Milvus of an installation as JSON.
namespace status {

// Returns the fields `milvus`, `milvusPods` and `dataLocation`, which docs/reference/json.md describes.
util::Json milvus_fields(const kube::Snapshot& cluster, milvus::Installation& installation);

}  // namespace status
