#include "storage/growth.hpp"

#include <algorithm>
#include <set>

#include "storage/claims.hpp"
#include "util/cluster_flags.hpp"

namespace storage {
namespace {

using kube::Claim;

// Returns the server's refusal, or nothing once the PVC asks for this size or needs no change.
std::optional<std::string> request_size(const Context& context, Claim claim, const kube::Quantity& size) {
  const bool lowering = claim.requested_size() > size;
  for (int attempt = 0;; ++attempt) {
    const auto response = context.client.patch(kube::resources::claims, claim, resize_patch(claim, size));
    if (response.ok()) return std::nullopt;
    // The answer to an earlier try may have been lost, or another run may have been faster.
    const auto now = context.client.get(kube::resources::claims, claim.ns(), claim.name());
    if (!now || Claim(*now).requested_size() == size || (!lowering && Claim(*now).requested_size() > size))
      return std::nullopt;
    if (attempt == 3 || (!response.conflict() && Claim(*now).requested_size() == claim.requested_size()))
      return response.message();
    claim = Claim(*now);
  }
}

}  // namespace

util::Json resize_patch(const Claim& claim, const kube::Quantity& size) {
  const char* path = "/spec/resources/requests/storage";
  return util::Json::array(
      {{{"op", "test"}, {"path", path}, {"value", claim.text("spec.resources.requests.storage")}},
       {{"op", "replace"}, {"path", path}, {"value", size.str()}}});
}

std::optional<CannotGrow> why_cannot_grow(const kube::Snapshot& cluster, const Claim& claim,
                                          const kube::Quantity& size) {
  if (!claim.is_bound()) {
    return CannotGrow{fmt::format("PVC {} is {}, not Bound", claim.name(), claim.text("status.phase")),
                      fmt::format("see why it has no volume: kubectl describe pvc {} {}", claim.name(),
                                  util::kubectl_flags(claim.ns()))};
  }
  const CannotGrow is_static{fmt::format("PVC {} is statically provisioned", claim.name()),
                             "make a larger volume for it"};
  const auto name = claim.storage_class().value_or("");
  if (name.empty()) return is_static;
  try {
    const auto& classes = cluster.list(kube::kinds::storage_class, "");
    const auto found = std::ranges::find(classes, name, &kube::Object::name);
    if (found == classes.end())
      return CannotGrow{fmt::format("StorageClass \"{}\" does not exist", name),
                        "create that StorageClass, with allowVolumeExpansion: true"};
    if (found->text("provisioner") == "kubernetes.io/no-provisioner") return is_static;
    if (found->at("allowVolumeExpansion") == true) return std::nullopt;
    return CannotGrow{fmt::format("StorageClass \"{}\" does not allow expansion", name),
                      "set allowVolumeExpansion: true on the StorageClass if its driver supports it"};
  } catch (const kube::Unknown&) {
    const auto& answer = cluster.attempt({kube::Trial::Verb::patch, claim, resize_patch(claim, size)});
    if (answer.denied()) throw;
    if (answer.ok()) return std::nullopt;
    return CannotGrow{"the server refuses: " + answer.message(),
                      fmt::format("ask whether StorageClass \"{}\" can allow expansion", name)};
  }
}

std::optional<CannotGrow> why_cannot_grow(const kube::Snapshot& cluster, const std::vector<Claim>& claims,
                                          const kube::Quantity& size) {
  std::set<std::optional<std::string>> good_classes;
  for (const Claim& claim : claims) {
    if (claim.is_bound() && !good_classes.insert(claim.storage_class()).second) continue;
    if (auto why = why_cannot_grow(cluster, claim, size)) return why;
  }
  return std::nullopt;
}

std::vector<std::string> grow_claims(const Context& context, const std::vector<Claim>& claims,
                                     const kube::Quantity& size, bool is_required) {
  std::vector<std::string> accepted;
  for (const Claim& claim : claims) {
    const auto from = claim.requested_size().str();
    if (const auto refusal = request_size(context, claim, size)) {
      const auto message =
          fmt::format("PVC {} cannot go from {} to {}: {}", claim.name(), from, size.str(), *refusal);
      if (is_required)
        throw util::Error("{}\nNo StatefulSet was touched. Run the same command again to go on.", message);
      context.say("WARNING  " + message);
    } else {
      context.say(fmt::format("PVC {}: {} -> {}", claim.name(), from, size.str()));
      accepted.push_back(claim.name());
    }
  }
  return accepted;
}

std::vector<std::string> grow_latecomers(const Context& context, const kube::StatefulSet& wanted,
                                         const Claim& claim_template) {
  const auto set = context.read_again(wanted).value_or(wanted);
  const auto size = claim_template.requested_size();
  std::vector<Claim> late;
  context.within(std::chrono::seconds(20)).wait_until([&] {
    late = claims_of(set, claim_template, context.list_sorted(kube::resources::claims, set.ns()));
    std::erase_if(late, [&](const Claim& claim) {
      return claim.is_terminating() || std::max(claim.requested_size(), claim.capacity()) >= size;
    });
    return std::ranges::all_of(late, &Claim::is_bound);
  });
  return grow_claims(context, late, size, false);
}

}  // namespace storage
