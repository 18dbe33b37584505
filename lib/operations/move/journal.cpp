#include "lib/operations/move/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <set>
#include <tuple>

#include "lib/operations/move/manifests.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/plan/replicas.hpp"
#include "lib/plan/retained_claims.hpp"
#include "lib/util/text.hpp"

// Converts the journal of a move to and from its ConfigMap, and migrates version 1. Each run writes a random
// id into the journal and checks it before writing, so that two runs never work on one move.
namespace operations {
namespace {

constexpr const char* move_label = "helm-milvus/move";
constexpr const char* move_journal_version = "2";
constexpr std::array<std::string_view, 7> phase_names = {"idle",      "preparing", "stopping", "copying",
                                                         "switching", "returning", "starting"};
constexpr std::array<std::string_view, 5> contents_names = {"unknown", "shared", "empty", "copied",
                                                            "foreign"};

util::Json volume_json(const RetainedVolume& volume) {
  return {{"name", volume.name}, {"policy", volume.policy}};
}

RetainedVolume volume_from(const util::Json& json) {
  return {json.at("name"), json.at("policy")};
}

util::Json transfer_json(const Transfer& transfer) {
  util::Json volumes = util::Json::array();
  for (const VolumeTransfer& each : transfer.volumes) {
    volumes.push_back({{"claim", each.claim.json()},
                       {"helper", each.helper.json()},
                       {"oldVolume", volume_json(each.old_volume)},
                       {"newVolume", volume_json(each.new_volume)},
                       {"existedBefore", each.existed_before},
                       {"contents", contents_names.at(static_cast<std::size_t>(each.contents))},
                       {"ancestors", each.ancestors},
                       {"wasHeld", each.had_finalizer},
                       {"outcome", each.outcome}});
  }
  return {{"volumes", volumes},
          {"replica", transfer.replica},
          {"statefulSet", transfer.set},
          {"hadPod", transfer.had_pod},
          {"failure", transfer.failure}};
}

// Version 1 moves one PVC at a time, and has that PVC's fields beside the replica's. It records the new
// volume only once the copy is verified.
util::Json migrated_transfer(util::Json transfer, Phase phase) {
  util::Json volume = transfer;
  volume.update({{"existedBefore", false},
                 {"contents", util::text(transfer, "newVolume.name").empty() ? "unknown" : "copied"},
                 {"ancestors", util::Json::array()},
                 {"outcome", ""}});
  transfer["volumes"] = phase == Phase::idle ? util::Json::array() : util::Json::array({volume});
  return transfer;
}

// Returns nothing unless the queue begins with the PVCs that are moving.
std::optional<Transfer> transfer_from(const util::Json& json, const std::vector<kube::Claim>& queue) {
  Transfer transfer{{}, json.at("replica"), json.at("statefulSet"), json.at("hadPod"), json.at("failure")};
  for (const util::Json& each : json.at("volumes")) {
    const kube::Claim claim(kube::Object(each.at("claim")));
    const auto position = transfer.volumes.size();
    if (position >= queue.size() || queue[position].key() != claim.key()) return std::nullopt;
    const auto* contents = std::ranges::find(contents_names, util::text(each, "contents"));
    transfer.volumes.push_back(
        {claim, queue[position], kube::Object(each.at("helper")), volume_from(each.at("oldVolume")),
         volume_from(each.at("newVolume")), each.at("existedBefore"),
         contents == contents_names.end() ? Contents::unknown
                                          : static_cast<Contents>(contents - contents_names.begin()),
         each.at("ancestors"), each.at("wasHeld"), each.at("outcome")});
  }
  return transfer;
}

std::string title_of_claims(const std::vector<std::string>& names) {
  return (names.size() == 1 ? "PVC " : "PVCs ") + util::listed(names);
}

}  // namespace

std::string VolumeTransfer::target_name() const {
  return plan::is_restore(wanted) ? wanted.annotation(plan::restore_annotation)
                                  : copy_target(claim, wanted).name();
}

kube::Object VolumeTransfer::copy_pod() const {
  return with_task(helper, "copy", retained_name(claim), target_name());
}

kube::Object VolumeTransfer::check_pod(bool beside_old_volume) const {
  return with_check(helper, beside_old_volume ? retained_name(claim) : "", target_name());
}

std::vector<std::string> Transfer::claim_names() const {
  std::vector<std::string> names;
  names.reserve(volumes.size());
  for (const VolumeTransfer& each : volumes) names.push_back(each.claim.name());
  return names;
}

std::string Transfer::title() const {
  return title_of_claims(claim_names());
}

bool Transfer::is_mounted_by(const kube::Object& pod) const {
  const auto mounted = kube::mounted_claims(pod);
  return std::ranges::any_of(volumes, [&](const VolumeTransfer& each) {
    return std::ranges::count(mounted, each.claim.name()) > 0;
  });
}

std::string move_journal_name(const kube::Object& subject) {
  // A StatefulSet's name has no dots.
  const auto name = journal_name((kube::is_claim(subject) ? "pvc." : "") + subject.name());
  return "helm-milvus-move-" + name.substr(journal_name("").size());
}

plan::Problem describe_unfinished_move(const kube::Object& config_map) {
  const auto kind = config_map.text("data.kind");
  const auto subject = kube::Object::named(kind == "StatefulSet" ? "apps/v1" : "v1", kind, config_map.ns(),
                                           config_map.text("data.name"));
  const auto claims = claims_being_moved(config_map);
  const auto phase = config_map.text("data.phase");
  const util::Command abort("helm milvus move --undo {}",
                            (kube::is_claim(subject) ? "pvc/" : "") + subject.name());
  return {subject,
          fmt::format("A move of its volumes is under way, or was interrupted{}.",
                      phase == "idle" ? ""
                                      : fmt::format(": {} {} in the phase \"{}\"", title_of_claims(claims),
                                                    claims.size() == 1 ? "is" : "are", phase)),
          util::message("Remove no finalizer. If nothing is running, finish it with {}, or abort it with {}",
                        recover_command(subject), abort.in(subject.ns()))};
}

std::vector<std::string> claims_being_moved(const kube::Object& config_map) {
  const auto claims = util::split(config_map.text("data.claims"), ',');
  return claims.empty() ? util::split(config_map.text("data.claim"), ',') : claims;
}

MoveJournal MoveJournal::parse(const kube::Object& config_map) {
  const auto version = config_map.text("data.version");
  if (version != "1" && version != move_journal_version) {
    throw util::Error("{} is the journal of a move in format \"{}\", which needs a later helm-milvus",
                      config_map.title(), version);
  }
  const auto field = [&](const char* key) {
    return util::Json::parse(util::text(config_map.at("data"), key));
  };
  const auto damaged = [&](std::string_view why) {
    return util::Error("{}, the journal of a move, is damaged: {}", config_map.title(), why);
  };
  try {
    MoveJournal journal{
        {describe_unfinished_move(config_map).object, {}, field("templates"), config_map.text("data.image")},
        field("known"),
        config_map.text("data.release")};
    for (const util::Json& each : field("queue")) journal.move.claims.emplace_back(kube::Object(each));
    const auto* phase = std::ranges::find(phase_names, config_map.text("data.phase"));
    if (phase == phase_names.end()) throw damaged("it has no known phase");
    journal.phase = static_cast<Phase>(phase - phase_names.begin());
    auto transfer = transfer_from(
        version == "1" ? migrated_transfer(field("transfer"), journal.phase) : field("transfer"),
        journal.move.claims);
    if (!transfer || transfer->volumes.empty() != (journal.phase == Phase::idle))
      throw damaged("its queue does not begin with the PVCs that are moving");
    journal.transfer = std::move(*transfer);
    return journal;
  } catch (const util::Json::exception& error) {
    throw damaged(error.what());
  }
}

kube::Object MoveJournal::config_map(const std::string& name) const {
  util::Json queue = util::Json::array();
  for (const auto& claim : move.claims) queue.push_back(claim.json());
  const auto names = transfer.claim_names();
  const util::Json data = {{"version", move_journal_version},
                           {"kind", move.subject.kind()},
                           {"name", move.subject.name()},
                           {"release", release},
                           {"claim", names.empty() ? "" : names.front()},
                           {"claims", util::listed(names, names.size())},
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
    throw TakenOver("Another run has taken over the move of {}, so this one stops.",
                    state.move.subject.title());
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

plan::ClaimUse read_use(const Context& context, const kube::Object& claim) {
  return plan::find_use(read_workloads(context, claim.ns()), claim);
}

util::Command command_to_restore(const std::string& kept, const std::string& ns) {
  return util::Command("helm milvus move --restore-old-data pvc/{}", kept).in(ns);
}

util::Command command_to_delete_retained(const std::string& kept, const std::string& ns) {
  return util::Command("kubectl delete pvc {}", kept).in(ns);
}

}  // namespace operations
