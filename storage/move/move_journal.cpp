#include "storage/move/move_journal.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "storage/journal.hpp"
#include "util/text.hpp"

namespace storage {
namespace {

constexpr const char* move_journal_version = "1";
constexpr std::array<std::string_view, 7> phase_names = {"idle",      "preparing", "stopping", "copying",
                                                         "switching", "returning", "starting"};

util::Json volume_json(const HeldVolume& volume) {
  return {{"name", volume.name}, {"policy", volume.policy}};
}

HeldVolume volume_from(const util::Json& json) {
  return {json.at("name"), json.at("policy")};
}

util::Json transfer_json(const Transfer& transfer) {
  return {{"claim", transfer.claim.json()},
          {"helper", transfer.helper.json()},
          {"replica", transfer.replica},
          {"statefulSet", transfer.set},
          {"hadPod", transfer.had_pod},
          {"oldVolume", volume_json(transfer.old_volume)},
          {"newVolume", volume_json(transfer.new_volume)},
          {"failure", transfer.failure},
          {"wasHeld", transfer.was_held}};
}

Transfer transfer_from(const util::Json& json) {
  return {kube::Claim(kube::Object(json.at("claim"))),
          kube::Object(json.at("helper")),
          json.at("replica"),
          json.at("statefulSet"),
          json.at("hadPod"),
          volume_from(json.at("oldVolume")),
          volume_from(json.at("newVolume")),
          json.at("failure"),
          json.at("wasHeld")};
}

}  // namespace

std::string move_journal_name(const kube::Object& subject) {
  // A StatefulSet's name has no dots.
  const auto name = journal_name((kube::is_claim(subject) ? "pvc." : "") + subject.name());
  return "helm-milvus-move-" + name.substr(journal_name("").size());
}

MoveNotice MoveNotice::of(const kube::Object& config_map) {
  const auto kind = config_map.text("data.kind");
  const auto subject = kube::Object::named(kind == "StatefulSet" ? "apps/v1" : "v1", kind, config_map.ns(),
                                           config_map.text("data.name"));
  const auto claim = config_map.text("data.claim");
  const auto phase = config_map.text("data.phase");
  return {subject, config_map.text("data.release"),
          fmt::format("A move of its volumes is under way, or was interrupted{}.",
                      phase == "idle" ? "" : fmt::format(": PVC {} is in the phase \"{}\"", claim, phase)),
          fmt::format(
              "Remove no finalizer. If nothing is running, finish it with helm milvus recover {0}{1} -n {2}, "
              "or call it off with helm milvus move --undo {0}{1} -n {2}",
              kube::is_claim(subject) ? "pvc/" : "", util::shell_word(subject.name()), subject.ns())};
}

MoveJournal MoveJournal::parse(const kube::Object& config_map) {
  if (config_map.text("data.version") != move_journal_version) {
    throw util::Error("{} is the journal of a move in format \"{}\", which needs a later helm-milvus",
                      config_map.title(), config_map.text("data.version"));
  }
  const auto field = [&](const char* key) {
    return util::Json::parse(util::text(config_map.at("data"), key));
  };
  const auto damaged = [&](std::string_view why) {
    return util::Error("{}, the journal of a move, is damaged: {}", config_map.title(), why);
  };
  try {
    MoveJournal journal{
        {MoveNotice::of(config_map).subject, {}, field("templates"), config_map.text("data.image")},
        field("known"),
        config_map.text("data.release")};
    for (const util::Json& each : field("queue")) journal.move.claims.emplace_back(kube::Object(each));
    const auto* phase = std::ranges::find(phase_names, config_map.text("data.phase"));
    if (phase == phase_names.end()) throw damaged("it has no known phase");
    journal.phase = static_cast<Phase>(phase - phase_names.begin());
    journal.transfer = transfer_from(field("transfer"));
    if (journal.phase != Phase::idle &&
        (journal.move.claims.empty() || journal.move.claims.front().key() != journal.transfer.claim.key()))
      throw damaged("its queue does not begin with the PVC that is moving");
    return journal;
  } catch (const util::Json::exception& error) {
    throw damaged(error.what());
  }
}

kube::Object MoveJournal::config_map(const std::string& name) const {
  util::Json queue = util::Json::array();
  for (const auto& claim : move.claims) queue.push_back(claim.json());
  const util::Json data = {{"version", move_journal_version},
                           {"kind", move.subject.kind()},
                           {"name", move.subject.name()},
                           {"release", release},
                           {"claim", transfer.claim.name()},
                           {"phase", phase_names.at(static_cast<std::size_t>(phase))},
                           {"run", run},
                           {"image", move.image},
                           {"queue", queue.dump()},
                           {"known", util::Json(known).dump()},
                           {"templates", move.templates.dump()},
                           {"transfer", transfer_json(transfer).dump()}};
  return kube::Object::named("v1", "ConfigMap", move.subject.ns(), name)
      .with({{"metadata", {{"labels", {{move_label, "true"}}}}}, {"data", data}});
}

kube::Objects list_move_journals(kube::Client& client, const std::string& ns) {
  return client.list(kube::resources::config_maps, ns, {.labels = move_label});
}

OpenJournal::OpenJournal(const Context& context, MoveJournal journal, std::string name,
                         const std::optional<kube::Object>& stored)
    : state(std::move(journal)), m_context(context), m_name(std::move(name)) {
  std::random_device random;
  state.run = fmt::format("{:08x}{:08x}", random(), random());
  auto response = stored ? context.client.patch(
                               kube::resources::config_maps, *stored,
                               {{"metadata", {{"resourceVersion", stored->at("metadata.resourceVersion")}}},
                                {"data", {{"run", state.run}}}})
                         : context.client.create(kube::resources::config_maps, state.config_map(m_name));
  // A conflict may be with our own write, if its answer was lost.
  if (response.conflict() || response.not_found()) {
    confirm();
  } else {
    kube::require(std::move(response), "write the journal " + m_name);
  }
}

kube::Object OpenJournal::read_own() const {
  const auto stored = m_context.client.get(kube::resources::config_maps, state.move.subject.ns(), m_name);
  if (!stored || stored->text("data.run") != state.run)
    throw TakenOver("Another run has the move of {} by now, so this one stops.", state.move.subject.title());
  return *stored;
}

void OpenJournal::confirm() const {
  read_own();
}

// NOLINTNEXTLINE(readability-make-member-function-const): it writes to the cluster
void OpenJournal::save() {
  const auto wanted = state.config_map(m_name);
  const auto patch =
      util::Json::array({{{"op", "test"}, {"path", "/data/run"}, {"value", state.run}},
                         {{"op", "replace"}, {"path", "/data"}, {"value", wanted.at("data")}}});
  auto response = m_context.client.patch(kube::resources::config_maps, wanted, patch);
  if (!response.ok()) confirm();
  kube::require(std::move(response), "write the journal " + m_name);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it writes to the cluster
void OpenJournal::remove() {
  auto response = m_context.client.remove_config_map(read_own());
  if (!response.not_found()) kube::require(std::move(response), "remove the journal " + m_name);
}

}  // namespace storage
