#include "lib/milvus/claim_record.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "lib/kube/model/workloads.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/retained_claims.hpp"
#include "lib/util/text.hpp"

// Reads and writes the annotation helm-milvus/last-used-by, which records on a PVC the version, mode, message
// queue and data location of the Milvus that last used it. It also finds the PVCs that a Milvus mounts, and
// those that it used before and would no longer mount.
namespace milvus {
namespace {

constexpr int record_format = 1;

util::Json json_of(const Use& use) {
  return {{"version", use.version},  {"mode", use.mode},       {"mixedCoordinator", use.mixed_coordinator},
          {"queue", use.queue},      {"brokers", use.brokers}, {"bundled", use.bundled_queues},
          {"location", use.location}};
}

// Returns nothing unless the record has a version, a mode and a queue.
std::optional<Use> use_in(const util::Json& json) {
  Use use{util::text(json, "version"), util::text(json, "mode"), util::at(json, "mixedCoordinator") == true,
          util::text(json, "queue")};
  for (const util::Json& each : util::at(json, "brokers")) use.brokers.push_back(util::text(each));
  for (const util::Json& each : util::at(json, "bundled")) use.bundled_queues.insert(util::text(each));
  for (const auto& each : util::at(json, "location").items())
    use.location[each.key()] = util::text(each.value());
  if (!Version::parse(use.version) || (use.mode != "cluster" && use.mode != "standalone") ||
      use.queue.empty())
    return std::nullopt;
  return use;
}

LastUse record_of(const kube::Object& claim) {
  const auto json = util::Json::parse(claim.annotation(last_use_annotation), nullptr, false);
  if (util::integer(util::at(json, "format")) > record_format)
    throw kube::Unknown("a later helm-milvus has written the record on PVC {}", claim.name());
  const auto deployed = use_in(util::at(json, "deployed"));
  if (!deployed)
    throw kube::Unknown("the annotation {} of PVC {} is damaged", last_use_annotation, claim.name());
  return {util::text(json, "name"), *deployed, use_in(util::at(json, "ran"))};
}

}  // namespace

Use Use::of(const Milvus& milvus) {
  Use use{.version = milvus.version().str(),
          .mode = milvus.is_cluster() ? "cluster" : "standalone",
          .mixed_coordinator = milvus.roles.contains("mixcoord"),
          .queue = queue_of(milvus),
          .bundled_queues = milvus.bundled_queues};
  for (const Setting& each : location_settings) {
    if (milvus.is_set_indirectly(each.key) || milvus.setting(each.key).empty()) continue;
    use.location[each.key] = milvus.setting(each.key);
  }
  if (const char* key = brokers_setting(use.queue)) {
    for (const auto& address : util::split(milvus.setting(key), ','))
      use.brokers.push_back(backend_of(address, milvus.object.ns(), {}).name);
  }
  return use;
}

Milvus Use::applied_to(Milvus milvus) const {
  milvus.image = "milvus:v" + version;
  milvus.roles = {mode == "standalone" ? "standalone" : (mixed_coordinator ? "mixcoord" : "rootcoord")};
  milvus.running_roles = milvus.roles;
  milvus.set("mq.type", queue);
  if (const char* key = brokers_setting(queue)) milvus.set(key, fmt::format("{}", fmt::join(brokers, ",")));
  milvus.bundled_queues = bundled_queues;
  for (const Setting& each : location_settings)
    milvus.set(each.key, location.contains(each.key) ? location.at(each.key) : "");
  return milvus;
}

std::string Use::str() const {
  return fmt::format("Milvus {} ({}, {})", version, mode, queue);
}

std::string LastUse::annotation() const {
  util::Json json = {{"format", record_format}, {"name", name}, {"deployed", json_of(deployed)}};
  if (ran) json["ran"] = json_of(*ran);
  return json.dump(-1, ' ', false, util::Json::error_handler_t::replace);
}

std::optional<LastUse> last_use_in(const kube::Objects& claims) {
  const auto number = [](const LastUse& each) {
    return Version::parse(each.deployed.version).value_or(Version()).number;
  };
  std::optional<LastUse> newest;
  for (const auto& claim : claims) {
    if (claim.annotation(last_use_annotation).empty()) continue;
    if (auto record = record_of(claim); !newest || number(record) > number(*newest))
      newest = std::move(record);
  }
  return newest;
}

kube::Objects claims_used_by(const Milvus& milvus, const kube::Objects& manifests,
                             const kube::Snapshot& cluster) {
  const auto& live = cluster.list(kube::kinds::claim, milvus.object.ns());
  std::set<std::string> names;
  for (const auto& object : manifests) {
    if (!milvus.includes(object)) continue;
    for (const auto& name : kube::mounted_claims(object)) names.insert(name);
    if (!kube::is_stateful_set(object)) continue;
    const kube::StatefulSet set(object);
    for (const auto& each : set.templates()) {
      for (const auto& claim : plan::claims_of(set, each, live)) names.insert(claim.name());
    }
  }
  // Several installations may share a PVC for their logs.
  for (const util::Json& volume : util::at(kube::pod_spec(milvus.object), "volumes")) {
    if (util::text(volume, "name") == "milvus-logs-disk")
      names.erase(util::text(volume, "persistentVolumeClaim.claimName"));
  }
  kube::Objects used;
  std::ranges::copy_if(live, std::back_inserter(used),
                       [&](const auto& each) { return names.contains(each.name()); });
  return used;
}

kube::Objects claims_left_out(const Milvus& milvus, const kube::Objects& manifests,
                              const kube::Snapshot& cluster) {
  const auto used = claims_used_by(milvus, manifests, cluster);
  kube::Objects own;
  std::ranges::copy_if(cluster.list(kube::kinds::claim, milvus.object.ns()), std::back_inserter(own),
                       [&](const kube::Object& each) {
                         const auto record =
                             util::Json::parse(each.annotation(last_use_annotation), nullptr, false);
                         return util::text(record, "name") == milvus.name && !milvus.name.empty() &&
                                kube::Claim(each).is_bound() && !plan::is_retained(each);
                       });
  auto last = last_use_in(used);
  if (!last) last = last_use_in(own);
  // A PVC with another record was left out by an earlier upgrade.
  std::erase_if(own, [&](const kube::Object& each) {
    return !last || each.annotation(last_use_annotation) != last->annotation() ||
           std::ranges::count(used, each.key(), &kube::Object::key) > 0;
  });
  return own;
}

}  // namespace milvus
