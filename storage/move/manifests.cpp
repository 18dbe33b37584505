#include "storage/move/manifests.hpp"

#include <fmt/format.h>

#include <regex>

#include "storage/move/move.hpp"
#include "util/encoding.hpp"

namespace storage {
namespace {

std::string name_beside(const kube::Claim& claim, const char* role) {
  return fmt::format("{}-{}-{}", claim.name().substr(0, 230), role, util::short_hash(claim.uid()));
}

// Without what Kubernetes has noted about its binding and its volume.
util::Json own_annotations(const kube::Claim& claim) {
  util::Json own = util::Json::object();
  for (const auto& each : claim.at("metadata.annotations").items()) {
    const std::string& key = each.key();
    if (!key.starts_with("pv.kubernetes.io/") && !key.starts_with("volume.kubernetes.io/") &&
        !key.starts_with("volume.beta.kubernetes.io/"))
      own[key] = each.value();
  }
  return own;
}

kube::Claim claim_beside(const kube::Claim& live, const std::string& name, const util::Json& patch) {
  return kube::Claim(kube::Object::named("v1", "PersistentVolumeClaim", live.ns(), name).with(patch));
}

}  // namespace

std::string kept_name(const kube::Claim& live) {
  return name_beside(live, "kept");
}

std::string name_kept_as(const std::string& kept) {
  static const std::regex pattern("(.+)-kept-[0-9a-f]{8}");
  std::smatch parts;
  return std::regex_match(kept, parts, pattern) ? parts.str(1) : "";
}

kube::Claim copy_target(const kube::Claim& live, const kube::Claim& wanted) {
  return kube::Claim(wanted.with(
      {{"metadata", {{"name", name_beside(live, "copy")}, {"labels", {{move_helper_label, "copy"}}}}}}));
}

kube::Claim keeper(const kube::Claim& live) {
  return claim_beside(live, kept_name(live),
                      {{"metadata", {{"labels", {{move_helper_label, "source"}}}}},
                       {"spec", wanted_claim(live, live, live.requested_size()).at("spec")}});
}

kube::Claim successor(const kube::Claim& live, const kube::Claim& as) {
  util::Json annotations = own_annotations(live);
  if (const auto legacy = as.annotation(kube::legacy_class_annotation); !legacy.empty())
    annotations[kube::legacy_class_annotation] = legacy;
  // A StatefulSet's controller names itself as an owner again, if its retention policy says so.
  util::Json owners = util::Json::array();
  for (const util::Json& owner : live.at("metadata.ownerReferences")) {
    if (!util::holds({"StatefulSet", "Pod"}, util::text(owner, "kind"))) owners.push_back(owner);
  }
  const util::Json metadata = {
      {"labels", live.at("metadata.labels")}, {"annotations", annotations}, {"ownerReferences", owners}};
  return claim_beside(live, live.name(), {{"metadata", metadata}, {"spec", as.at("spec")}});
}

kube::Objects claims_to_try(const kube::Claim& live, const kube::Claim& wanted) {
  kube::Objects claims;
  // The new volume has no name yet.
  for (const auto& each : {keeper(live), successor(live, wanted), successor(live, live)})
    claims.push_back(each.with({{"spec", {{"volumeName", live.at("spec.volumeName")}}}}));
  return claims;
}

}  // namespace storage
