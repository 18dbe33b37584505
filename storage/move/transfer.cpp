#include "storage/move/transfer.hpp"

#include "storage/field_owners.hpp"
#include "storage/move/binding.hpp"
#include "storage/move/copying.hpp"
#include "storage/move/holding.hpp"
#include "storage/move/kept.hpp"
#include "storage/move/manifests.hpp"
#include "util/signals.hpp"
#include "util/text.hpp"

namespace storage {
namespace {

using kube::Claim;
using util::Json;

class Transferrer {
 public:
  explicit Transferrer(OpenJournal& journal)
      : m_journal(journal),
        m_context(journal.context()),
        m_transfer(journal.state.transfer),
        m_old(m_transfer.claim),
        m_wanted(journal.state.move.claims.front()),
        m_put_back(m_wanted.annotation(put_back_annotation)),
        m_kept(kept_name(m_old)),
        m_target(m_put_back.empty() ? copy_target(m_old, m_wanted).name() : m_put_back) {}

  // Up to the point where the new volume is known to be good. Whatever fails here turns the transfer round.
  void go_forward() {
    if (phase() == Phase::preparing) prepare();
    if (phase() == Phase::stopping) stop();
    if (phase() == Phase::copying) copy();
  }

  void switch_to_new() {
    retain(m_journal, m_transfer.new_volume);
    // The PVC goes first, so that no other pod can mount it once the name of this one is free.
    delete_claim(m_journal, m_target, [&](const Claim& each) { return is_on(each, m_transfer.new_volume); });
    remove_helper(m_context, copy_pod());
    give_name_to(m_transfer.new_volume, m_wanted);
    release_pods(m_journal);
    if (m_transfer.old_volume.policy != "Retain") {
      restore_policy(m_journal, m_transfer.new_volume, m_old.name());
    } else if (m_transfer.new_volume.policy != "Retain") {
      m_context.say(fmt::format("PVC {}: its new volume gets the reclaim policy Retain, as the old one has",
                                m_old.name()));
    }
    amend(m_journal, kube::resources::claims, m_kept, [&](const kube::Object& kept) -> Json {
      if (is_kept(kept)) return nullptr;
      return {{"metadata",
               {{"labels", {{kept_label, "1"}, {move_helper_label, nullptr}}},
                {"annotations", {{followed_by_annotation, m_transfer.new_volume.name}}}}}};
    });
    if (read(m_kept)) restore_policy(m_journal, m_transfer.old_volume, m_kept);
    enter(Phase::starting);
  }

  void return_to_old() {
    const auto is_helper = [](const Claim& each) { return !each.label(move_helper_label).empty(); };
    if (const auto target = read(m_target);
        target && target->is_bound() && !target->is_terminating() && is_on(*target, m_transfer.new_volume))
      restore_policy(m_journal, m_transfer.new_volume, m_target);
    delete_claim(m_journal, m_target, is_helper);
    remove_helper(m_context, copy_pod());
    if (m_transfer.was_held) give_name_to(m_transfer.old_volume, m_old);
    release_pods(m_journal);
    if (const auto live = read(m_old.name());
        live && !live->is_terminating() && is_on(*live, m_transfer.old_volume)) {
      delete_claim(m_journal, m_kept, is_helper);
      restore_policy(m_journal, m_transfer.old_volume, m_old.name());
    } else {
      m_transfer.had_pod = false;
    }
    enter(Phase::starting);
  }

  std::optional<std::string> await_pod() const {
    const bool is_ready = await_start(m_journal);
    if (!m_transfer.failure.empty()) {
      const auto live = read(m_old.name());
      const auto where = live && is_on(*live, m_transfer.old_volume)
                             ? "It is on its old volume, with its data as it was"
                             : "Its PersistentVolume was " + m_transfer.old_volume.name;
      return fmt::format("PVC {} was not moved: {}\n{}{}.", m_old.name(), m_transfer.failure, where,
                         is_ready ? "" : ", but its pod is not Ready yet");
    }
    m_context.say(fmt::format("PVC {}: now {}. The volume that it had is kept as PVC {}", m_old.name(),
                              describe_volume(m_wanted), m_kept));
    if (is_ready) return std::nullopt;
    return fmt::format(
        "The pod of PVC {} is not Ready on its new volume, so no other was moved. "
        "To put it back: {}",
        m_old.name(), command_to_put_back(m_kept, m_old.ns()));
  }

 private:
  Phase phase() const { return m_journal.state.phase; }

  void enter(Phase next) {
    m_journal.state.phase = next;
    m_journal.save();
  }

  std::optional<Claim> read(const std::string& name) const {
    const auto live = m_context.client.get(kube::resources::claims, m_old.ns(), name);
    return live ? std::optional(Claim(*live)) : std::nullopt;
  }

  static bool is_on(const Claim& claim, const HeldVolume& volume) {
    return claim.text("spec.volumeName") == volume.name;
  }

  kube::Object copy_pod() const {
    return m_put_back.empty() ? with_task(m_transfer.helper, "copy", m_kept, m_target) : kube::Object();
  }

  // It asks for no more than the volume has, which it could not be bound to.
  kube::Object on_volume(const HeldVolume& volume, const Claim& claim) const {
    const auto live = m_context.client.get(kube::resources::volumes, "", volume.name);
    if (!live) throw util::Error("PersistentVolume {} is gone", volume.name);
    Json spec = {{"volumeName", volume.name},
                 {"storageClassName", Claim(*live).storage_class().value_or("")}};
    const auto capacity = kube::Quantity::parse(live->text("spec.capacity.storage"));
    if (capacity && *capacity < claim.requested_size())
      spec["resources"]["requests"]["storage"] = capacity->str();
    return claim.with({{"spec", spec}});
  }

  // Its name may be taken, and a quota may count PVCs that will be gone by then.
  void require_admission(const kube::Object& claim) const {
    auto answer = m_context.client.create(kube::resources::claims, claim, kube::Write::dry_run);
    if (!answer.conflict() && !answer.because(kube::Reason::quota_exceeded))
      kube::require(std::move(answer), "create " + claim.title());
  }

  void prepare() {
    if (m_put_back.empty()) {
      const auto target = copy_target(m_old, m_wanted);
      create_claim(m_journal, target);
      if (!waits_for_a_pod(target)) await_bound(m_context, target);
    }
    await_turn(m_context, m_old, !m_put_back.empty());
    for (const auto& claim : claims_to_try(m_old, m_wanted)) require_admission(claim);
    enter(Phase::stopping);
  }

  bool waits_for_a_pod(const Claim& claim) const {
    const auto found =
        m_context.client.get(kube::resources::storage_classes, "", claim.storage_class().value_or(""));
    return found && found->text("volumeBindingMode") == "WaitForFirstConsumer";
  }

  void stop() {
    if (m_transfer.had_pod) {
      m_context.say(
          fmt::format("PVC {}: stopping its pod. If this is interrupted, the pod stays down until the "
                      "same command or helm milvus recover goes on.",
                      m_old.name()));
    }
    retain(m_journal, m_transfer.old_volume);
    hold_pods(m_journal);
    amend(m_journal, kube::resources::claims, m_old.name(),
          [&](const kube::Object& each) { return each.uid() == m_old.uid() ? holding_patch(each) : Json(); });
    delete_claim(m_journal, m_old.name(),
                 [&](const Claim& each) { return each.uid() == m_old.uid() && is_held_by_move(each); });
    require_hold();
    stop_pods(m_journal);
    enter(Phase::copying);
  }

  // Without it, a pod may have written to the old volume, or started on another.
  void require_hold() const {
    const auto live = read(m_old.name());
    if (!live || live->uid() != m_old.uid() || !live->is_terminating() || !is_held_by_move(*live))
      throw util::Error("someone else has removed or changed it meanwhile.");
  }

  void copy() {
    // No pod is scheduled on a terminating PVC, so the old volume gets the PVC that will keep it.
    const auto& release = m_journal.state.release;
    const auto id = m_put_back.empty() ? move_id(m_journal.state.move)
                                       : read(m_put_back).value_or(m_wanted).annotation(move_id_annotation);
    const Json notes = {
        {kept_for_annotation, m_old.name()},
        {kept_by_annotation, m_put_back.empty() ? "move" : "undo"},
        {move_id_annotation, id},
        {kept_release_annotation, release.empty() ? m_journal.state.move.subject.name() : release}};
    const auto kept =
        on_volume(m_transfer.old_volume, keeper(m_old)).with({{"metadata", {{"annotations", notes}}}});
    require_hold();
    reserve(m_journal, m_transfer.old_volume, m_kept);
    // Until now, the kubelet would have mounted it for a pod that came with a node.
    stop_pods(m_journal);
    create_claim(m_journal, kept);
    await_bound(m_context, kept);
    if (m_put_back.empty()) {
      m_journal.confirm();
      auto response = m_context.client.create(kube::resources::pods, copy_pod());
      if (!response.conflict()) kube::require(std::move(response), "create the pod that copies it");
      follow_copy(m_context, copy_pod(), m_old.name());
    }
    require_hold();
    const auto target = read(m_target);
    if (!target || !target->is_bound() || target->is_terminating())
      throw util::Error("PVC {} is gone.", m_target);
    if (!is_on(*target, m_transfer.new_volume)) {  // else its policy may be ours by now
      m_transfer.new_volume = read_volume(m_context, target->text("spec.volumeName"));
      m_journal.save();
    }
    retain(m_journal, m_transfer.new_volume);
    enter(Phase::switching);
  }

  // Leaves the PVC's name to a living PVC that is bound to this volume.
  void give_name_to(const HeldVolume& volume, const Claim& as) {
    const auto is_final = [&](const std::optional<Claim>& live) {
      return live && !live->is_terminating() && is_on(*live, volume);
    };
    const auto heir = on_volume(volume, successor(m_old, as));
    if (const auto live = read(m_old.name()); !is_final(live)) {
      require_admission(heir);
      reserve(m_journal, volume, m_old.name());
      if (live && live->uid() != m_old.uid() && live->is_terminating()) stop_pods(m_journal);
      occupy_replica(m_journal);
      const util::SignalsHeld no_gap;
      // Kubernetes protects a PVC for as long as any pod names it, even one that has stopped.
      amend(m_journal, kube::resources::claims, m_old.name(), [](const kube::Object& each) {
        return each.is_terminating() ? releasing_patch(each, {move_finalizer, "kubernetes.io/pvc-protection"})
                                     : Json();
      });
      if (!m_context.wait_until([&] { return !read(m_old.name()).value_or(m_wanted).is_terminating(); }))
        throw util::Error("{} is still held by another's finalizer.", m_old.title());
      create_claim(m_journal, heir);
    }
    await_bound(m_context, heir);
    if (!is_final(read(m_old.name()))) {
      throw util::Error(
          "someone else has made PVC {0} anew, on another volume. Its data is on PersistentVolume {1}. "
          "If that PVC holds nothing of value, run kubectl delete pvc {0} -n {2} --wait=false",
          m_old.name(), volume.name, m_old.ns());
    }
    amend(m_journal, kube::resources::claims, m_old.name(),
          [](const kube::Object& each) { return releasing_patch(each); });
    restore_field_owners(m_context, kube::resources::claims, m_old);
  }

  OpenJournal& m_journal;
  const Context& m_context;
  Transfer& m_transfer;
  Claim m_old;
  Claim m_wanted;
  std::string m_put_back;
  std::string m_kept;
  std::string m_target;
};

}  // namespace

void begin_transfer(OpenJournal& journal, const Claim& live, const kube::Object& helper) {
  const auto use = read_use(journal.context(), live);
  journal.state.transfer = {Claim(live.with({{"status", nullptr}})),
                            helper,
                            use.replica,
                            use.set ? use.set->name() : "",
                            !use.pods.empty() || !use.replica.empty(),
                            read_volume(journal.context(), live.text("spec.volumeName"))};
  journal.state.phase = Phase::preparing;
  journal.save();
}

bool abandon_transfer(OpenJournal& journal, const std::string& why) {
  if (journal.state.phase == Phase::idle || journal.state.phase > Phase::copying) return false;
  Transfer& transfer = journal.state.transfer;
  const auto live =
      journal.context().client.get(kube::resources::claims, transfer.claim.ns(), transfer.claim.name());
  transfer.was_held = journal.state.phase == Phase::copying || (live && is_held_by_move(*live));
  transfer.failure = why;
  journal.state.phase = Phase::returning;
  journal.save();
  return true;
}

std::optional<std::string> finish_transfer(OpenJournal& journal) {
  Transferrer transferrer(journal);
  try {
    transferrer.go_forward();
  } catch (const TakenOver&) {
    throw;
  } catch (const util::Error& error) {
    if (!abandon_transfer(journal, error.what())) throw;
  }
  if (journal.state.phase == Phase::switching) transferrer.switch_to_new();
  if (journal.state.phase == Phase::returning) transferrer.return_to_old();
  return transferrer.await_pod();
}

}  // namespace storage
