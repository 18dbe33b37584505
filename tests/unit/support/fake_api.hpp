// An API server in memory, for unit tests. The integration tests use a real one.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/kube/client/client.hpp"
#include "lib/kube/client/transport.hpp"

namespace test {

// A request, taken apart.
struct Call {
  std::string method;
  kube::Resource resource;
  std::string ns;
  std::string name;
  bool is_eviction = false;
  bool is_log = false;
  bool is_dry_run = false;
  kube::Request request;

  bool is_write() const { return method != "GET" && !is_dry_run; }
  // "PATCH PersistentVolumeClaim data-db-0"
  std::string str() const;
};

inline constexpr const char* protection_finalizer = "kubernetes.io/pvc-protection";

// It checks preconditions, honours finalizers and a pod's grace period, and refuses to update the immutable
// fields of workloads. It has few defaults and no field managers.
//
// UIDs and resourceVersions are counted for each name, so they do not depend on writes to other objects.
class FakeApi : public kube::Transport {
 public:
  kube::Response send(const kube::Request& request) override;
  std::chrono::milliseconds retry_period() const override { return {}; }
  std::string description() const override { return "a fake cluster"; }

  // These are for the test and for controllers. They are not logged.
  kube::Object put(const kube::Object& object);
  // Applies a merge patch to an object that has just been read.
  kube::Object amend(const kube::Object& object, const util::Json& patch);
  // Deletes it as a request would, so it may stay as terminating.
  void request_deletion(const kube::Object& object);
  // Removes it at once, whatever finalizers it has.
  void erase(const kube::Object& object);
  std::optional<kube::Object> find(const std::string& kind, const std::string& name) const;
  kube::Objects all(const std::string& kind = "") const;
  // How often objects of these kinds have changed.
  int changes_of(const std::vector<std::string>& kinds) const;

  // Sees each request first. It may answer in the server's place, or throw.
  std::function<std::optional<kube::Response>(const Call&)> intercept = [](const Call&) {
    return std::nullopt;
  };
  // Is called after each write, and whenever a controller has changed something.
  std::function<void()> watch = [] {};
  // Each write that has succeeded, as Call::str() gives it.
  std::vector<std::string> writes;

 protected:
  virtual void orphan_dependents(const kube::Object& owner) = 0;
  virtual util::Json last_log_line(const kube::Object& pod) const = 0;

 private:
  kube::Response answer(const Call& call);
  kube::Response list(const Call& call) const;
  kube::Response patch(const Call& call, const std::optional<kube::Object>& live);
  kube::Response remove(const Call& call, const kube::Object& live);

  std::optional<kube::Object> stored(const kube::Key& key) const;

  struct Counters {
    int creations = 0;
    int version = 1;
  };
  std::map<std::string, std::map<std::string, kube::Object>>
      m_objects;                               // by kind, then by name and namespace
  std::map<std::string, Counters> m_counters;  // by title
  std::map<std::string, int> m_changes;        // by kind
  int m_seconds = 0;                           // for creationTimestamps; a second passes with each new PVC
};

// The object with this owner, and without it.
kube::Object owned_by(const kube::Object& dependent, const kube::Object& owner);
kube::Object disowned(const kube::Object& object, const std::string& uid);

}  // namespace test
