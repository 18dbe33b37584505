// What a check judges: the new objects, the previous release and the cluster.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "checks/snapshot.hpp"
#include "storage/early_claims.hpp"
#include "storage/plan.hpp"

namespace checks {

// `apply` is for manifests that something other than Helm will apply.
enum class Operation : std::uint8_t { install, upgrade, rollback, apply };

struct Revision {
  std::int64_t number = 0;
  std::string status;
  std::int64_t written_at = 0;  // in Unix seconds
  std::string created;          // by the server's clock, as in creationTimestamp

  bool is_pending() const { return status.starts_with("pending-"); }
  bool was_deployed() const { return status == "deployed" || status == "superseded"; }
};

// One revision of a release, stored or about to be.
struct Release {
  kube::Objects objects;  // with their namespaces filled in
  kube::Objects hooks;
  kube::Json values;  // those that the user set
  kube::Json chart_values;
  std::string chart_version;
  std::string app_version;
  std::size_t record_bytes = 0;  // as Helm stores it; of a small release, only an upper bound
};

// What else decides how Helm's real run goes.
struct HelmOptions {
  bool is_helm4 = false;
  bool hide_secret = false;
  bool cleanup_on_fail = false;
  bool recreate_pods = false;
  bool waits = false;  // for the ordinary objects too
  bool polls = false;  // Helm 4 with --wait=legacy waits as Helm 3 does
  std::int64_t history_max = 10;
  kube::Json labels = kube::Json::object();  // of the record
  std::string record_kind = "Secret";
};

struct Flags {
  bool server_side = false;
  bool force_conflicts = false;
  bool take_ownership = false;
  bool reuse_values = false;
  bool create_namespace = false;
  bool rollback_on_failure = false;
  bool by_client = false;  // helm milvus is about to do the storage steps, as this caller
  bool keep_in_use = false;
  bool offline = false;  // the cluster is only what the previous manifests imply
  storage::Policy storage;
  storage::LogsClaims logs;
  bool force_replace = false;
  bool claims_are_sampled = false;  // offline, where the manifests imply too many
  HelmOptions helm;
};

class Change {
 public:
  explicit Change(std::shared_ptr<Reader> reader) : cluster(std::move(reader)) {}

  std::string release;
  std::string ns;
  Operation operation = Operation::upgrade;
  Flags flags;
  Release next;  // its hooks are those that this operation runs
  Release previous;
  std::string why_no_previous;  // then `previous` is guessed from live objects
  std::vector<Revision> history;
  std::string why_no_history;
  std::int64_t target_revision = 0;             // of a rollback
  std::string render_error;                     // then `next` is empty
  kube::Objects definitions;                    // CRDs that are installed ahead of the objects
  std::optional<kube::Objects> rendered_again;  // only where the storage steps rely on the first rendering
  std::string chart_digest;                     // tells two downloads of a chart apart
  Snapshot cluster;

  // What follows is derived on first use, so the members above must be complete by then.
  const kube::Object* find_next(const kube::Key& key) const;
  const kube::Object* find_previous(const kube::Key& key) const;

  // The live objects that Helm would delete. Throws Unknown without a previous release.
  const kube::Objects& dropped() const;

  // One for each StatefulSet.
  const std::vector<storage::Plan>& plans() const;

  // Those that are absent.
  std::vector<storage::EarlyClaim> early_claims() const;

  // What the previous manifest said of this object; null if there is none, or it is only a guess.
  const kube::Json& previous_manifest(const kube::Key& key) const;

  // That, or else what kubectl or Argo CD noted on the live object; without its metadata.
  kube::Json last_applied(const kube::Object& live) const;

  // Whether this workload exists, and its pods would be replaced.
  bool rolls(const kube::Object& workload) const;

  kube::Objects objects_and_hooks() const;
  kube::Object as_object() const { return kube::Object::named("helm.sh/v3", "Release", ns, release); }
  std::int64_t next_revision() const { return history.empty() ? 1 : history.back().number + 1; }
  bool by_helm() const { return operation != Operation::apply; }
  bool has_prepare_hook() const;

 private:
  mutable std::optional<std::map<kube::Key, kube::Object>> m_next;
  mutable std::optional<std::map<kube::Key, kube::Object>> m_previous;
  mutable std::optional<kube::Objects> m_dropped;
  mutable std::optional<std::vector<storage::Plan>> m_plans;
};

// Gives each object the namespace that it will have.
kube::Objects placed(kube::Objects objects, const std::string& ns, const Snapshot& cluster);

// The cluster that these manifests would have made: they, and bound claims for their StatefulSets.
// If that is too many claims, only those are made that a verdict on the change to `next` can depend on.
kube::Objects implied_cluster(const kube::Objects& objects, const kube::Objects& next = {});
bool implies_too_many_claims(const kube::Objects& objects);

// The claims that the previous workloads mount and that neither side declares. They must exist, at some size.
kube::Objects outside_claims(const kube::Objects& previous, const kube::Objects& next);

// The live objects that the same application made, for when no release says so.
kube::Objects live_counterparts(const kube::Objects& objects, const Snapshot& cluster);

}  // namespace checks
