#include "lib/operations/move/binding.hpp"

#include <algorithm>

// Changes the reclaim policies, claimRefs and finalizers with which a move hands a PersistentVolume from one
// PVC to another. Each change reads the object, confirms that this run still owns the journal, and writes
// only if the object is unchanged.
namespace operations {
namespace {

constexpr const char* reclaim_policy = "spec.persistentVolumeReclaimPolicy";

// Reads the object and calls `write`, and repeats both for as long as the write meets a conflict.
void write_fenced(const OpenJournal& journal, const kube::Resource& resource, const std::string& name,
                  const std::function<std::optional<kube::Response>(const kube::Object&)>& write) {
  const Context& context = journal.context();
  kube::Response response;
  const bool is_done = context.wait_until([&] {
    const auto live = context.client.get(resource, journal.state.move.subject.ns(), name);
    if (!live) return true;
    const auto answer = write(*live);
    if (!answer || answer->ok() || answer->not_found()) return true;
    response = *answer;
    if (!response.conflict()) kube::require(response, "change " + live->title());
    return false;
  });
  if (!is_done) kube::require(std::move(response), fmt::format("change {} {}", resource.kind, name));
}

bool is_bound_to(const kube::Object& volume, const std::optional<kube::Claim>& claim) {
  return claim && !claim->is_terminating() && claim->is_bound() &&
         volume.text("spec.claimRef.uid") == claim->uid() && volume.text("status.phase") == "Bound";
}

}  // namespace

bool has_move_finalizer(const kube::Object& object) {
  return util::holds(object.at("metadata.finalizers"), move_finalizer);
}

void patch_for_move(const OpenJournal& journal, const kube::Resource& resource, const std::string& name,
                    const std::function<util::Json(const kube::Object&)>& patch_for) {
  write_fenced(journal, resource, name, [&](const kube::Object& live) -> std::optional<kube::Response> {
    util::Json patch = patch_for(live);
    if (patch.is_null()) return std::nullopt;
    patch["metadata"]["resourceVersion"] = live.at("metadata.resourceVersion");
    journal.confirm();
    return journal.context().client.patch(resource, live, patch);
  });
}

util::Json finalizer_patch(const kube::Object& object) {
  if (has_move_finalizer(object) || object.is_terminating()) return nullptr;
  util::Json finalizers = object.at("metadata.finalizers");
  finalizers.push_back(move_finalizer);
  return {{"metadata", {{"finalizers", finalizers}}}};
}

util::Json releasing_patch(const kube::Object& object, const util::Json& finalizers) {
  util::Json left = util::Json::array();
  for (const util::Json& each : object.at("metadata.finalizers")) {
    if (!util::holds(finalizers, util::text(each))) left.push_back(each);
  }
  if (left.size() == object.at("metadata.finalizers").size()) return nullptr;
  return {{"metadata", {{"finalizers", left}}}};
}

util::Json policy_patch(const kube::Object& volume, const std::string& policy) {
  if (volume.text(reclaim_policy) == policy) return nullptr;
  return {{"spec", {{"persistentVolumeReclaimPolicy", policy}}}};
}

std::optional<kube::Claim> read_claim(const OpenJournal& journal, const std::string& name) {
  const auto live =
      journal.context().client.get(kube::resources::claims, journal.state.move.subject.ns(), name);
  return live ? std::optional(kube::Claim(*live)) : std::nullopt;
}

RetainedVolume read_volume(const Context& context, const std::string& name) {
  const auto volume = context.client.get(kube::resources::volumes, "", name);
  if (!volume) throw util::Error("there is no PersistentVolume \"{}\"", name);
  if (volume->is_terminating())
    throw util::Error("{} is being deleted, and would disappear as soon as it lost its PVC", volume->title());
  return {name, volume->text(reclaim_policy)};
}

void retain(const OpenJournal& journal, const RetainedVolume& volume) {
  patch_for_move(journal, kube::resources::volumes, volume.name,
                 [](const kube::Object& live) { return policy_patch(live, "Retain"); });
  if (read_volume(journal.context(), volume.name).policy != "Retain")
    throw util::Error(
        "the reclaim policy of PersistentVolume {} is not Retain: something prevents or reverts that change",
        volume.name);
}

void restore_policy(const OpenJournal& journal, const RetainedVolume& volume, const std::string& claim) {
  patch_for_move(journal, kube::resources::volumes, volume.name, [&](const kube::Object& live) {
    auto patch = policy_patch(live, volume.policy);
    const auto owner = read_claim(journal, claim);
    if (!patch.is_null() && !is_bound_to(live, owner))
      throw util::Error("{} is not bound to PVC {}, so its reclaim policy stays Retain", live.title(), claim);
    return patch;
  });
}

void reserve(const OpenJournal& journal, const RetainedVolume& volume, const std::string& claim) {
  const auto& ns = journal.state.move.subject.ns();
  patch_for_move(journal, kube::resources::volumes, volume.name, [&](const kube::Object& live) -> util::Json {
    const auto owner = read_claim(journal, claim);
    const auto uid = live.text("spec.claimRef.uid");
    if (live.text("spec.claimRef.name") == claim && live.text("spec.claimRef.namespace") == ns &&
        (uid.empty() || (owner && owner->uid() == uid && !owner->is_terminating())))
      return nullptr;
    return {{"spec",
             {{"persistentVolumeReclaimPolicy", "Retain"},
              {"claimRef",
               {{"namespace", ns}, {"name", claim}, {"uid", nullptr}, {"resourceVersion", nullptr}}}}}};
  });
}

void create_claim(const OpenJournal& journal, const kube::Object& claim) {
  const Context& context = journal.context();
  if (context.client.get(kube::resources::claims, claim.ns(), claim.name())) return;
  kube::Response response;
  context.within(std::chrono::seconds(30)).wait_until([&] {
    journal.confirm();
    response = context.client.create(kube::resources::claims, claim);
    return !response.because(kube::Reason::quota_exceeded);
  });
  if (!response.conflict()) kube::require(std::move(response), "create " + claim.title());
}

void await_bound(const Context& context, const kube::Object& claim) {
  const auto is_bound = [&] {
    const auto live = context.client.get(kube::resources::claims, claim.ns(), claim.name());
    return live && kube::Claim(*live).is_bound();
  };
  if (!context.wait_until(is_bound)) throw util::Error("{} did not get its volume in time.", claim.title());
}

void delete_claim(const OpenJournal& journal, const std::string& name,
                  const std::function<bool(const kube::Claim&)>& may_go) {
  write_fenced(journal, kube::resources::claims, name,
               [&](const kube::Object& live) -> std::optional<kube::Response> {
                 if (live.is_terminating() || !may_go(kube::Claim(live))) return std::nullopt;
                 journal.confirm();
                 return journal.context().client.remove_for_move(kube::resources::claims, live);
               });
}

}  // namespace operations
