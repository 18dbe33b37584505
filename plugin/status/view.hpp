#pragma once

#include "lib/milvus/installation.hpp"

// Describes an installation as JSON, from which every format of `status` is built.
namespace status {

// Returns the installation's JSON without its problems and health. docs/reference/json.md lists the fields.
util::Json describe_installation(const kube::Snapshot& cluster, milvus::Installation& installation,
                                 const util::ClusterChoice& chosen);

}  // namespace status
