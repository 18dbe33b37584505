#pragma once

#include <map>
#include <string>
#include <vector>

#include "lib/kube/model/object.hpp"
#include "lib/kube/model/quantity.hpp"

// Computes a pod's requests and limits, and how ResourceQuotas and LimitRanges judge them. The parameter
// `spec` is always a pod spec.
namespace kube {

// Amounts by resource name, such as "requests.storage" in a ResourceQuota.
using Usage = std::map<std::string, Quantity>;

Quantity one();

// Describes each limit of the quota that `more` would exceed, as in "30Gi more of requests.storage, but ...".
std::vector<std::string> quota_excesses(const Object& quota, const Usage& more);

// Returns, by resource such as "cpu", the most that the containers request at any one time, plus overhead.
Usage pod_requests(const util::Json& spec);

// Returns what one such pod counts against a ResourceQuota.
Usage quota_usage(const util::Json& spec);

// Whether the quota's scopes match this pod.
bool quota_covers(const Object& quota, const util::Json& spec);

// Lists the amounts that the quota requires every container to set, such as "requests.cpu".
std::vector<std::string> demanded_amounts(const Object& quota);

struct UnsetAmount {
  std::string resource;
  std::string container;
};

// Lists the amounts that the quota requires and a container does not set.
std::vector<UnsetAmount> unset_amounts(const Object& quota, const util::Json& spec);

// Returns the pod with the requests and limits that the API server and these LimitRanges would fill in.
Object with_default_resources(const Object& pod, const Objects& limit_ranges);

// Describes each bound of the LimitRange that this pod violates.
std::vector<std::string> broken_limits(const Object& limit_range, const util::Json& spec);

}  // namespace kube
