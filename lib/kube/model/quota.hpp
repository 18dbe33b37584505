#pragma once

#include <map>
#include <string>
#include <vector>

#include "lib/kube/model/object.hpp"
#include "lib/kube/model/quantity.hpp"

// What a pod asks of a node, and how quotas and LimitRanges judge that. `spec` is always a pod's.
namespace kube {

// By the names that a ResourceQuota uses.
using Usage = std::map<std::string, Quantity>;

Quantity one();

// For each limit that this further usage would pass: "30Gi more of requests.storage, but ...".
std::vector<std::string> quota_excesses(const Object& quota, const Usage& more);

// By resource, such as "cpu": the most that its containers request at any one time, and its overhead.
Usage pod_requests(const util::Json& spec);

// What one such pod counts against a ResourceQuota.
Usage quota_usage(const util::Json& spec);

// Whether the quota's scopes take in this pod.
bool quota_covers(const Object& quota, const util::Json& spec);

// The amounts that the quota demands of every container, and that one does not name: "requests.cpu of web".
std::vector<std::string> unnamed_amounts(const Object& quota, const util::Json& spec);

// The pod with the requests and limits that the API server and these LimitRanges would fill in.
Object with_default_resources(const Object& pod, const Objects& limit_ranges);

// The bounds of the LimitRange that this pod breaks, in words.
std::vector<std::string> broken_limits(const Object& limit_range, const util::Json& spec);

}  // namespace kube
