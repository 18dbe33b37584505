#include "storage/move/transfer.hpp"

#include <algorithm>
#include <exception>

#include "storage/move/binding.hpp"
#include "storage/move/holding.hpp"
#include "storage/move/kept.hpp"
#include "storage/move/manifests.hpp"
#include "storage/move/new_volume.hpp"
#include "storage/move/volume_steps.hpp"

namespace storage {
namespace {

// A phase ends only when it is done for every PVC, so all of them switch to their new volumes or none does.
class Transferrer {
 public:
  explicit Transferrer(OpenJournal& journal)
      : m_journal(journal), m_context(journal.context()), m_transfer(journal.state.transfer) {
    m_steps.reserve(m_transfer.volumes.size());
    for (VolumeTransfer& each : m_transfer.volumes) m_steps.emplace_back(journal, each);
  }

  // Goes on until the new volumes are known to be good. Whatever fails here turns the transfer round.
  void go_forward() {
    if (phase() == Phase::preparing) prepare();
    if (phase() == Phase::stopping) stop();
    if (phase() == Phase::copying) copy();
  }

  // No pod starts until the last PVC has switched, because each is terminating or absent until its turn.
  void switch_to_new() {
    for (auto& each : m_steps) each.switch_to_new();
    release_pods(m_journal);
    for (auto& each : m_steps) each.finish_switch();
    enter(Phase::starting);
  }

  void return_to_old() {
    const auto postponed = give_up_new_volumes();
    for (auto& each : m_steps) each.return_to_old();
    release_pods(m_journal);
    for (auto& each : m_steps) m_transfer.had_pod = each.finish_return() && m_transfer.had_pod;
    if (postponed) std::rethrow_exception(postponed);
    for (VolumeTransfer& each : m_transfer.volumes) {
      if (!is_put_back(each.wanted)) each.outcome = release_new_volume(m_journal, each);
    }
    enter(Phase::starting);
  }

  std::optional<std::string> await_pod() const {
    const bool is_ready = await_start(m_journal);
    if (!m_transfer.failure.empty()) return describe_failure(is_ready);
    for (const VolumeTransfer& each : m_transfer.volumes) {
      m_context.say(fmt::format("PVC {}: now {}. The volume that it had is kept as PVC {}", each.claim.name(),
                                describe_volume(each.wanted), kept_name(each.claim)));
    }
    if (is_ready) return std::nullopt;
    const auto& first = m_transfer.first_claim();
    return fmt::format(
        "The pod of {} is not Ready on its new volume, so no other was moved. To put it back: {}",
        m_transfer.title(), command_to_put_back(kept_name(first), first.ns()));
  }

 private:
  Phase phase() const { return m_journal.state.phase; }

  void enter(Phase next) {
    m_journal.state.phase = next;
    m_journal.save();
  }

  void prepare() {
    for (auto& each : m_steps) each.create_target();
    for (auto& each : m_steps) each.await_target();
    for (const auto& each : m_transfer.volumes) await_turn(m_context, each.claim, is_put_back(each.wanted));
    for (const auto& each : m_steps) each.require_admission();
    enter(Phase::stopping);
  }

  void stop() {
    if (m_transfer.had_pod) {
      m_context.say(
          fmt::format("{}: stopping the pod. If this is interrupted, the pod stays down until the "
                      "same command or helm milvus recover goes on.",
                      m_transfer.title()));
    }
    for (const auto& each : m_transfer.volumes) retain(m_journal, each.old_volume);
    hold_pods(m_journal);
    for (auto& each : m_steps) each.hold_claim();
    stop_pods(m_journal);
    enter(Phase::copying);
  }

  void copy() {
    for (auto& each : m_steps) each.reserve_old_volume();
    // Until now, the kubelet would have mounted the old volumes for a pod that came with a node.
    stop_pods(m_journal);
    for (auto& each : m_steps) each.create_keeper();
    for (auto& each : m_steps) each.fill_new_volume();
    for (auto& each : m_steps) each.require_new_volume();
    enter(Phase::switching);
  }

  // An error with a new volume must not keep the pod down, so it is returned, to be thrown later.
  std::exception_ptr give_up_new_volumes() {
    std::exception_ptr postponed;
    for (auto& each : m_steps) {
      try {
        each.give_up_new_volume();
      } catch (const TakenOver&) {
        throw;
      } catch (const util::Error&) {
        postponed = std::current_exception();
      }
    }
    return postponed;
  }

  std::string describe_failure(bool is_ready) const {
    auto text = fmt::format("{} {} not moved: {}", m_transfer.title(), m_steps.size() == 1 ? "was" : "were",
                            m_transfer.failure);
    for (std::size_t i = 0; i < m_steps.size(); ++i) {
      const VolumeTransfer& each = m_transfer.volumes[i];
      text += fmt::format("\nPVC {} {}{}.", each.claim.name(),
                          m_steps[i].is_on_old_volume() ? "is on its old volume, with its data as it was"
                                                        : "had the PersistentVolume " + each.old_volume.name,
                          is_ready ? "" : ", but its pod is not Ready yet");
      if (!each.outcome.empty()) text += '\n' + each.outcome;
    }
    return text;
  }

  OpenJournal& m_journal;
  const Context& m_context;
  Transfer& m_transfer;
  std::vector<VolumeSteps> m_steps;
};

}  // namespace

void begin_transfer(OpenJournal& journal, std::vector<VolumeTransfer> volumes) {
  const auto use = read_use(journal.context(), volumes.front().claim);
  for (VolumeTransfer& each : volumes) {
    each.claim = kube::Claim(each.claim.with({{"status", nullptr}}));
    each.old_volume = read_volume(journal.context(), each.claim.text("spec.volumeName"));
  }
  journal.state.transfer = {std::move(volumes), use.replica, use.set ? use.set->name() : "",
                            !use.pods.empty() || !use.replica.empty()};
  journal.state.phase = Phase::preparing;
  journal.save();
}

bool abandon_transfer(OpenJournal& journal, const std::string& why) {
  if (journal.state.phase == Phase::idle || journal.state.phase > Phase::copying) return false;
  Transfer& transfer = journal.state.transfer;
  for (VolumeTransfer& each : transfer.volumes) {
    const auto live = read_claim(journal, each.claim.name());
    each.was_held = journal.state.phase == Phase::copying || (live && is_held_by_move(*live));
  }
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
