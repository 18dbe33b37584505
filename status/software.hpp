// Which chart, Milvus version and message queue an installation has, as JSON. Each function notes in
// `installation` what it cannot read.
#pragma once

#include "milvus/installation.hpp"

namespace status {

// The `name` and `version` of the chart of a release's last revision, or null if that cannot be read.
util::Json describe_chart(const kube::Snapshot& cluster, milvus::Installation& installation,
                          const kube::Object& release);

// The chart of the release that has the installation's name. With no such release, as under Argo CD, it is
// the one that the label of a Milvus Deployment names. Null if there is neither.
util::Json describe_own_chart(const kube::Snapshot& cluster, milvus::Installation& installation);

// Null if it has no Milvus.
util::Json describe_milvus(const kube::Snapshot& cluster, milvus::Installation& installation);

}  // namespace status
