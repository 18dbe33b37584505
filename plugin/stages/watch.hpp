#pragma once

#include <map>

#include "lib/operations/stages/journal.hpp"
#include "plugin/runner/controls.hpp"
#include "plugin/status/pod_faults.hpp"

// Watches the workloads of one stage, and tells when it has ended or cannot end.
namespace plugin {

// For how long a fault must last, without any progress, before waiting counts as useless. The kubelet tries
// an image twice in that time.
inline constexpr std::chrono::seconds stage_patience{30};

class StageWatch {
 public:
  // `title` is as "Stage 2 of 5". The stage waits for `awaited`, and does not end while one of `earlier` is
  // down.
  StageWatch(const Scope& scope, std::string title, kube::Objects awaited, kube::Objects earlier,
             std::chrono::milliseconds min_ready);

  // Reads the cluster, shows the progress, and evicts a pod for which a StatefulSet would wait for ever.
  // Returns whether all new pods have been Ready for long enough. Throws an Error that names the cause if
  // waiting cannot help.
  bool look();

  // Throws an Error with this reason, and the causes that the cluster shows.
  [[noreturn]] void fail(const util::Message& reason) const;

  // Whether the workload has nothing to roll and a template that has worked, and yet is not Ready. The cause
  // may then be a workload that has failed in a later stage, which only going on can fix.
  static bool may_wait_for_later_stage(const kube::Snapshot& cluster,
                                       const operations::StagedWorkload& workload);

  // Whether the terminal is ours alone, so that progress may be shown in place.
  bool owns_terminal = true;

 private:
  struct Sight;

  static Sight sight_of(const kube::Snapshot& cluster, const kube::Object& live);
  bool has_lasted(const std::string& fault);
  std::string hopeless_fault(const Sight& sight, status::Events& events, bool is_earlier);
  bool is_refused(const kube::Snapshot& cluster, const Sight& sight);
  void evict_stuck_pods(const Sight& sight, status::Events& events) const;
  bool has_stayed_ready(const std::vector<Sight>& sights);
  std::string progress_of(const std::vector<Sight>& sights) const;
  void show(const std::string& progress);

  const Scope& m_scope;
  std::string m_title;
  kube::Objects m_awaited;
  kube::Objects m_earlier;
  std::chrono::milliseconds m_min_ready;

  std::map<std::string, std::int64_t> m_first_restarts;  // by a pod's UID, when it was first seen
  std::map<std::string, util::Clock::Time> m_faults;     // since when each has been seen at every look
  std::map<std::string, util::Clock::Time> m_last_faults;
  std::optional<util::Clock::Time> m_ready_since;
  std::map<std::string, std::int64_t> m_ready_pods;  // the restarts of each pod at that time, by its UID
  std::string m_shown;
};

}  // namespace plugin
