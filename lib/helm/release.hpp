#pragma once

#include <optional>

#include "lib/kube/model/object.hpp"
#include "lib/kube/snapshot.hpp"

// What Helm has stored, in Secrets or, with HELM_DRIVER=configmap, in ConfigMaps.
namespace helm {

struct Revision {
  std::int64_t number = 0;
  std::string status;
  std::int64_t written_at = 0;  // in Unix seconds
  std::string created;          // by the server's clock, as in creationTimestamp

  bool is_pending() const { return status.starts_with("pending-"); }
  bool was_deployed() const { return status == "deployed" || status == "superseded"; }
};

// A release's revisions, oldest first.
using History = std::vector<Revision>;

// Where a rollback should go: the deployed revision, or else the newest one that was deployed once.
std::optional<Revision> last_good_revision(const History& history);

// Where Helm's automatic rollback goes. That may be a revision that never worked, since a rollback that fails
// marks the revision before it as superseded.
std::optional<Revision> target_of_helms_rollback(const History& history);

// The newest revision whose status is "deployed" now. Helm upgrades from it, and never prunes it.
std::optional<Revision> deployed_revision(const History& history);

// One revision of a release, stored or about to be.
struct Release {
  kube::Objects objects;
  kube::Objects hooks;
  util::Json values;  // those that the user set
  util::Json chart_values;
  std::string chart_version;
  std::string app_version;
  std::size_t record_bytes = 0;  // as Helm stores it; for a small release, only an upper bound
  bool server_side = false;      // how it is applied
  bool by_helm4 = false;
  std::string
      chart_text;  // of a fresh rendering: the templates and files of the chart, but not of its subcharts

  // Reads a release as Helm stores it, and as it prints it with -o json. `name` is for messages.
  static Release parse(const util::Json& json, const std::string& name);

  // A release that is known only by its manifests.
  static Release of_manifests(const kube::Objects& objects);
};

// The size of the record that holds this text. For a text far below the limit, only an upper bound.
std::size_t record_size(std::string_view text);

// Not a kind of the API server. A Snapshot lists under it what Store::last_revisions() returns.
inline const kube::Kind release_kind{"helm.sh", "Release"};

// Nor is this. It names what Store::last_contents() returns.
inline const kube::Kind contents_kind{"helm.sh", "ReleaseContents"};

// A record is the Secret or ConfigMap of one revision.
Revision revision_of(const kube::Object& record);

// The JSON text that a record holds. It is not valid if the record is damaged.
std::string text_of_record(const kube::Object& record);

// The merge patch that gives a record this JSON text, and fails if the record has changed since it was read.
util::Json patch_for_record(const kube::Object& record, std::string_view text);

// The name of the Secret or ConfigMap that holds a revision.
std::string record_name(const std::string& release, std::int64_t number);

// The releases of one namespace. Its functions throw an ApiError if the caller may not read them.
class Store {
 public:
  // `driver` is the value of HELM_DRIVER.
  Store(kube::Client& client, std::string ns, std::string driver)
      : m_client(client), m_namespace(std::move(ns)), m_driver(std::move(driver)) {}

  const std::string& ns() const { return m_namespace; }
  Store in_namespace(std::string ns) const { return {m_client, std::move(ns), m_driver}; }

  // Secrets or ConfigMaps. Throws an Error for any other driver.
  const kube::Resource& resource() const;
  bool is_in_database() const { return m_driver == "sql"; }

  History history(const std::string& release) const;

  // With the hooks of every event. Objects have only the namespaces that their manifests name.
  Release revision(const std::string& release, std::int64_t number) const;

  // The name in that revision's Chart.yaml.
  std::string chart_name(const std::string& release, std::int64_t number) const;

  // The metadata of the release's Secrets or ConfigMaps, oldest first.
  kube::Objects records_of(const std::string& release) const;

  // Records that a pending revision has failed, as Helm would have. Nothing else changes.
  void mark_as_failed(const std::string& release, std::int64_t number) const;

  // An object for each release, with its last `revision`, that revision's `status`, and the number
  // `lastGood`. A Store with no namespace gives those of all namespaces.
  kube::Objects last_revisions() const;

  // An object for each release, from one list call, with its last `revision` that is not superseded, and that
  // revision's `chart` and the names of its `hookJobs`. A release whose record cannot be decoded is left out.
  // The secrets of the last and of the deployed revision are remembered, so that relayed messages hide them.
  kube::Objects last_contents() const;

 private:
  kube::Objects records(const std::string& labels) const;
  kube::Object record(const std::string& release, std::int64_t number) const;

  kube::Client& m_client;
  std::string m_namespace;
  std::string m_driver;
};

}  // namespace helm
