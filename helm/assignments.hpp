// What the flags --set, --set-string, --set-literal and --set-json assign.
#pragma once

#include "helm/flags.hpp"
#include "util/json.hpp"

namespace helm {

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
