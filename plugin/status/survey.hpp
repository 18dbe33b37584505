#pragma once

#include <set>

#include "plugin/status/inspection.hpp"

// A survey is everything that one run of `status` finds: the installations, their health and their problems.
namespace status {

struct Survey {
  Query query;
  std::vector<Entry> entries;    // by namespace and name
  std::set<std::string> unread;  // what could not be read, apart from what the entries name

  // Whether --strict is satisfied. Leftovers fail it only if their installation was asked for by name.
  bool passes() const;
};

// Throws an Error if nothing has the name that was asked for, or if installations cannot be listed.
Survey take_survey(const kube::Snapshot& cluster, const Query& query);

}  // namespace status
