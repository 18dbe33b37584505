// All that one run of `status` finds.
#pragma once

#include <set>

#include "checks/finding.hpp"
#include "kube/snapshot.hpp"

namespace status {

enum class Health : std::uint8_t {
  healthy,
  unhealthy,  // it has a problem, or Milvus's port has no endpoint
  unknown,    // nothing wrong was found, but something could not be checked
  deleted,    // only leftovers remain
};

const char* name_of(Health health);

struct Entry {
  util::Json view;  // its JSON, without the problems and the health
  std::vector<checks::Finding> problems;

  Health health() const;
};

struct Query {
  std::string ns;    // "" for all
  std::string name;  // "" for all
};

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
