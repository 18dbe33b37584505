#pragma once

#include <map>
#include <string>

#include "lib/kube/model/workloads.hpp"
#include "lib/util/time.hpp"
#include "tests/unit/support/fake_api.hpp"

namespace test {

// The fake API server with a StatefulSet controller, a garbage collector and a storage driver, in namespace
// "ns". It is also the clock, and the controllers act only while someone sleeps on it. So code that does not
// wait for them loses the race against them every time.
class FakeCluster : public FakeApi, public util::Clock {
 public:
  FakeCluster();

  Time now() const override { return m_now; }
  void sleep(std::chrono::milliseconds duration) override;

  // By name, the value at this path in each object of a kind.
  std::map<std::string, std::string> values(const std::string& kind, const std::string& path) const;
  std::map<std::string, std::string> uids(const std::string& kind) const {
    return values(kind, "metadata.uid");
  }
  // Whether it has PVCs, and each has this capacity.
  bool has_capacity(const std::string& size) const;
  // Of the first volumeClaimTemplate of a StatefulSet.
  std::string template_size(const std::string& name = "db") const;

  bool controller_runs = true;
  bool collector_runs = true;
  bool driver_runs = true;
  bool new_pods_get_ready = true;

 private:
  void orphan_dependents(const kube::Object& owner) override;
  void reconcile(const kube::StatefulSet& set);
  void collect_garbage();

  Time m_now;
  std::map<std::string, kube::StatefulSet> m_observed;  // by UID, as the controller last saw it
};

}  // namespace test
