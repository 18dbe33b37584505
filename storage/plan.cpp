#include "storage/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "kube/text.hpp"
#include "storage/templates.hpp"

namespace storage {
namespace {

using kube::Claim;
using kube::Json;
using kube::StatefulSet;
using Cause = Refusal::Cause;

constexpr const char* legacy_class_annotation = "volume.beta.kubernetes.io/storage-class";

std::string class_text(const std::optional<std::string>& name) {
  return name ? "\"" + *name + "\"" : "the default";
}

void compare_fixed_fields(Plan& plan, const StatefulSet& live) {
  const auto refuse = [&](const char* field, const Json& from, const Json& to, bool only_as_update) {
    if (from == to) return;
    plan.refusals.push_back({Cause::immutable, "",
                             fmt::format("spec.{} cannot change: {} -> {}.", field, from.dump(), to.dump()),
                             "Keep the old value; the running pods depend on it.", only_as_update});
  };
  refuse("selector", kube::pruned(live.at("spec.selector")), kube::pruned(plan.wanted.at("spec.selector")),
         kube::selects(plan.wanted.at("spec.selector"), live.at("spec.template.metadata.labels")));
  refuse("serviceName", live.text("spec.serviceName"), plan.wanted.text("spec.serviceName"), true);
  if (live.pod_management_policy() != plan.wanted.pod_management_policy()) {
    plan.changes.push_back(fmt::format("podManagementPolicy: {} -> {}", live.pod_management_policy(),
                                       plan.wanted.pod_management_policy()));
    plan.needs_client = true;
  }
  for (const Claim& old : live.templates()) {
    if (plan.wanted.find_template(old.name())) continue;
    plan.refusals.push_back({Cause::immutable, old.name(),
                             fmt::format("spec.volumeClaimTemplates: \"{}\" is removed or renamed, so its "
                                         "pods would start without their data.",
                                         old.name()),
                             "Keep the template under its old name."});
  }
}

// A template may come to say what its claims already are.
void compare_kind_of_volume(Plan& plan, const Claim& old, const Claim& wanted, const Volume& volume,
                            const Policy& policy) {
  const auto compare = [&](const char* what, const std::string& from, const std::string& to,
                           const auto& claim_has_it) {
    if (from == to) return;
    const auto change = fmt::format("{}: {} {} -> {}", volume.name, what, from, to);
    const auto other = std::ranges::find_if_not(volume.claims, claim_has_it);
    if (other == volume.claims.end()) {
      plan.changes.push_back(change);
      plan.needs_client = true;
    } else {
      plan.refusals.push_back(
          {Cause::class_change, volume.name,
           fmt::format("{}, but claim {} exists and cannot change its {}.", change, other->name(), what),
           other->is_bound()
               ? "Keep the old value. Moving data to other volumes takes a backup and a restore."
               : "That claim has no volume. If it never held data, remove it and the StatefulSet by hand, "
                 "then try again."});
    }
  };
  compare("storage class", class_text(old.storage_class()), class_text(wanted.storage_class()),
          [&](const Claim& claim) {
            const auto name = wanted.storage_class() ? wanted.storage_class() : policy.default_class;
            // A rollback may return to "the default" without the right to see which class that is.
            return name ? claim.storage_class() == name : policy.keep_larger && claim.is_bound();
          });
  compare("access mode", kube::listed(old.access_modes()), kube::listed(wanted.access_modes()),
          [&](const Claim& claim) { return claim.access_modes() == wanted.access_modes(); });
  compare("volume mode", old.volume_mode(), wanted.volume_mode(),
          [&](const Claim& claim) { return claim.volume_mode() == wanted.volume_mode(); });

  const Json from = stored_form(old)["spec"];
  const Json to = stored_form(wanted)["spec"];
  // The hook has the server compare these to the letter, so it refuses even another spelling of the same.
  if (kube::member(from, "storageClassName") != kube::member(to, "storageClassName") ||
      kube::member(from, "accessModes") != kube::member(to, "accessModes") ||
      old.annotation(legacy_class_annotation) != wanted.annotation(legacy_class_annotation))
    plan.needs_client = true;
  for (const char* field :
       {"selector", "volumeName", "dataSource", "dataSourceRef", "volumeAttributesClassName"}) {
    if (kube::member(from, field) == kube::member(to, field)) continue;
    plan.refusals.push_back(
        {Cause::immutable, volume.name,
         fmt::format("spec.volumeClaimTemplates: {} of \"{}\" cannot change: {} -> {}.", field, volume.name,
                     kube::member(from, field).dump(), kube::member(to, field).dump()),
         "Keep the old value; existing claims cannot follow."});
  }
}

void compare_size(Plan& plan, const kube::Quantity& from, const Volume& volume, const Policy& policy) {
  const auto change = fmt::format("{}: {} -> {}", volume.name, from.str(), volume.to.str());
  const bool never_completed =
      volume.name == policy.only_template && std::ranges::all_of(volume.claims, [&](const Claim& claim) {
        return claim.requested_size() <= volume.to || claim.capacity() < volume.to;
      });
  if (volume.to > from || (volume.to < from && never_completed)) {
    plan.changes.push_back(change);
  } else if (volume.to < from && policy.keep_larger) {
    plan.changes.push_back(change + " (its claims keep their size)");
  } else if (volume.to < from) {
    plan.refusals.push_back(
        {Cause::shrink, volume.name,
         fmt::format("{}: {}, and volumes cannot shrink.", volume.name, describe_shrink(from, volume.to)),
         fmt::format("Keep the size at {}, or give --keep-larger-volumes to change only the template.",
                     from.str())});
  }
}

void add_template(Plan& plan, const Volume& volume, const Policy& policy) {
  plan.needs_client = true;
  if (policy.restart_pods) {
    plan.changes.push_back(fmt::format("{}: a new template of {}", volume.name, volume.to.str()));
    return;
  }
  plan.refusals.push_back(
      {Cause::immutable, volume.name,
       fmt::format(
           "spec.volumeClaimTemplates: \"{}\" is added. Running pods get the new, empty volume only by "
           "restarting, and lose what they keep in its place now.",
           volume.name),
       "If that is meant, use helm milvus upgrade --restart-pods."});
}

Volume plan_volume(Plan& plan, const Claim& wanted, std::span<const kube::Object> claims,
                   const Policy& policy) {
  Volume volume{wanted.name(), std::nullopt, wanted.requested_size(),
                claims_of(plan.live.value_or(plan.wanted), wanted, claims)};
  const auto old = plan.live ? plan.live->find_template(wanted.name()) : std::nullopt;
  if (old) {
    volume.from = old->requested_size();
    compare_size(plan, old->requested_size(), volume, policy);
    compare_kind_of_volume(plan, *old, wanted, volume, policy);
  } else if (plan.live) {
    add_template(plan, volume, policy);
  }
  const bool is_named = volume.name == policy.only_template;
  volume.must_resize = old && (is_named || volume.to != old->requested_size());
  const bool only_template_shrinks = old && volume.to < old->requested_size();
  if (!is_named && (only_template_shrinks || !policy.only_template.empty())) return volume;
  for (const Claim& claim : volume.claims) {
    const bool too_small = claim.requested_size() < volume.to;
    const bool lowered = is_named && claim.requested_size() > volume.to;
    if ((too_small || lowered) && claim.capacity() < volume.to) volume.to_resize.push_back(claim);
  }
  return volume;
}

}  // namespace

bool Plan::adds_template() const {
  return live && !left_to_chart &&
         std::ranges::any_of(volumes, [](const Volume& volume) { return !volume.from; });
}

bool Plan::has_work() const {
  return replaces() || (refusals.empty() && std::ranges::any_of(volumes, [](const Volume& each) {
                          return !each.to_resize.empty();
                        }));
}

Plan plan_change(const StatefulSet& wanted, const std::optional<StatefulSet>& live,
                 std::span<const kube::Object> claims, const Policy& policy) {
  Plan plan{wanted, live};
  if (live) compare_fixed_fields(plan, *live);
  for (const Claim& each : wanted.templates())
    plan.volumes.push_back(plan_volume(plan, each, claims, policy));
  if (!live || !plan.refusals.empty()) return plan;

  if (plan.changes.empty() && !same_templates(*live, wanted))
    plan.changes.emplace_back("the labels, annotations, limits or order of its claim templates");
  // The hook cannot pin claims, and Helm does not wait for it for ever.
  if (!plan.changes.empty() && recreation_deletes_claims(*live, wanted, policy.by_helm))
    plan.needs_client = true;
  if (!plan.changes.empty() && live->is_in_partitioned_rollout()) {
    plan.refusals.push_back(
        {Cause::immutable, "",
         fmt::format("It must be replaced ({}), but a partitioned rollout is under way, and a replacement "
                     "would forget which pods to hold back.",
                     kube::listed(plan.changes)),
         "Finish or undo the rollout first."});
  }
  if (const Json& finalizers = live->at("metadata.finalizers");
      !plan.changes.empty() && !finalizers.empty() && !live->is_terminating()) {
    plan.refusals.push_back({Cause::immutable, "",
                             fmt::format("It must be replaced ({}), but the owner of its finalizer {} would "
                                         "take that for the end of the application.",
                                         kube::listed(plan.changes), kube::text(finalizers.front())),
                             "Change its storage through whatever set the finalizer."});
  }
  return plan;
}

bool recreation_deletes_claims(const StatefulSet& live, const StatefulSet& wanted, bool by_helm) {
  if (!live.deletes_claims("whenScaled") && !wanted.deletes_claims("whenScaled")) return false;
  const Json& managers = live.at("metadata.managedFields");
  std::set<bool> set_by_helm;
  for (const Json& entry : managers) {
    if (!kube::at(entry, "fieldsV1.f:spec.f:replicas").is_null())
      set_by_helm.insert(kube::contains(kube::text(entry, "manager"), "helm"));
  }
  const bool helm_has_the_count = managers.empty() || set_by_helm == std::set{true};
  if (helm_has_the_count && !wanted.at("spec.replicas").is_null()) return false;
  // A rollback would create it from an earlier manifest, which may leave the count out.
  return live.replicas() > wanted.replicas() || (by_helm && live.replicas() > 1);
}

std::vector<Claim> claims_of(const StatefulSet& set, const Claim& claim_template,
                             std::span<const kube::Object> claims) {
  const auto prefix = set.claim_prefix(claim_template);
  const Json selector = {{"matchLabels", set.at("spec.selector.matchLabels")}};
  std::vector<Claim> own;
  for (auto each = std::ranges::lower_bound(claims, prefix, {}, &kube::Object::name);
       each != claims.end() && each->name().starts_with(prefix); ++each) {
    const auto ordinal = kube::ordinal_after(prefix, each->name());
    // The controller labels the claims that it makes. Within the running ordinals, our pods mount them
    // anyway.
    const Json& labels = each->at("metadata.labels");
    if (ordinal && (set.runs_ordinal(*ordinal) || labels.empty() || kube::selects(selector, labels)))
      own.emplace_back(*each);
  }
  return own;
}

std::string describe_shrink(const kube::Quantity& from, const kube::Quantity& to) {
  const bool lost_its_i = from.is_binary() && !to.is_binary() && from.str() == to.str() + "i";
  return fmt::format("{} -> {} is smaller{}", from.str(), to.str(),
                     lost_its_i ? " (without the i, a unit counts in 1000s, not 1024s)" : "");
}

Json resize_patch(const Claim& claim, const kube::Quantity& size) {
  const char* path = "/spec/resources/requests/storage";
  return Json::array(
      {{{"op", "test"}, {"path", path}, {"value", claim.text("spec.resources.requests.storage")}},
       {{"op", "replace"}, {"path", path}, {"value", size.str()}}});
}

}  // namespace storage
