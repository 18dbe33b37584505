#include "lib/operations/stages/journal.hpp"

#include <algorithm>

#include "lib/helm/release.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/operations/updates.hpp"
#include "lib/util/encoding.hpp"

// Converts the journal of a staged rollout to and from its ConfigMap. Each write is conditional, so of two
// commands that start at the same time only one goes on.
namespace operations {
namespace {

using util::Json;

constexpr const char* stages_label = "helm-milvus/stages";

std::string stages_journal_name(const std::string& release) {
  return "helm-milvus-stages-" + release;
}

Json identity_of(const kube::Object& workload) {
  return {{"kind", workload.kind()}, {"namespace", workload.ns()}, {"name", workload.name()}};
}

kube::Object workload_named(const Json& identity) {
  return kube::Object::named("apps/v1", util::text(identity, "kind"), util::text(identity, "namespace"),
                             util::text(identity, "name"));
}

std::optional<std::int64_t> count_in(const Json& value) {
  return value.is_number_integer() ? std::optional(util::integer(value)) : std::nullopt;
}

Json as_json(const std::optional<std::int64_t>& count) {
  return count ? Json(*count) : Json();
}

util::Command with_timeout(const util::Command& command, std::chrono::milliseconds timeout) {
  if (timeout == helm::Flags().timeout()) return command;
  return command.with(util::Command("--timeout {}", util::duration_text(timeout)));
}

bool is_same_run(const std::optional<kube::Object>& stored, const StagesJournal& journal) {
  if (!stored) return journal.stored_uid.empty();
  return stored->uid() == journal.stored_uid && StagesJournal::parse(*stored).run == journal.run;
}

std::optional<kube::Object> read_stored(const Context& context, const StagesJournal& journal) {
  return context.client.get(kube::resources::config_maps, journal.ns, stages_journal_name(journal.release));
}

}  // namespace

StagesJournal StagesJournal::parse(const kube::Object& config_map) {
  const auto state = Json::parse(config_map.text("data.state"), nullptr, false);
  StagesJournal journal{.ns = config_map.ns(),
                        .release = config_map.text("data.release"),
                        .run = util::integer(util::at(state, "run")),
                        .good_revision = util::integer(util::at(state, "goodRevision")),
                        .last_revision = util::integer(util::at(state, "lastRevision")),
                        .recreates = util::at(state, "recreates") == true,
                        .is_one_way = util::at(state, "oneWay") == true,
                        .failure = util::text(state, "failure"),
                        .min_ready = std::chrono::milliseconds(util::integer(util::at(state, "minReadyMs"))),
                        .stored_uid = config_map.uid()};
  for (const Json& stored : util::at(state, "stages")) {
    Stage& stage = journal.stages.emplace_back();
    for (const Json& each : stored) {
      stage.push_back({workload_named(each),
                       {util::at(each, "staysPaused") == true, util::at(each, "lacksRollingUpdate") == true},
                       util::text(each, "firstTemplate"),
                       util::text(each, "passedTemplate")});
    }
  }
  for (const Json& each : util::at(state, "retiring"))
    journal.retiring.push_back(workload_named(each).with({{"metadata", {{"uid", util::text(each, "uid")}}}}));
  for (const auto& each : util::at(state, "collections").items()) {
    journal.collections[each.key()] = {count_in(util::at(each.value(), "all")),
                                       count_in(util::at(each.value(), "loaded"))};
  }
  if (config_map.text("data.version") != "1" || journal.run < 1 || journal.stages.empty() ||
      stages_journal_name(journal.release) != config_map.name() ||
      !std::ranges::all_of(journal.workloads(), kube::is_replaceable) ||
      !std::ranges::all_of(journal.retiring, kube::is_deployment)) {
    throw util::Error(
        "the journal in {} is damaged, or from a later helm-milvus. Update the plugin. If that does not "
        "help, delete it by hand and run the upgrade again.",
        config_map.title());
  }
  return journal;
}

void StagesJournal::catch_up(const kube::Snapshot& cluster) {
  const auto last =
      cluster.find_if_readable({helm::release_kind.group, helm::release_kind.kind, ns, release});
  const auto last_good = last ? util::integer(last->at("lastGood")) : 0;
  if (last_good <= last_revision) return;
  good_revision = last_revision = last_good;
  is_one_way = recreates = false;
  collections.clear();
  for (Stage& stage : stages) {
    for (StagedWorkload& each : stage) each.first_template = "unknown";
  }
}

util::Message StagesJournal::way_back(std::chrono::milliseconds timeout) const {
  if (good_revision == 0) return {};
  const auto command =
      with_timeout(util::Command("helm milvus rollback {} {}", release, good_revision).in(ns), timeout);
  return util::message("\nTo go back{}: {}",
                       is_one_way ? ", which is blocked once a pod of the new Milvus has started" : "",
                       recreates ? command.with(util::Command("--recreate")) : command);
}

util::Command StagesJournal::way_on(std::chrono::milliseconds timeout) const {
  return with_timeout(recover_command(release, ns), timeout);
}

kube::Object StagesJournal::config_map() const {
  Json state = {{"run", run},
                {"goodRevision", good_revision},
                {"lastRevision", last_revision},
                {"recreates", recreates},
                {"oneWay", is_one_way},
                {"failure", failure},
                {"minReadyMs", min_ready.count()}};
  for (const Stage& stage : stages) {
    Json& stored = state["stages"].emplace_back(Json::array());
    for (const StagedWorkload& each : stage) {
      stored.emplace_back(identity_of(each.object))
          .update({{"staysPaused", each.resumption.stays_paused},
                   {"lacksRollingUpdate", each.resumption.lacks_rolling_update},
                   {"firstTemplate", each.first_template},
                   {"passedTemplate", each.passed_template}});
    }
  }
  for (const auto& each : retiring) state["retiring"].emplace_back(identity_of(each))["uid"] = each.uid();
  for (const auto& [name, counts] : collections)
    state["collections"][name] = {{"all", as_json(counts.all)}, {"loaded", as_json(counts.loaded)}};
  return kube::Object::named("v1", "ConfigMap", ns, stages_journal_name(release))
      .with({{"metadata", {{"labels", {{stages_label, "true"}}}}},
             {"data", {{"version", "1"}, {"release", release}, {"state", state.dump()}}}});
}

kube::Objects StagesJournal::workloads() const {
  kube::Objects all;
  for (const Stage& stage : stages)
    std::ranges::transform(stage, std::back_inserter(all), &StagedWorkload::object);
  return all;
}

const StagedWorkload* StagesJournal::find(const kube::Key& key) const {
  for (const Stage& stage : stages) {
    for (const StagedWorkload& each : stage) {
      if (each.object.key() == key) return &each;
    }
  }
  return nullptr;
}

std::string hash_of_pod_template(const kube::Object& workload) {
  return util::short_hash(kube::pod_template(workload).dump());
}

kube::Objects list_stages_journals(kube::Client& client, const std::string& ns) {
  return client.list(kube::resources::config_maps, ns, {.labels = stages_label});
}

std::optional<StagesJournal> find_stages(const kube::Snapshot& cluster, const std::string& ns,
                                         const std::string& release) {
  const auto stored = cluster.find(stages_kind, ns, stages_journal_name(release));
  if (!stored) return std::nullopt;
  auto journal = StagesJournal::parse(*stored);
  journal.catch_up(cluster);
  return journal;
}

std::optional<StagesJournal> find_stages_if_readable(const kube::Snapshot& cluster, const std::string& ns,
                                                     const std::string& release) {
  return kube::Known<std::optional<StagesJournal>>::from([&] { return find_stages(cluster, ns, release); })
      .value_or_empty();
}

void begin_run(const Context& context, StagesJournal& journal, const kube::Objects& owners) {
  const auto stored = read_stored(context, journal);
  const bool is_current = is_same_run(stored, journal);
  ++journal.run;
  journal.failure.clear();
  Json wanted = journal.config_map().json();
  for (const auto& each : owners) {
    if (each.ns() != journal.ns) continue;
    wanted["metadata"]["ownerReferences"].push_back({{"apiVersion", each.api_version()},
                                                     {"kind", each.kind()},
                                                     {"name", each.name()},
                                                     {"uid", each.uid()}});
  }
  kube::Response answer{409};
  if (is_current && stored) {
    wanted["metadata"]["resourceVersion"] = stored->at("metadata.resourceVersion");
    answer = context.client.patch(kube::resources::config_maps, *stored, wanted);
  } else if (is_current) {
    answer = context.client.create(kube::resources::config_maps, kube::Object(wanted));
  }
  if (answer.conflict()) {
    throw util::Refused("Another command is staging release {}, so Helm was not started. Try again.",
                        journal.release);
  }
  journal.stored_uid = kube::require(std::move(answer), "write the journal of the stages").uid();
}

kube::Object require_own_run(const Context& context, const StagesJournal& journal) {
  const auto stored = read_stored(context, journal);
  if (!stored || !is_same_run(stored, journal)) {
    throw StagesTakenOver(
        "another command has taken over or ended the staged rollout of release {}, so this one stops",
        journal.release);
  }
  return *stored;
}

void save_journal(const Context& context, const StagesJournal& journal) {
  const auto wanted = journal.config_map();
  update(context, kube::resources::config_maps, wanted, [&](const kube::Object& stored) {
    const bool is_new = is_same_run(stored, journal) && stored.at("data") != wanted.at("data");
    return is_new ? Json{{"data", wanted.at("data")}} : Json();
  });
}

void remove_journal(const Context& context, const StagesJournal& journal) {
  const auto stored = require_own_run(context, journal);
  if (auto answer = context.client.remove_config_map(stored); !answer.not_found())
    kube::require(std::move(answer), "remove " + stored.title());
}

}  // namespace operations
