#pragma once

#include <map>
#include <optional>
#include <vector>

#include "milvus/installation.hpp"

namespace status {

struct Event {
  std::string reason;
  std::string message;  // as the cluster wrote it; show it only through relayed()
  std::string time;  // when it last happened, in the form of creationTimestamp, so that times compare as text
  std::string field_path;  // such as spec.containers{main}
};

// The Events of an installation's namespace. They are read when the first is asked for. If they cannot be
// read there are none, and the installation notes that.
class Events {
 public:
  Events(const kube::Snapshot& cluster, milvus::Installation& installation)
      : m_cluster(cluster), m_installation(installation) {}

  // Oldest first. They are found by UID, so those of an earlier object of the same name are not among them.
  const std::vector<Event>& about(const kube::Object& object);

  // The newest of those that `is_wanted`.
  std::optional<Event> last(const kube::Object& object, const auto& is_wanted) {
    const auto& all = about(object);
    for (auto each = all.rbegin(); each != all.rend(); ++each) {
      if (is_wanted(*each)) return *each;
    }
    return std::nullopt;
  }

 private:
  const kube::Snapshot& m_cluster;
  milvus::Installation& m_installation;
  bool m_is_read = false;
  std::map<std::string, std::vector<Event>> m_by_uid;
};

// A message of the cluster as part of a report: one printable line of limited length, without secrets, that
// ends like a sentence.
std::string relayed(const std::string& message);

}  // namespace status
