#pragma once

#include <set>

#include "checks/engine/check.hpp"
#include "lib/helm/release.hpp"
#include "lib/kube/snapshot.hpp"

// A survey is everything that one run of `status` finds: the installations, their health and their problems.
namespace status {

enum class Health : std::uint8_t {
  healthy,
  unhealthy,  // it has a problem, or Milvus's port has no endpoint
  unknown,    // nothing wrong was found, but something could not be checked
  deleted,    // only leftovers remain
};

const char* name_of(Health health);

struct Entry {
  util::Json view;  // the installation as in the JSON report, without its problems and health
  std::vector<checks::Finding> problems;

  Health health() const;
};

struct Query {
  std::string ns;              // "" for all
  std::string name;            // "" for all
  util::ClusterChoice chosen;  // the cluster flags for printed commands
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

enum class Reach : std::uint8_t { one_namespace, all_namespaces };

// Returns the cluster as `status` reads it: `live`, plus the contents of Helm's releases as
// helm::contents_kind. With all_namespaces, a kind is listed once for the whole cluster, or once for each
// namespace that needs it, and never for each release.
kube::Snapshot status_snapshot(kube::Snapshot live, const helm::Store& releases, Reach reach);

}  // namespace status
