// Chart values, as --set takes them.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "kube/object.hpp"

namespace helm {

// Paths such as "etcd.persistence.size", each with its value.
using Values = std::vector<std::pair<std::string, std::string>>;

// Where both have a path, `more` wins.
Values merged(Values values, const Values& more);

Values prefixed(const std::string& prefix, Values values);

// "a.b=1,c=x\,y": the argument of --set.
std::string set_argument(const Values& values);

// A key as one part of a path.
std::string path_part(const std::string& key);

// What the values of this object's own chart begin with in its release: "milvus." for an object of that
// subchart, and "" for one of the top chart. It is read from the comment that Helm puts above the object.
std::string values_prefix(const kube::Object& object);

}  // namespace helm
