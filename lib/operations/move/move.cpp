#include "lib/operations/move/move.hpp"

#include <algorithm>
#include <exception>

#include "lib/helm/hooks.hpp"
#include "lib/operations/move/binding.hpp"
#include "lib/operations/move/copying.hpp"
#include "lib/operations/move/manifests.hpp"
#include "lib/operations/move/new_volume.hpp"
#include "lib/operations/move/pods.hpp"
#include "lib/operations/move/volume_steps.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/replicas.hpp"
#include "lib/plan/retained_claims.hpp"

// Runs the state machine of a move. Each replica passes through the phases preparing, stopping, copying,
// switching and starting, and each new phase is saved in the journal, so that a later run can continue from
// it. A failure before the switch leads to the phase returning, which restores the old volumes.
namespace operations {
namespace {

// Takes the PVCs of one replica through the phases. A phase ends only when it is done for every PVC, so all
// of them switch to their new volumes or none does.
class Transferrer {
 public:
  explicit Transferrer(OpenJournal& journal)
      : m_journal(journal), m_context(journal.context()), m_transfer(journal.state.transfer) {
    m_steps.reserve(m_transfer.volumes.size());
    for (VolumeTransfer& each : m_transfer.volumes) m_steps.emplace_back(journal, each);
  }

  // Runs the phases up to the verified copy. If this throws, the caller sends the replica back to its old
  // volumes.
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
    if (m_transfer.replica.empty()) await_terminating_pods(m_journal);
    for (auto& each : m_steps) each.return_to_old();
    release_pods(m_journal);
    for (auto& each : m_steps) m_transfer.had_pod = each.finish_return() && m_transfer.had_pod;
    if (postponed) std::rethrow_exception(postponed);
    for (VolumeTransfer& each : m_transfer.volumes) {
      if (!plan::is_restore(each.wanted)) each.outcome = release_new_volume(m_journal, each);
    }
    enter(Phase::starting);
  }

  std::optional<util::Message> await_pod() const {
    const bool is_ready = await_start(m_journal);
    if (!m_transfer.failure.empty()) return describe_failure(is_ready);
    for (const VolumeTransfer& each : m_transfer.volumes) {
      m_context.say(fmt::format("PVC {}: now {}. The volume that it had is kept as PVC {}", each.claim.name(),
                                plan::describe_volume(each.wanted), retained_name(each.claim)));
    }
    if (is_ready) return std::nullopt;
    const auto& first = m_transfer.first_claim();
    return util::message(
        "The pod of {} is not Ready on its new volume, so no other was moved. To restore the old volume: {}",
        m_transfer.title(), command_to_restore(retained_name(first), first.ns()));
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
    for (const auto& each : m_transfer.volumes)
      await_turn(m_context, each.claim, plan::is_restore(each.wanted));
    for (const auto& each : m_steps) each.require_admission();
    enter(Phase::stopping);
  }

  void stop() {
    if (m_transfer.had_pod) {
      m_context.say(
          fmt::format("{}: stopping the pod. If this is interrupted, the pod stays down until the same "
                      "command or helm milvus recover goes on.",
                      m_transfer.title()));
    }
    for (const auto& each : m_transfer.volumes) retain(m_journal, each.old_volume);
    add_finalizer_to_pods(m_journal);
    for (auto& each : m_steps) each.add_finalizer_to_claim();
    stop_pods(m_journal);
    enter(Phase::copying);
  }

  void copy() {
    for (auto& each : m_steps) each.reserve_old_volume();
    // Until now, the kubelet would have mounted the old volumes for a pod that was created with a nodeName.
    stop_pods(m_journal);
    for (auto& each : m_steps) each.create_retained_claim();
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

// Starts on the PVCs at the front of the journal's queue. Each of `volumes` needs only its `claim`, `wanted`
// and `helper`.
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

// Enters the phase `returning`, unless the replica is idle or past the phase `copying`. Returns whether it
// did.
bool abort_transfer(OpenJournal& journal, const std::string& why) {
  if (journal.state.phase == Phase::idle || journal.state.phase > Phase::copying) return false;
  Transfer& transfer = journal.state.transfer;
  for (VolumeTransfer& each : transfer.volumes) {
    const auto live = read_claim(journal, each.claim.name());
    each.had_finalizer = journal.state.phase == Phase::copying || (live && has_move_finalizer(*live));
  }
  transfer.failure = why;
  journal.state.phase = Phase::returning;
  journal.save();
  return true;
}

// Takes the replica from its current phase to the end. Returns what has gone wrong, if it is back on its old
// volumes or its pod is not Ready. Throws an Error if it is stuck halfway.
std::optional<util::Message> finish_transfer(OpenJournal& journal) {
  Transferrer transferrer(journal);
  try {
    transferrer.go_forward();
  } catch (const TakenOver&) {
    throw;
  } catch (const util::Error& error) {
    if (!abort_transfer(journal, error.message().str(journal.context().cluster))) throw;
  }
  if (journal.state.phase == Phase::switching) transferrer.switch_to_new();
  if (journal.state.phase == Phase::returning) transferrer.return_to_old();
  return transferrer.await_pod();
}

std::optional<kube::Claim> living_claim(const Context& context, const kube::Object& wanted) {
  const auto live = context.client.get(kube::resources::claims, wanted.ns(), wanted.name());
  return live && !live->is_terminating() ? std::optional(kube::Claim(*live)) : std::nullopt;
}

// Returns the PVCs that the StatefulSet has now, each with the name of its volumeClaimTemplate.
std::vector<std::pair<kube::Claim, std::string>> claims_now(const Context& context,
                                                            const kube::StatefulSet& set) {
  const auto claims = context.list_sorted(kube::resources::claims, set.ns());
  std::vector<std::pair<kube::Claim, std::string>> found;
  for (const auto& each : set.templates()) {
    for (const auto& claim : plan::claims_of(set, each, claims)) found.emplace_back(claim, each.name());
  }
  return found;
}

// Queues the PVCs of replicas that were added during the move, since they came from the old
// volumeClaimTemplate.
void add_latecomers(OpenJournal& journal) {
  MoveJournal& state = journal.state;
  const auto set =
      state.move.templates.is_null() ? std::nullopt : journal.context().read_again(state.move.subject);
  if (!set) return;
  const kube::StatefulSet wanted(set->with({{"spec", {{"volumeClaimTemplates", state.move.templates}}}}));
  for (const auto& [claim, name] : claims_now(journal.context(), kube::StatefulSet(*set))) {
    const auto by = wanted.find_template(name);
    if (!by || std::ranges::count(state.known, claim.name()) > 0) continue;
    state.known.push_back(claim.name());
    if (!plan::is_of_kind(claim, *by) || claim.requested_size() != by->requested_size())
      state.move.claims.push_back(plan::wanted_claim(claim, *by, by->requested_size()));
  }
}

kube::Object helper_for(const OpenJournal& journal, const kube::Claim& live, const kube::Claim& wanted,
                        const Helpers& helpers) {
  if (const auto measured = helpers.find(wanted.key()); measured != helpers.end()) return measured->second;
  const auto& image = journal.state.move.image;
  return plan::is_restore(wanted) ? helper_pod(read_use(journal.context(), live), live.ns(), image)
                                  : measure(journal.context(), live, wanted, image);
}

// Brings the PVCs of the next replica to the front of the queue, and starts on them. A PVC that no longer
// exists, as after a scale-down, is dropped from the queue.
void begin_next(OpenJournal& journal, const Helpers& helpers) {
  const Context& context = journal.context();
  auto& queue = journal.state.move.claims;
  const auto workloads = read_workloads(context, queue.front().ns());
  const auto key = plan::replica_key(workloads, queue.front());
  std::vector<VolumeTransfer> volumes;
  std::vector<kube::Claim> rest;
  for (const kube::Claim& wanted : queue) {
    if (plan::replica_key(workloads, wanted) != key) {
      rest.push_back(wanted);
      continue;
    }
    std::optional<kube::Claim> live;
    if (!context.wait_until([&] { return !(live = living_claim(context, wanted)) || live->is_bound(); }))
      throw util::Error("{} has no volume to move.", wanted.title());
    if (live) volumes.push_back({*live, wanted, helper_for(journal, *live, wanted, helpers)});
  }
  std::stable_partition(volumes.begin(), volumes.end(), [&](const VolumeTransfer& each) {
    return plan::find_use(workloads, each.claim).set.has_value();
  });
  queue.clear();
  for (const VolumeTransfer& each : volumes) queue.push_back(each.wanted);
  std::ranges::move(rest, std::back_inserter(queue));
  if (!volumes.empty()) begin_transfer(journal, std::move(volumes));
}

std::optional<util::Message> finish_or_advise(OpenJournal& journal) {
  try {
    return finish_transfer(journal);
  } catch (const TakenOver&) {
    throw;
  } catch (const util::Error& error) {
    throw util::Error("The move of {} is stuck: {}\nNo data is lost, but its pod may be down. {}",
                      journal.state.transfer.title(), error.message(),
                      describe_unfinished_move(journal.state.config_map("")).remedy.text);
  }
}

void work_through(OpenJournal& journal, const Helpers& helpers) {
  MoveJournal& state = journal.state;
  while (!state.move.claims.empty()) {
    std::optional<util::Message> failure;
    try {
      if (state.phase == Phase::idle) begin_next(journal, helpers);
    } catch (const util::Error& error) {
      if (state.phase != Phase::idle) throw;
      failure = error.message();
    }
    if (state.phase != Phase::idle) failure = finish_or_advise(journal);
    if (failure) {
      journal.remove();
      throw util::Error(
          "{}\nPVCs that have moved stay on their new volumes. Run the same command again to move the "
          "others.",
          *failure);
    }
    state.move.claims.erase(state.move.claims.begin(),
                            state.move.claims.begin() + std::ssize(state.transfer.volumes));
    state.phase = Phase::idle;
    state.transfer = {};
    if (state.move.claims.empty()) add_latecomers(journal);
    journal.save();
  }
  if (state.move.templates.is_null()) journal.remove();
}

}  // namespace

void measure_move(const Context& context, const plan::Move& move, Helpers& helpers) {
  for (const kube::Claim& wanted : move.claims) {
    const auto live = plan::is_restore(wanted) ? std::nullopt : living_claim(context, wanted);
    try {
      if (live) helpers.insert_or_assign(wanted.key(), measure(context, *live, wanted, move.image));
    } catch (const util::Refused& refusal) {
      throw util::Refused("{}\n{}", refusal.message(), kube::nothing_changed(context.client));
    }
  }
}

void start_move(const Context& context, const plan::Move& move, const Helpers& helpers) {
  MoveJournal state{move};
  // A StatefulSet has one journal, whichever of its PVCs moves, so that only one of its replicas is ever
  // down.
  for (const kube::Claim& each : move.claims) {
    if (!kube::is_claim(state.move.subject)) break;
    if (const auto set = read_use(context, each).set) state.move.subject = *set;
  }
  const kube::Object subject = state.move.subject;
  state.release = subject.annotation(helm::release_name_annotation);
  if (state.release.empty()) state.release = helm::release_label(subject);
  if (!move.templates.is_null()) {
    for (const auto& each : claims_now(context, kube::StatefulSet(subject)))
      state.known.push_back(each.first.name());
  }
  OpenJournal journal(context, std::move(state), move_journal_name(subject), std::nullopt);
  work_through(journal, helpers);
}

void resume_move(const Context& context, const kube::Object& journal) {
  OpenJournal open(context, MoveJournal::parse(journal), journal.name(), journal);
  work_through(open, {});
}

void abort_move(const Context& context, const kube::Object& journal) {
  OpenJournal open(context, MoveJournal::parse(journal), journal.name(), journal);
  abort_transfer(open, "the move was aborted with --undo.");
  if (open.state.phase != Phase::idle) {
    if (const auto outcome = finish_or_advise(open)) context.say(*outcome);
  }
  open.remove();
}

void close_move(const Context& context, const kube::Object& set) {
  const auto journal = context.client.get(kube::resources::config_maps, set.ns(), move_journal_name(set));
  if (!journal || !MoveJournal::parse(*journal).move.claims.empty()) return;
  auto response = context.client.remove_config_map(*journal);
  if (!response.not_found()) kube::require(std::move(response), "remove the journal " + journal->name());
}

}  // namespace operations
