#include "storage/claim_owners.hpp"

#include <algorithm>

#include "storage/claims.hpp"

namespace storage {
namespace {

kube::Response patch_owner(const Context& context, const kube::Object& claim, const util::Json& owner) {
  return context.client.strategic_patch(kube::resources::claims, claim,
                                        {{"metadata", {{"ownerReferences", util::Json::array({owner})}}}});
}

util::Json namespace_as_owner(const std::string& ns, const std::string& uid) {
  return {{"apiVersion", "v1"}, {"kind", "Namespace"}, {"name", ns}, {"uid", uid}};
}

void remove_owner(const Context& context, const kube::Object& claim, const std::string& uid) {
  auto response = patch_owner(context, claim, {{"$patch", "delete"}, {"uid", uid}});
  // A cluster may forbid this write. The orphan deletion then removes the owner, or the PVC stays pinned.
  if (response.is_transient())
    throw kube::ApiError("change the owners of " + claim.title(), std::move(response));
}

std::vector<kube::Claim> claims_in_use(const Context& context, const kube::StatefulSet& set) {
  const auto all = context.list_sorted(kube::resources::claims, set.ns());
  std::vector<kube::Claim> used;
  for (const auto& each : set.templates()) {
    std::ranges::copy_if(claims_of(set, each, all), std::back_inserter(used), [&](const kube::Claim& claim) {
      return set.runs_ordinal(kube::ordinal_after(set.claim_prefix(each), claim.name()).value());
    });
  }
  return used;
}

}  // namespace

void disown_claims(const Context& context, const kube::StatefulSet& set) {
  for (const auto& claim : context.client.list(kube::resources::claims, set.ns(), {.metadata_only = true})) {
    if (claim.has_owner("uid", set.uid())) remove_owner(context, claim, set.uid());
  }
}

void warn_of_unpinned_claims(const Context& context, const kube::StatefulSet& set, const std::string& cause) {
  context.say(fmt::format(
      "WARNING  {}: its PVCs cannot be pinned to the namespace: {}\nIf this run is killed, run it "
      "again before Helm or anything else creates the StatefulSet.",
      set.title(), cause));
}

void pin_claims(const Context& context, const kube::StatefulSet& set, const std::string& namespace_uid) {
  const auto owner = namespace_as_owner(set.ns(), namespace_uid);
  for (const auto& claim : claims_in_use(context, set)) {
    if (claim.has_owner("uid", namespace_uid)) continue;
    auto response = patch_owner(context, claim, owner);
    if (response.is_transient()) throw kube::ApiError("pin " + claim.title(), std::move(response));
    if (!response.ok() && !response.not_found())
      return warn_of_unpinned_claims(context, set, response.message());
  }
}

void pin_claim(const Context& context, const kube::Object& claim) {
  const auto ns = context.client.get(kube::resources::namespaces, "", claim.ns());
  if (!ns) throw util::Error("namespace {} is gone", claim.ns());
  kube::require(patch_owner(context, claim, namespace_as_owner(claim.ns(), ns->uid())),
                "add an ownerReference to " + claim.title());
}

void unpin_claims(const Context& context, const kube::StatefulSet& live, const std::string& namespace_uid) {
  for (const auto& claim : claims_in_use(context, live)) {
    // A pod owns a PVC only when a scale-down means to delete both.
    if (claim.has_owner("uid", namespace_uid) && !claim.has_owner("kind", "Pod"))
      remove_owner(context, claim, namespace_uid);
  }
}

}  // namespace storage
