#pragma once

#include "lib/operations/move/journal.hpp"

// What the phases of a move do to one PVC. Each step may be repeated.
namespace operations {

class VolumeSteps {
 public:
  VolumeSteps(OpenJournal& journal, VolumeTransfer& transfer);

  // In the phase `preparing`, while the pod runs.
  void create_target();
  void await_target();
  void require_admission() const;

  // In the phase `stopping`. Afterwards the PVC is terminating, so no pod is scheduled on it.
  void add_finalizer_to_claim();

  // Throws an Error unless the PVC is still as add_finalizer_to_claim() left it. Otherwise a pod may have
  // written to the old volume, or started on another.
  void require_finalizer() const;

  // In the phase `copying`.
  void reserve_old_volume();
  void create_keeper();
  void fill_new_volume();
  void require_new_volume();

  // In the phase `switching`: before and after the pod is let go.
  void switch_to_new();
  void finish_switch();

  // In the phase `returning`: before and after the pod is let go. The last returns whether the PVC is on its
  // old volume.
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
  std::string m_kept;
  std::string m_target;
};

}  // namespace operations
