#pragma once

#include "lib/operations/move/journal.hpp"

// Declares what each phase of a move does to one PVC. Each step is safe to repeat.
namespace operations {

class VolumeSteps {
 public:
  VolumeSteps(OpenJournal& journal, VolumeTransfer& transfer);

  // These run in the phase `preparing`, while the pod still runs.
  void create_target();
  void await_target();
  void require_admission() const;

  // This runs in the phase `stopping`. It also deletes the PVC, which stays terminating, so no pod is
  // scheduled with it.
  void add_finalizer_to_claim();

  // Throws an Error unless the PVC is still as add_finalizer_to_claim() left it. Otherwise a pod may have
  // written to the old volume, or started on another.
  void require_finalizer() const;

  // These run in the phase `copying`.
  void reserve_old_volume();
  void create_retained_claim();
  void fill_new_volume();
  void require_new_volume();

  // These run in the phase `switching`, before and after the pod's finalizer is removed.
  void switch_to_new();
  void finish_switch();

  // These run in the phase `returning`. finish_return() runs after the pod's finalizer is removed, and
  // returns whether the PVC is on its old volume.
  void give_up_new_volume();
  void return_to_old();
  bool finish_return();

  bool is_on_old_volume() const;

 private:
  bool waits_for_a_pod() const;
  void check_new_volume(bool beside_old_volume);
  void watch_new_volume();
  kube::Object on_volume(const RetainedVolume& volume, const kube::Claim& claim) const;
  void require_admission_of(const kube::Object& claim) const;
  void give_name_to(const RetainedVolume& volume, const kube::Claim& as, const util::Json& annotations);

  OpenJournal& m_journal;
  const Context& m_context;
  VolumeTransfer& m_transfer;
  kube::Claim m_old;
  bool m_restores;
  std::string m_retained;  // the name of the PVC that retains the old volume
  std::string m_target;    // the name of the PVC that has the new volume until the switch
};

}  // namespace operations
