#pragma once

#include <map>
#include <optional>
#include <vector>

#include "checks/engine/check.hpp"
#include "lib/milvus/installation.hpp"

// Explains why one pod is not ready, from its status and its Events.
namespace status {

struct Event {
  std::string reason;
  std::string message;  // as the cluster wrote it; show it only through relayed()
  std::string time;  // when it last happened, in the form of creationTimestamp, so that times compare as text
  std::string field_path;  // such as spec.containers{main}
};

// The Events of an installation's namespace, which are read on first use. If they cannot be read, they count
// as empty, and the installation records that as not checked.
class Events {
 public:
  Events(const kube::Snapshot& cluster, milvus::Installation& installation)
      : m_cluster(cluster), m_installation(installation) {}

  // Returns the object's Events, oldest first. They are matched by UID, so those of an earlier object of the
  // same name are left out.
  const std::vector<Event>& about(const kube::Object& object);

  // Returns the object's newest Event for which `is_wanted` is true.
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

// Makes a message from the cluster fit for a report: one printable line of limited length, without secrets,
// that ends with a full stop.
std::string relayed(const std::string& message);

// A problem whose object is a pod. Its message is written to follow "Pod NAME: ".
struct PodFault : plan::Problem {
  std::string check;
  std::string cause;  // equal for pods that have the same fault, although their messages name other things
  checks::Severity severity = checks::Severity::blocker;  // a warning if the pod may only need more time
  bool lacks_image = false;
};

// Returns the fault of a pod that is not ready. An Event counts only while the pod's status shows that it
// still applies.
PodFault diagnose_pod(const kube::Object& pod, Events& events);

// Returns the PVCs that a pod mounts and that do not exist. Throws Unknown if PVCs cannot be read.
std::vector<std::string> missing_claims(const kube::Snapshot& cluster, const kube::Object& pod);

}  // namespace status
