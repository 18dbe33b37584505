// A Kubernetes cluster in memory: the fake API server with its controllers and one node.
#pragma once

#include <map>
#include <string>

#include "lib/kube/model/workloads.hpp"
#include "lib/util/time.hpp"
#include "tests/unit/support/fake_api.hpp"
#include "tests/unit/support/fake_node.hpp"

namespace test {

// Its workloads are in namespace "ns". It is also the clock, and the controllers act only while someone
// sleeps on it. So code that does not wait for them loses the race against them every time. One sleep is
// enough for the controllers, but a pod needs more to become Ready, to finish its task or to stop.
//
// A copy of it is the whole cluster at that moment.
class FakeCluster : public FakeApi, public util::Clock {
 public:
  FakeCluster();

  Time now() const override { return m_now; }
  void sleep(std::chrono::milliseconds duration) override;
  // Sleeps until nothing changes any more.
  void settle();

  // By name, the value at this path in each object of a kind.
  std::map<std::string, std::string> values(const std::string& kind, const std::string& path) const;
  std::map<std::string, std::string> uids(const std::string& kind) const {
    return values(kind, "metadata.uid");
  }
  // Whether it has PVCs, and each has this capacity.
  bool has_capacity(const std::string& size) const;
  // Of the first volumeClaimTemplate of a StatefulSet.
  std::string template_size(const std::string& name = "db") const;

  FakeNode node;
  bool controller_runs = true;
  bool collector_runs = true;
  bool driver_runs = true;
  bool new_pods_get_ready = true;

 private:
  void orphan_dependents(const kube::Object& owner) override;
  util::Json last_log_line(const kube::Object& pod) const override { return FakeNode::last_log_line(pod); }
  bool run_controllers();
  bool run_if_changed(const std::string& controller, const std::vector<std::string>& kinds,
                      const std::function<void()>& run);
  void collect_garbage();

  Time m_now;
  std::map<std::string, kube::StatefulSet> m_observed;  // by UID, as the controller last saw it
  std::map<std::string, int> m_changes_seen;            // by controller
  bool m_is_at_rest = false;
};

}  // namespace test
