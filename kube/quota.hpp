#pragma once

#include <map>
#include <string>
#include <vector>

#include "kube/object.hpp"
#include "kube/quantity.hpp"

namespace kube {

// By the names that a ResourceQuota uses.
using Usage = std::map<std::string, Quantity>;

Quantity one();

// For each limit that this further usage would pass: "30Gi more of requests.storage, but ...".
std::vector<std::string> quota_excesses(const Object& quota, const Usage& more);

}  // namespace kube
