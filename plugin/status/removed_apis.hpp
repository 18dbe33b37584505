#pragma once

#include "plugin/status/inspection.hpp"

// Finds the objects of a release that a later Kubernetes would not serve, for `status --kube-version`.
namespace status {

// Returns the major and minor number of "1.32" or "v1.32.4-eks-1". Throws an Error for any other text.
std::vector<std::int64_t> parse_kube_version(const std::string& text);

// Does nothing unless the query has a version of Kubernetes.
void inspect_apis(const Inspection& inspection);

}  // namespace status
