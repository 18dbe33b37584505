#pragma once

#include <string>
#include <utility>
#include <vector>

#include "lib/helm/flags.hpp"
#include "lib/kube/model/object.hpp"
#include "lib/util/json.hpp"

// Writes chart values in the syntax of --set, and reads what --set, --set-string, --set-literal and
// --set-json assign.
namespace helm {

// Paths such as "etcd.persistence.size", each with its value.
using Values = std::vector<std::pair<std::string, std::string>>;

// Merges two lists of values. Where both have a path, `more` wins.
Values merged(Values values, const Values& more);

Values prefixed(const std::string& prefix, Values values);

// Returns the argument of --set, such as "a.b=1,c=x\,y".
std::string set_argument(const Values& values);

// Returns the values as a values file has them. They are typed as --set types them: true, false, null and
// whole numbers without a leading zero are not strings. A path may have escapes, and indexes such as
// "a[0].b".
util::Json as_tree(const Values& values);

// Escapes a key as one part of a --set path.
std::string path_part(const std::string& key);

// Returns the prefix of the values of the chart that rendered this object: "milvus." for that subchart, and
// "" for the top chart. It is read from the "# Source:" comment that Helm puts above the object.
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
