#pragma once

#include <functional>

#include "checks/engine/catalogue.hpp"
#include "lib/milvus/installation.hpp"

// What `status` was asked for, what it finds about one installation, and the state that its parts share.
namespace status {

enum class Health : std::uint8_t {
  healthy,
  unhealthy,  // it has a problem, or Milvus's port has no endpoint
  unknown,    // nothing wrong was found, but something could not be checked
  deleted,    // only leftovers remain
};

const char* name_of(Health health);

// What could not be checked, by the reason.
using Gaps = std::map<std::string, std::set<std::string>>;

struct Entry {
  util::Json view;  // the installation as in the JSON report, without the fields below and its health
  std::vector<checks::Finding> problems;

  // These leave the health as it is.
  std::vector<checks::Finding> risks;
  std::vector<checks::Finding> removed_apis;
  std::size_t releases_with_apis = 0;  // how many were searched for those
  Gaps gaps;

  Health health() const;
};

struct Query {
  std::string ns;                          // "" for all
  std::string name;                        // "" for all
  util::ClusterChoice chosen;              // the cluster flags for printed commands
  std::vector<std::int64_t> kube_version;  // the major and minor number, or empty

  // The next two cost requests of their own, and are called only to word a fix.

  // Says where the size or the StorageClass of a PVC or of a StatefulSet's volumeClaimTemplate is declared.
  std::function<std::optional<std::string>(const kube::Object&, const std::string& volume, bool is_size)>
      source_of = [](const auto&...) { return std::nullopt; };

  // Returns the ids of the checks that would block a rollback of a release to a revision.
  std::function<std::vector<std::string>(const kube::Object& release, std::int64_t revision, bool recreates)>
      blockers_of_rollback = [](const auto&...) { return std::vector<std::string>(); };
};

struct Inspection {
  const kube::Snapshot& cluster;
  const Query& query;
  milvus::Installation& installation;
  Entry& entry;

  // Runs `step`. If that fails, `subject` is noted as not checked, which leaves the health as it is.
  void attempt(const std::string& subject, const auto& step) const {
    try {
      step();
    } catch (const util::Error& error) {
      entry.gaps[error.what()].insert(subject);
    }
  }
};

inline checks::Finding finding_of(const char* id, checks::Severity severity, plan::Problem problem) {
  return {std::move(problem), checks::find_check(id).id, severity, checks::Cause::ailing};
}

}  // namespace status
