// The one node of the fake cluster: the scheduler, the kubelet, and what pods do to the data on their
// volumes.
#pragma once

#include <map>
#include <set>
#include <string>

#include "tests/unit/support/fake_api.hpp"

namespace test {

// What a PersistentVolume holds.
struct VolumeData {
  std::string claim;     // the PVC under whose name the application began to write it
  int version = 0;       // the application writes once more each time that its pod stops
  bool is_whole = true;  // false while it is being copied
  bool is_copy = false;  // true until the application has run on it

  bool operator==(const VolumeData&) const = default;
};

// Helper pods act as lib/operations/move/copy.sh does. Any other pod is an application.
class FakeNode {
 public:
  // Schedules and starts the pods whose PVCs allow it.
  void start_pods(FakeApi& api);

  // Stopping a pod, and the task of a helper pod, take time: finish_slow_work() ends what begin_slow_work()
  // has seen. An application needs several such rounds to become Ready. Both return whether there is any
  // work.
  bool begin_slow_work(const FakeApi& api);
  bool finish_slow_work(FakeApi& api, bool pods_get_ready);

  static util::Json last_log_line(const kube::Object& pod);

  std::map<std::string, VolumeData> data;   // by PersistentVolume, even a deleted one; none if it is empty
  std::map<std::string, int> last_version;  // by PVC: what the application has written last
  // By running pod of an application: the PersistentVolume that it has mounted for each PVC.
  std::map<std::string, std::map<std::string, std::string>> mounts;
  std::set<std::string> unreadable;  // the PersistentVolumes from which a copy fails halfway

 private:
  void start_application(FakeApi& api, const kube::Object& pod);
  void start_helper(FakeApi& api, const kube::Object& pod);
  void finish_helper(FakeApi& api, const kube::Object& pod);
  void stop(FakeApi& api, const kube::Object& pod);

  bool advance_starting_pods(FakeApi& api, bool pods_get_ready);

  kube::Objects m_slow_pods;
  std::map<std::string, int> m_rounds_until_ready;  // by pod
};

}  // namespace test
