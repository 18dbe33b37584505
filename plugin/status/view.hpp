#pragma once

#include "lib/milvus/installation.hpp"

namespace status {

// The view of `helm milvus status`, as its JSON, without the problems. docs/status.md lists the fields.
util::Json describe_installation(const kube::Snapshot& cluster, milvus::Installation& installation,
                                 const util::ClusterChoice& chosen);

}  // namespace status
