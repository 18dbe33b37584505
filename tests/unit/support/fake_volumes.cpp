#include "tests/unit/support/fake_volumes.hpp"

#include <algorithm>

#include "lib/kube/model/workloads.hpp"

namespace test {
namespace {

using util::Json;

bool may_bind(const kube::Object& volume, const kube::Claim& claim) {
  const auto uid = volume.text("spec.claimRef.uid");
  const bool is_free =
      volume.at("spec.claimRef").is_null() ||
      (volume.text("spec.claimRef.name") == claim.name() && (uid.empty() || uid == claim.uid()));
  return is_free && kube::Claim(volume).storage_class() == claim.storage_class() &&
         kube::Quantity::parse(volume.text("spec.capacity.storage")) >= claim.requested_size();
}

void bind_claim(FakeApi& api, const kube::Object& volume, const kube::Claim& claim) {
  Json patch = {
      {"spec", {{"claimRef", {{"namespace", claim.ns()}, {"name", claim.name()}, {"uid", claim.uid()}}}}},
      {"status", {{"phase", "Bound"}}}};
  if (volume.at("spec.claimRef").is_null())
    patch["metadata"]["annotations"]["pv.kubernetes.io/bound-by-controller"] = "yes";
  api.amend(volume, patch);
  api.amend(claim, {{"spec", {{"volumeName", volume.name()}}},
                    {"status", {{"phase", "Bound"}, {"capacity", volume.at("spec.capacity")}}}});
}

kube::Object provisioned_for(const kube::Claim& claim) {
  return kube::Object::named("v1", "PersistentVolume", "", "pvc-" + claim.uid())
      .with({{"metadata", {{"annotations", {{"pv.kubernetes.io/provisioned-by", "fake"}}}}},
             {"spec",
              {{"capacity", claim.at("spec.resources.requests")},
               {"storageClassName", claim.storage_class().value_or("")},
               {"persistentVolumeReclaimPolicy", "Delete"}}}});
}

void find_volume_for(FakeApi& api, const kube::Claim& claim) {
  const auto named = claim.text("spec.volumeName");
  const auto storage_class = api.find("StorageClass", claim.storage_class().value_or(""));
  const bool waits = named.empty() && storage_class &&
                     storage_class->text("volumeBindingMode") == "WaitForFirstConsumer" &&
                     claim.annotation(selected_node_annotation).empty();
  for (const auto& volume : api.all("PersistentVolume")) {
    if (!named.empty() && volume.name() != named) continue;
    if ((!waits || !volume.at("spec.claimRef").is_null()) && may_bind(volume, claim))
      return bind_claim(api, volume, claim);
  }
  if (named.empty() && storage_class && !waits) bind_claim(api, provisioned_for(claim), claim);
}

void reconcile_bound_claim(FakeApi& api, const kube::Claim& claim) {
  const auto volume = api.find("PersistentVolume", claim.text("spec.volumeName"));
  const Json& requests = claim.at("spec.resources.requests");
  if (!volume || volume->text("spec.claimRef.uid") != claim.uid()) {
    api.amend(claim, {{"status", {{"phase", "Lost"}}}});
  } else if (requests != claim.at("status.capacity") && claim.requested_size() > claim.capacity()) {
    api.amend(*volume, {{"spec", {{"capacity", requests}}}});
    api.amend(claim, {{"status", {{"capacity", requests}}}});
  }
}

// Any pod that has a node protects its PVCs, even one that has finished.
void release_if_unused(FakeApi& api, const kube::Object& claim) {
  for (const auto& pod : api.all("Pod")) {
    if (!pod.text("spec.nodeName").empty() && std::ranges::count(kube::mounted_claims(pod), claim.name()) > 0)
      return;
  }
  Json left = Json::array();
  for (const Json& each : claim.at("metadata.finalizers")) {
    if (each != protection_finalizer) left.push_back(each);
  }
  api.amend(claim, {{"metadata", {{"finalizers", left}}}});
}

void reclaim_if_released(FakeApi& api, const kube::Object& volume) {
  const auto uid = volume.text("spec.claimRef.uid");
  const auto claim = api.find("PersistentVolumeClaim", volume.text("spec.claimRef.name"));
  if (claim && claim->uid() == uid) return;
  if (!uid.empty() && volume.text("spec.persistentVolumeReclaimPolicy") == "Delete") return api.erase(volume);
  api.amend(volume, {{"status", {{"phase", uid.empty() ? "Available" : "Released"}}}});
}

}  // namespace

void reconcile_volumes(FakeApi& api) {
  for (const auto& each : api.all("PersistentVolumeClaim")) {
    const auto phase = each.text("status.phase");
    if (phase == "Bound") reconcile_bound_claim(api, kube::Claim(each));
    if (phase == "Pending" && !each.is_terminating()) find_volume_for(api, kube::Claim(each));
  }
  for (const auto& each : api.all("PersistentVolumeClaim")) {
    if (each.is_terminating()) release_if_unused(api, each);
  }
  for (const auto& each : api.all("PersistentVolume")) reclaim_if_released(api, each);
}

}  // namespace test
