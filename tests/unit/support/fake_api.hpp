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
  bool is_dry_run = false;
  kube::Request request;

  bool is_write() const { return method != "GET" && !is_dry_run; }
  // "PATCH PersistentVolumeClaim data-db-0"
  std::string str() const;
};

// It checks preconditions, and refuses to update volumeClaimTemplates. It has no defaults and no field
// managers.
class FakeApi : public kube::Transport {
 public:
  kube::Response send(const kube::Request& request) override;
  std::chrono::milliseconds retry_period() const override { return {}; }
  std::string description() const override { return "a fake cluster"; }

  // These four are for the test and for controllers. They are not logged.
  kube::Object put(const kube::Object& object);
  void erase(const kube::Object& object) { m_objects.erase(object.key()); }
  std::optional<kube::Object> find(const std::string& kind, const std::string& name) const;
  kube::Objects all(const std::string& kind = "") const;

  // Sees each request first. It may answer in the server's place, or throw.
  std::function<std::optional<kube::Response>(const Call&)> intercept = [](const Call&) {
    return std::nullopt;
  };
  // Each write that has succeeded, as Call::str() gives it.
  std::vector<std::string> writes;

 protected:
  virtual void orphan_dependents(const kube::Object& owner) = 0;

 private:
  kube::Response answer(const Call& call);
  kube::Response list(const Call& call) const;
  kube::Response patch(const Call& call, const std::optional<kube::Object>& live);
  kube::Response remove(const Call& call, const kube::Object& live);

  std::map<kube::Key, kube::Object> m_objects;
  int m_version = 1;
};

// The object without this owner.
kube::Object disowned(const kube::Object& object, const std::string& uid);

}  // namespace test
