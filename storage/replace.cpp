#include "storage/replace.hpp"

#include <fmt/chrono.h>

#include <csignal>
#include <ctime>
#include <thread>

#include "storage/journal.hpp"
#include "storage/templates.hpp"

namespace storage {
namespace {

using namespace std::chrono_literals;
using kube::Json;
using kube::Object;
using kube::StatefulSet;
using kube::Write;
namespace resources = kube::resources;

constexpr int most_attempts = 8;

// Signals that arrive during its life are delivered at its end.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP}) sigaddset(&held, number);
    pthread_sigmask(SIG_BLOCK, &held, &m_before);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &m_before, nullptr); }

 private:
  sigset_t m_before{};
};

std::optional<StatefulSet> read_live(const Context& context, const Object& set) {
  auto live = context.client.get(resources::stateful_sets, set.ns(), set.name());
  return live ? std::optional(StatefulSet(*live)) : std::nullopt;
}

// The replacement, if it is still wanted. It never has fewer replicas than it has pods, because scaling
// down can delete claims.
std::optional<StatefulSet> wanted_back(const Context& context, const StatefulSet& set) {
  std::int64_t needed = 0;
  bool has_orphans = false;
  for (const Object& pod : context.client.list(resources::pods, set.ns(), {.metadata_only = true})) {
    const auto ordinal = kube::ordinal_after(set.name() + "-", pod.name());
    if (!ordinal || pod.is_terminating() || !pod.at("metadata.ownerReferences").empty()) continue;
    has_orphans = true;
    needed = std::max(needed, *ordinal + 1 - set.first_ordinal());
  }
  if (!has_orphans && set.replicas() != 0) return std::nullopt;
  return StatefulSet(set.with({{"spec", {{"replicas", std::max(needed, set.replicas())}}}}));
}

// Repeats a write that answered 409 for as long as `still_needed` says that nobody else has made it.
void insist(const std::function<kube::Response()>& write, const std::function<bool()>& still_needed,
            const std::string& doing) {
  for (int attempt = 1; still_needed(); ++attempt) {
    auto response = write();
    if (response.ok()) return;
    if (attempt == most_attempts || !(response.conflict() || response.not_found()))
      throw kube::ApiError(doing, std::move(response));
  }
}

// Ends the change in the journal, and gives the StatefulSet that is live then.
std::optional<StatefulSet> finish(const Context& context, const Journal& journal, const Object& config_map,
                                  bool deleted_by_us) {
  const StatefulSet& set = journal.replacement;
  auto& client = context.client;
  std::optional<StatefulSet> live;
  const auto look = [&] { return (live = read_live(context, set)).has_value(); };
  Context patient = context;  // however short the user's timeout is, the StatefulSet must come back
  patient.timeout = std::max<std::chrono::milliseconds>(context.timeout, 2min);
  if (!patient.wait_until(
          [&] { return !look() || live->uid() != journal.old_uid || !live->is_terminating(); })) {
    throw kube::Error("{} is still terminating; a finalizer holds it", set.title());
  }
  if (const auto replacement = live || deleted_by_us ? set : wanted_back(context, set);
      !live && replacement) {
    insist([&] { return client.create(resources::stateful_sets, *replacement); }, [&] { return !look(); },
           "create " + set.title());
  }
  // Without its old managedFields, Helm's next server-side apply would conflict.
  const auto restore = [&] {
    const Json metadata = {{"uid", live->uid()},
                           {"managedFields", journal.managed_fields},
                           {"annotations", {{replaces_annotation, nullptr}}}};
    return client.patch(resources::stateful_sets, set, {{"metadata", metadata}});
  };
  insist(
      restore, [&] { return look() && live->annotation(replaces_annotation) == journal.old_uid; },
      "restore the field managers of " + set.title());

  // If the journal has changed, it is another run's.
  const auto is_ours = [&] {
    const auto now = client.get(resources::config_maps, config_map.ns(), config_map.name());
    return now && now->at("metadata.resourceVersion") == config_map.at("metadata.resourceVersion");
  };
  insist([&] { return client.remove_config_map(config_map); }, is_ours, "remove " + config_map.title());
  return live;
}

void record_event(const Context& context, const StatefulSet& set, const std::string& message) {
  const auto now = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
  const Object event(Json{{"apiVersion", "v1"},
                          {"kind", "Event"},
                          {"metadata", {{"namespace", set.ns()}, {"generateName", "helm-milvus."}}},
                          {"involvedObject",
                           {{"apiVersion", "apps/v1"},
                            {"kind", set.kind()},
                            {"namespace", set.ns()},
                            {"name", set.name()},
                            {"uid", set.uid()}}},
                          {"type", "Normal"},
                          {"reason", "StorageChanged"},
                          {"message", message},
                          {"source", {{"component", "helm-milvus"}}},
                          {"firstTimestamp", now},
                          {"lastTimestamp", now}});
  if (!context.client.create(resources::events, event).ok()) context.say("(no Event could be recorded)");
}

// One try at steps that may meet a conflict. Gives the live StatefulSet afterwards.
std::optional<StatefulSet> try_to_replace(const Context& context, const StatefulSet& live,
                                          const StatefulSet& wanted) {
  const SignalsHeld held;
  const auto journal = Journal::begin(live, wanted);
  auto written = context.client.apply(resources::config_maps, journal.config_map());
  if (written.conflict()) return live;
  const Object config_map = kube::require(std::move(written), "write the journal of " + live.title());
  try {
    auto deleted = context.client.orphan(live);
    auto after = finish(context, Journal::parse(config_map), config_map, true);
    if (after && after->uid() == live.uid() && !deleted.conflict())
      throw kube::ApiError("delete " + live.title(), std::move(deleted));
    return after;
  } catch (const kube::Error& error) {
    throw kube::Error(
        "{}\nIts pods and claims are untouched. Run the same command again, or helm milvus recover {} -n {}",
        error.what(), live.name(), live.ns());
  }
}

}  // namespace

bool Context::wait_until(const std::function<bool()>& done) const {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  for (auto pause = 10ms; !done(); pause = std::min<std::chrono::milliseconds>(pause * 5 / 4, 1s)) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(pause);
  }
  return true;
}

void settle_journal(const Context& context, const Object& config_map) {
  const auto journal = Journal::parse(config_map);
  context.say(journal.replacement.title() + ": settling the journal of an interrupted change");
  // A run that is still going would be between its journal and its deletion now; let it get past that.
  Context brief = context;
  brief.timeout = 1s;
  brief.wait_until([&] {
    const auto live = read_live(context, journal.replacement);
    return !live || live->uid() != journal.old_uid || live->is_terminating();
  });
  const SignalsHeld held;
  finish(context, journal, config_map, false);
}

void validate_replacement(const Context& context, const Plan& plan) {
  const StatefulSet& live = plan.live.value();
  const auto journal = Journal::begin(live, plan.wanted);
  const auto expect = [&](const kube::Response& response, const char* step) {
    // Admission comes before the check for an existing name, so a conflict is a pass.
    if (response.ok() || response.conflict() || response.not_found()) return;
    throw kube::Refused("{}\n  It must be replaced, and the cluster refuses {}: {}\nNothing was changed.",
                        live.title(), step, response.message());
  };
  expect(context.client.create(resources::stateful_sets, journal.replacement, Write::dry_run),
         "to create it again");
  expect(context.client.apply(resources::config_maps, journal.config_map(), Write::dry_run), "its journal");
  expect(context.client.orphan(live, Write::dry_run), "to delete it");
}

void replace(const Context& context, const Plan& plan) {
  const StatefulSet& planned = plan.live.value();
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const auto live = read_live(context, planned);
    if (!live || live->is_terminating()) {  // another run is at it
      const auto journal =
          context.client.get(resources::config_maps, planned.ns(), journal_name(planned.name()));
      if (journal) settle_journal(context, *journal);
      continue;
    }
    if (same_storage(*live, plan.wanted)) return;
    if (!same_storage(*live, planned) || live->is_in_partitioned_rollout()) break;

    const auto after = try_to_replace(context, *live, plan.wanted);
    if (!after || after->uid() == live->uid()) continue;
    if (same_storage(*after, plan.wanted)) {
      context.say(planned.title() + ": replaced with its new claim templates; its pods kept running");
      record_event(context, *after, "Replaced with new claim templates; its pods kept running");
    } else {
      context.say("WARNING  " + planned.title() +
                  ": someone else created it again first, with other claim templates");
    }
    return;
  }
  throw kube::Error("{} was changed by someone else meanwhile. Run the same command again.", planned.title());
}

}  // namespace storage
