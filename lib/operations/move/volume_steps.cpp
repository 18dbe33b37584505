#include "lib/operations/move/volume_steps.hpp"

#include "lib/operations/move/binding.hpp"
#include "lib/operations/move/copying.hpp"
#include "lib/operations/move/manifests.hpp"
#include "lib/operations/move/new_volume.hpp"
#include "lib/operations/move/pods.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/retained_claims.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/signals.hpp"

// Moves one PVC to another volume. The PVC is deleted but kept terminating by a finalizer, its old volume is
// bound to a retained PVC, and the data is copied. The PVC is then created again under the same name, on the
// new volume, or on the old one after a failure.
namespace operations {
namespace {

using kube::Claim;
using util::Json;

bool is_on(const Claim& claim, const RetainedVolume& volume) {
  return claim.text("spec.volumeName") == volume.name;
}

bool lives_on(const std::optional<Claim>& claim, const RetainedVolume& volume) {
  return claim && !claim->is_terminating() && is_on(*claim, volume);
}

}  // namespace

VolumeSteps::VolumeSteps(OpenJournal& journal, VolumeTransfer& transfer)
    : m_journal(journal),
      m_context(journal.context()),
      m_transfer(transfer),
      m_old(transfer.claim),
      m_restores(plan::is_restore(transfer.wanted)),
      m_retained(retained_name(m_old)),
      m_target(transfer.target_name()) {}

void VolumeSteps::create_target() {
  if (m_restores) return;
  // An earlier attempt's PVC has the same name, and lasts as long as its pod does.
  if (!m_context.wait_until(
          [&] { return !read_claim(m_journal, m_target).value_or(m_old).is_terminating(); }))
    throw util::Error("PVC {}, which an earlier attempt made, is still being deleted.", m_target);
  create_claim(m_journal, copy_target(m_old, m_transfer.wanted));
}

void VolumeSteps::await_target() {
  if (m_restores) return;
  if (!waits_for_a_pod()) await_bound(m_context, copy_target(m_old, m_transfer.wanted));
  record_new_volume(m_journal, m_transfer);
  if (m_transfer.new_volume.name.empty()) return;
  retain(m_journal, m_transfer.new_volume);
  require_separate_volume(m_journal, m_transfer);
  // The volume can be looked at now only if that decides nothing about its node.
  if (m_transfer.existed_before && !waits_for_a_pod()) check_new_volume(false);
}

void VolumeSteps::require_admission() const {
  for (const auto& claim : claims_to_try(m_old, m_transfer.wanted)) require_admission_of(claim);
}

void VolumeSteps::add_finalizer_to_claim() {
  patch_for_move(m_journal, kube::resources::claims, m_old.name(), [&](const kube::Object& each) {
    return each.uid() == m_old.uid() ? finalizer_patch(each) : Json();
  });
  delete_claim(m_journal, m_old.name(),
               [&](const Claim& each) { return each.uid() == m_old.uid() && has_move_finalizer(each); });
  require_finalizer();
}

void VolumeSteps::require_finalizer() const {
  const auto live = read_claim(m_journal, m_old.name());
  if (!live || live->uid() != m_old.uid() || !live->is_terminating() || !has_move_finalizer(*live))
    throw util::Error("someone else has removed or changed PVC {} meanwhile.", m_old.name());
}

void VolumeSteps::reserve_old_volume() {
  require_finalizer();
  reserve(m_journal, m_transfer.old_volume, m_retained);
}

// No pod is scheduled on a terminating PVC, so the old volume gets the PVC that will retain it.
void VolumeSteps::create_retained_claim() {
  const MoveJournal& state = m_journal.state;
  const auto id =
      m_restores
          ? read_claim(m_journal, m_target).value_or(m_transfer.wanted).annotation(plan::move_id_annotation)
          : plan::move_id(state.move);
  const Json notes = {
      {plan::retained_for_annotation, m_old.name()},
      {plan::retained_by_annotation, m_restores ? "undo" : "move"},
      {plan::move_id_annotation, id},
      {plan::stop_id_annotation, util::short_hash(state.transfer.first_claim().uid())},
      {plan::lineage_annotation, plan::lineage(m_transfer.old_volume.name, plan::ancestors_of(m_old))},
      {plan::retained_release_annotation, state.release.empty() ? state.move.subject.name() : state.release}};
  const auto kept =
      on_volume(m_transfer.old_volume, retained_claim(m_old)).with({{"metadata", {{"annotations", notes}}}});
  create_claim(m_journal, kept);
  await_bound(m_context, kept);
}

void VolumeSteps::fill_new_volume() {
  if (m_restores || m_transfer.contents == Contents::copied) return;
  record_new_volume(m_journal, m_transfer);
  require_separate_volume(m_journal, m_transfer);
  const auto target = read_claim(m_journal, m_target);
  if (!target || target->is_terminating()) throw util::Error("PVC {} is gone.", m_target);
  if (!m_transfer.new_volume.name.empty()) retain(m_journal, m_transfer.new_volume);
  const auto pod = with_attempt(m_transfer.copy_pod(), target->uid());
  if (!m_context.client.get(kube::resources::pods, pod.ns(), pod.name())) {
    if (m_transfer.contents == Contents::unknown && !pod.at("spec.securityContext.fsGroup").is_null() &&
        waits_for_a_pod() && may_get_existing_volume(m_journal, m_transfer))
      check_new_volume(true);
    m_journal.confirm();
    auto response = m_context.client.create(kube::resources::pods, pod);
    if (!response.conflict()) kube::require(std::move(response), "create the pod that copies it");
  }
  follow_copy(m_context, pod, m_old.name(), [&](bool has_seen_it_empty) {
    watch_new_volume();
    if (!has_seen_it_empty || m_transfer.contents != Contents::unknown) return;
    m_transfer.contents = Contents::empty;
    m_journal.save();
  });
  require_finalizer();
  watch_new_volume();
  m_transfer.contents = Contents::copied;
  m_journal.save();
}

void VolumeSteps::require_new_volume() {
  require_finalizer();
  const auto target = read_claim(m_journal, m_target);
  if (!target || !target->is_bound() || target->is_terminating())
    throw util::Error("PVC {} is gone.", m_target);
  if (m_restores && m_transfer.new_volume.name.empty()) {
    m_transfer.new_volume = read_volume(m_context, target->text("spec.volumeName"));
    m_transfer.ancestors = plan::ancestors_of(*target);
    m_journal.save();
  }
  if (!is_on(*target, m_transfer.new_volume))
    throw util::Error("someone else has replaced PVC {}.", m_target);
  retain(m_journal, m_transfer.new_volume);
}

void VolumeSteps::switch_to_new() {
  retain(m_journal, m_transfer.new_volume);
  // The target PVC is deleted first, so that no other pod can mount it once the copy pod's name is free.
  delete_claim(m_journal, m_target, [&](const Claim& each) { return is_on(each, m_transfer.new_volume); });
  if (!m_restores) remove_pods_of(m_context, m_transfer);
  auto ancestors = m_restores ? m_transfer.ancestors : plan::ancestors_of(m_old);
  if (!m_restores) ancestors.insert(ancestors.begin(), m_retained);
  const auto id = read_claim(m_journal, m_retained).value_or(m_old).annotation(plan::move_id_annotation);
  give_name_to(m_transfer.new_volume, m_transfer.wanted,
               {{plan::lineage_annotation, plan::lineage(m_transfer.new_volume.name, ancestors)},
                {plan::restored_from_annotation, m_restores ? Json(m_target) : Json()},
                {plan::move_id_annotation, m_restores ? Json(id) : Json()}});
}

void VolumeSteps::finish_switch() {
  if (m_transfer.old_volume.policy != "Retain") {
    restore_policy(m_journal, m_transfer.new_volume, m_old.name());
  } else if (m_transfer.new_volume.policy != "Retain") {
    m_context.say(fmt::format("PVC {}: its new volume gets the reclaim policy Retain, as the old one has",
                              m_old.name()));
  }
  patch_for_move(m_journal, kube::resources::claims, m_retained, [&](const kube::Object& kept) -> Json {
    if (plan::is_retained(kept)) return nullptr;
    return {{"metadata",
             {{"labels", {{plan::retained_label, "1"}, {plan::move_helper_label, nullptr}}},
              {"annotations", {{plan::followed_by_annotation, m_transfer.new_volume.name}}}}}};
  });
  if (read_claim(m_journal, m_retained)) restore_policy(m_journal, m_transfer.old_volume, m_retained);
}

void VolumeSteps::give_up_new_volume() {
  if (!m_restores) {
    discard_copy(m_journal, m_transfer);
  } else if (const auto kept = read_claim(m_journal, m_target);
             lives_on(kept, m_transfer.new_volume) && kept->is_bound()) {
    restore_policy(m_journal, m_transfer.new_volume, m_target);
  }
}

void VolumeSteps::return_to_old() {
  if (m_transfer.had_finalizer) give_name_to(m_transfer.old_volume, m_old, Json::object());
}

bool VolumeSteps::finish_return() {
  if (!is_on_old_volume()) return false;
  delete_claim(m_journal, m_retained,
               [](const Claim& each) { return !each.label(plan::move_helper_label).empty(); });
  restore_policy(m_journal, m_transfer.old_volume, m_old.name());
  return true;
}

bool VolumeSteps::is_on_old_volume() const {
  return lives_on(read_claim(m_journal, m_old.name()), m_transfer.old_volume);
}

bool VolumeSteps::waits_for_a_pod() const {
  const auto found = m_context.client.get(kube::resources::storage_classes, "",
                                          m_transfer.wanted.storage_class().value_or(""));
  return found && found->text("volumeBindingMode") == "WaitForFirstConsumer";
}

// The kubelet applies the copy pod's fsGroup to every file on a volume, before the copy can refuse that
// volume. So a volume that may be someone else's is first checked by a pod that changes nothing.
void VolumeSteps::check_new_volume(bool beside_old_volume) {
  const auto attempt = read_claim(m_journal, m_target).value_or(m_old).uid();
  m_journal.confirm();
  check_is_empty(m_context, with_attempt(m_transfer.check_pod(beside_old_volume), attempt),
                 [&] { watch_new_volume(); });
  watch_new_volume();
}

// A PVC that waits for its first consumer gets its volume while a pod is starting.
void VolumeSteps::watch_new_volume() {
  if (m_transfer.new_volume.name.empty() && record_new_volume(m_journal, m_transfer))
    require_separate_volume(m_journal, m_transfer);
}

// Returns the PVC pre-bound to this volume. Its request is capped at the volume's capacity, since a larger
// request would never bind.
kube::Object VolumeSteps::on_volume(const RetainedVolume& volume, const Claim& claim) const {
  const auto live = m_context.client.get(kube::resources::volumes, "", volume.name);
  if (!live) throw util::Error("PersistentVolume {} is gone", volume.name);
  Json spec = {{"volumeName", volume.name}, {"storageClassName", Claim(*live).storage_class().value_or("")}};
  const auto capacity = kube::Quantity::parse(live->text("spec.capacity.storage"));
  if (capacity && *capacity < claim.requested_size())
    spec["resources"]["requests"]["storage"] = capacity->str();
  return claim.with({{"spec", spec}});
}

// Tries to create the PVC as a dry run. Two refusals are ignored: the name may still be taken, and a quota
// may count PVCs that will be gone by then.
void VolumeSteps::require_admission_of(const kube::Object& claim) const {
  auto answer = m_context.client.create(kube::resources::claims, claim, kube::Write::dry_run);
  if (!answer.conflict() && !answer.because(kube::Reason::quota_exceeded))
    kube::require(std::move(answer), "create " + claim.title());
}

// Ensures that a PVC with the original name exists, is not terminating, and is bound to this volume.
void VolumeSteps::give_name_to(const RetainedVolume& volume, const Claim& as, const Json& annotations) {
  const auto read = [&] { return read_claim(m_journal, m_old.name()); };
  const auto replacement =
      on_volume(volume, replacement_claim(m_old, as)).with({{"metadata", {{"annotations", annotations}}}});
  if (const auto live = read(); !lives_on(live, volume)) {
    require_admission_of(replacement);
    reserve(m_journal, volume, m_old.name());
    if (live && live->uid() != m_old.uid() && live->is_terminating()) stop_pods(m_journal);
    occupy_replica(m_journal);
    const util::SignalsDeferred uninterrupted;
    // Kubernetes protects a PVC for as long as any pod names it, even one that has stopped.
    patch_for_move(m_journal, kube::resources::claims, m_old.name(), [](const kube::Object& each) {
      return each.is_terminating() ? releasing_patch(each, {move_finalizer, "kubernetes.io/pvc-protection"})
                                   : Json();
    });
    if (!m_context.wait_until([&] { return !read().value_or(m_old).is_terminating(); }))
      throw util::Error(
          "{} is still terminating, because another controller's finalizer blocks its deletion.",
          m_old.title());
    create_claim(m_journal, replacement);
  }
  await_bound(m_context, replacement);
  if (!lives_on(read(), volume)) {
    throw util::Error(
        "someone else has created PVC {} again, on another volume. Its data is on PersistentVolume {}. If "
        "that PVC holds nothing of value, run {}",
        m_old.name(), volume.name,
        util::Command("kubectl delete pvc {} -n {} --wait=false", m_old.name(), m_old.ns()));
  }
  patch_for_move(m_journal, kube::resources::claims, m_old.name(),
                 [](const kube::Object& each) { return releasing_patch(each); });
  restore_field_managers(m_context, kube::resources::claims, m_old, m_old.at("metadata.managedFields"));
}

}  // namespace operations
