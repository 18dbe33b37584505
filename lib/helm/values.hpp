#pragma once

#include <string>
#include <utility>
#include <vector>

#include "lib/helm/flags.hpp"
#include "lib/kube/model/object.hpp"
#include "lib/util/json.hpp"

// Chart values, as --set takes them.
//
// What the flags --set, --set-string, --set-literal and --set-json assign.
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

struct Assignment {
  std::string flag;
  std::string path;   // as it was given, or "" if the argument does not show one
  util::Json values;  // the one value under its keys, as in a values file
};

// Lists every assignment, even one that a later one overrides. A piece that Helm cannot read, such as the
// rest of a password after a comma, is a value without a key. A `value` that has a `name` beside it, as in a
// list of environment variables, gets that name for its key.
std::vector<Assignment> assignments_in(const Flags& flags);

}  // namespace helm
