#pragma once

#include <optional>

#include "kube/object.hpp"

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

}  // namespace helm
