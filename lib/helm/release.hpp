#pragma once

#include <optional>

#include "lib/kube/model/object.hpp"
#include "lib/kube/snapshot.hpp"

// Reads the releases that Helm has stored. Each revision is one "record": a Secret or, with
// HELM_DRIVER=configmap, a ConfigMap.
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

// Returns the best target of a rollback: the deployed revision, or else the newest that was once deployed.
std::optional<Revision> last_good_revision(const History& history);

// Returns the target of Helm's automatic rollback. That may be a revision that never worked, since a rollback
// that fails marks the revision before it as superseded.
std::optional<Revision> target_of_helms_rollback(const History& history);

// Returns the newest revision whose status is "deployed". Helm upgrades from it, and never prunes it.
std::optional<Revision> deployed_revision(const History& history);

// One revision of a release, stored or about to be.
struct Release {
  kube::Objects objects;
  kube::Objects hooks;
  util::Json values;  // the values that the user set
  util::Json chart_values;
  std::string chart_version;
  std::string app_version;
  std::size_t record_bytes = 0;  // as Helm stores it; for a small release, only an upper bound
  bool server_side = false;      // whether Helm applies it server-side
  bool by_helm4 = false;

  // The chart's schema, templates and files, without its subcharts. Only a fresh rendering has this.
  std::string chart_text;

  // The objects that an uninstall of this revision deletes. Only parse() sets this.
  kube::Objects deleted_by_uninstall;

  // Reads a release as Helm stores it, and as it prints it with -o json. `name` is for messages.
  static Release parse(const util::Json& json, const std::string& name);

  // Returns a release that is known only by its manifests.
  static Release of_manifests(const kube::Objects& objects);
};

// Returns the size of a record with this text. For a text far below the limit, returns only an upper bound.
std::size_t record_size(std::string_view text);

// A pseudo-kind, under which a Snapshot lists what Store::last_revisions() returns.
inline const kube::Kind release_kind{"helm.sh", "Release"};

// A pseudo-kind, under which a Snapshot lists what Store::last_contents() returns.
inline const kube::Kind contents_kind{"helm.sh", "ReleaseContents"};

// Whether an uninstall deletes the object with this key, by the release's object of contents_kind.
bool uninstall_deletes(const kube::Object& contents, const kube::Key& key);

// Returns the objects and hooks, with their namespaces, of the revision "last" or "deployed" in an object of
// contents_kind. The second is empty unless it is another revision. Only workloads and PVCs are whole; the
// other objects have just their identity.
Release outline_of(const kube::Object& contents, const char* revision, const kube::Snapshot& cluster);

// Reads a revision from the metadata of its record.
Revision revision_of(const kube::Object& record);

// Returns the JSON text in a record. The text is not valid JSON if the record is damaged.
std::string text_of_record(const kube::Object& record);

// Returns a merge patch that stores this JSON text. It fails if the record has changed since it was read.
util::Json patch_for_record(const kube::Object& record, std::string_view text);

// Returns the name of the Secret or ConfigMap that stores a revision.
std::string record_name(const std::string& release, std::int64_t number);

// The releases of one namespace. Its functions throw an ApiError if the caller may not read them.
class Store {
 public:
  // `driver` is the value of HELM_DRIVER.
  Store(kube::Client& client, std::string ns, std::string driver)
      : m_client(client), m_namespace(std::move(ns)), m_driver(std::move(driver)) {}

  const std::string& ns() const { return m_namespace; }
  Store in_namespace(std::string ns) const { return {m_client, std::move(ns), m_driver}; }

  // Returns Secrets or ConfigMaps, as the driver says. Throws an Error for any other driver.
  const kube::Resource& resource() const;
  bool is_in_database() const { return m_driver == "sql"; }

  History history(const std::string& release) const;

  // Returns a revision with all of its hooks. Objects have only the namespaces that their manifests name.
  Release revision(const std::string& release, std::int64_t number) const;

  // Returns the name in that revision's Chart.yaml.
  std::string chart_name(const std::string& release, std::int64_t number) const;

  // Returns the metadata of the release's Secrets or ConfigMaps, oldest first.
  kube::Objects records_of(const std::string& release) const;

  // Records that a pending revision has failed, as Helm would have. Nothing else changes.
  void mark_as_failed(const std::string& release, std::int64_t number) const;

  // Returns an object for each release, with the fields `revision` and `status` of its last revision, and the
  // number `lastGood`. A Store with no namespace covers all namespaces.
  kube::Objects last_revisions() const;

  // Returns an object for each release, with the fields `revision`, `chart`, `hookJobs` and
  // `deletedByUninstall` of its last revision that is not superseded, and what outline_of() reads. It makes
  // one list request, and leaves out records that cannot be decoded. The values of the last and the deployed
  // revision are remembered, so that relayed messages hide them.
  kube::Objects last_contents() const;

 private:
  kube::Objects records(const std::string& labels) const;
  kube::Object record(const std::string& release, std::int64_t number) const;

  kube::Client& m_client;
  std::string m_namespace;
  std::string m_driver;
};

}  // namespace helm
