#pragma once

#include "kube/snapshot.hpp"

namespace kube {

bool has_ready_endpoint(const Snapshot& cluster, const std::string& ns, const std::string& service);

}  // namespace kube
