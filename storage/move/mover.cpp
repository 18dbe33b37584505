#include "storage/move/mover.hpp"

#include <algorithm>

#include "helm/hooks.hpp"
#include "storage/claims.hpp"
#include "storage/move/copying.hpp"
#include "storage/move/kept.hpp"
#include "storage/move/replica.hpp"
#include "storage/move/transfer.hpp"

namespace storage {
namespace {

std::optional<kube::Claim> living_claim(const Context& context, const kube::Object& wanted) {
  const auto live = context.client.get(kube::resources::claims, wanted.ns(), wanted.name());
  return live && !live->is_terminating() ? std::optional(kube::Claim(*live)) : std::nullopt;
}

// The PVCs that the StatefulSet has now, each with the name of its volumeClaimTemplate.
std::vector<std::pair<kube::Claim, std::string>> claims_now(const Context& context,
                                                            const kube::StatefulSet& set) {
  const auto claims = context.list_sorted(kube::resources::claims, set.ns());
  std::vector<std::pair<kube::Claim, std::string>> found;
  for (const auto& each : set.templates()) {
    for (const auto& claim : claims_of(set, each, claims)) found.emplace_back(claim, each.name());
  }
  return found;
}

// A replica that was added meanwhile got its PVC from the old volumeClaimTemplate.
void add_latecomers(OpenJournal& journal) {
  MoveJournal& state = journal.state;
  const auto set =
      state.move.templates.is_null() ? std::nullopt : journal.context().read_again(state.move.subject);
  if (!set) return;
  const kube::StatefulSet wanted(set->with({{"spec", {{"volumeClaimTemplates", state.move.templates}}}}));
  for (const auto& [claim, name] : claims_now(journal.context(), *set)) {
    const auto by = wanted.find_template(name);
    if (!by || std::ranges::count(state.known, claim.name()) > 0) continue;
    state.known.push_back(claim.name());
    if (!is_of_kind(claim, *by) || claim.requested_size() != by->requested_size())
      state.move.claims.push_back(wanted_claim(claim, *by, by->requested_size()));
  }
}

kube::Object helper_for(const OpenJournal& journal, const kube::Claim& live, const kube::Claim& wanted,
                        const Helpers& helpers) {
  if (const auto measured = helpers.find(wanted.key()); measured != helpers.end()) return measured->second;
  const auto& image = journal.state.move.image;
  return is_put_back(wanted) ? helper_pod(read_use(journal.context(), live), live.ns(), image)
                             : measure(journal.context(), live, wanted, image);
}

// Brings the PVCs of the next replica to the front of the queue, and starts on them. A PVC that has gone, as
// it does with a scale-down, only leaves the queue.
void begin_next(OpenJournal& journal, const Helpers& helpers) {
  const Context& context = journal.context();
  auto& queue = journal.state.move.claims;
  const auto workloads = read_workloads(context, queue.front().ns());
  const auto key = replica_key(workloads, queue.front());
  std::vector<VolumeTransfer> volumes;
  std::vector<kube::Claim> rest;
  for (const kube::Claim& wanted : queue) {
    if (replica_key(workloads, wanted) != key) {
      rest.push_back(wanted);
      continue;
    }
    std::optional<kube::Claim> live;
    if (!context.wait_until([&] { return !(live = living_claim(context, wanted)) || live->is_bound(); }))
      throw util::Error("{} has no volume to move.", wanted.title());
    if (live) volumes.push_back({*live, wanted, helper_for(journal, *live, wanted, helpers)});
  }
  std::stable_partition(volumes.begin(), volumes.end(), [&](const VolumeTransfer& each) {
    return find_use(workloads, each.claim).set.has_value();
  });
  queue.clear();
  for (const VolumeTransfer& each : volumes) queue.push_back(each.wanted);
  std::ranges::move(rest, std::back_inserter(queue));
  if (!volumes.empty()) begin_transfer(journal, std::move(volumes));
}

std::optional<std::string> finish_or_advise(OpenJournal& journal) {
  try {
    return finish_transfer(journal);
  } catch (const TakenOver&) {
    throw;
  } catch (const util::Error& error) {
    throw util::Error("The move of {} is stuck: {}\nNo data is lost, but its pod may be down. {}",
                      journal.state.transfer.title(), error.what(),
                      MoveNotice::of(journal.state.config_map("")).remedy);
  }
}

void work_through(OpenJournal& journal, const Helpers& helpers) {
  MoveJournal& state = journal.state;
  while (!state.move.claims.empty()) {
    std::optional<std::string> failure;
    try {
      if (state.phase == Phase::idle) begin_next(journal, helpers);
    } catch (const util::Error& error) {
      if (state.phase != Phase::idle) throw;
      failure = error.what();
    }
    if (state.phase != Phase::idle) failure = finish_or_advise(journal);
    if (failure) {
      journal.remove();
      throw util::Error("{}\nAny PVC that has moved stays so, and the same command goes on with the others.",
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

void measure_move(const Context& context, const Move& move, Helpers& helpers) {
  for (const kube::Claim& wanted : move.claims) {
    const auto live = is_put_back(wanted) ? std::nullopt : living_claim(context, wanted);
    try {
      if (live) helpers.insert_or_assign(wanted.key(), measure(context, *live, wanted, move.image));
    } catch (const util::Refused& refusal) {
      throw util::Refused("{}\n{}", refusal.what(), kube::nothing_changed(context.client));
    }
  }
}

void start_move(const Context& context, const Move& move, const Helpers& helpers) {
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

void abandon_move(const Context& context, const kube::Object& journal) {
  OpenJournal open(context, MoveJournal::parse(journal), journal.name(), journal);
  abandon_transfer(open, "the move was aborted with --undo.");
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

}  // namespace storage
