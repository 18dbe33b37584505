#include "storage/claim_owners.hpp"

#include <algorithm>

#include "storage/claims.hpp"

namespace storage {
namespace {

kube::Response patch_owner(const Context& context, const kube::Object& claim, const util::Json& owner) {
  return context.client.strategic_patch(kube::resources::claims, claim,
                                        {{"metadata", {{"ownerReferences", util::Json::array({owner})}}}});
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
  const util::Json owner = {
      {"apiVersion", "v1"}, {"kind", "Namespace"}, {"name", set.ns()}, {"uid", namespace_uid}};
  for (const auto& claim : claims_in_use(context, set)) {
    if (claim.has_owner("uid", namespace_uid)) continue;
    auto response = patch_owner(context, claim, owner);
    if (response.is_transient()) throw kube::ApiError("pin " + claim.title(), std::move(response));
    if (!response.ok() && !response.not_found())
      return warn_of_unpinned_claims(context, set, response.message());
  }
}

void unpin_claims(const Context& context, const kube::StatefulSet& live, const std::string& namespace_uid) {
  for (const auto& claim : claims_in_use(context, live)) {
    // A pod owns a PVC only when a scale-down means to delete both.
    if (claim.has_owner("uid", namespace_uid) && !claim.has_owner("kind", "Pod"))
      remove_owner(context, claim, namespace_uid);
  }
}

}  // namespace storage
