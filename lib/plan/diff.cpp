#include "lib/plan/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lib/plan/claims.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/plan/retained_claims.hpp"
#include "lib/plan/stages.hpp"
#include "lib/util/text.hpp"

// Compares live and wanted storage, field by field. Each difference becomes an Edit (the workload must be
// replaced), a PVC to grow or to move, or a Refusal, depending on the Policy and on what the existing PVCs
// already have.
namespace plan {
namespace {

using kube::Claim;
using kube::legacy_class_annotation;
using kube::StatefulSet;
using util::Json;

using Cause = Refusal::Cause;
using Field = Edit::Field;
using Option = Refusal::Option;

Refusal& refuse(Diff& diff, Cause cause, const std::string& claim_template, std::string message,
                Remedy remedy, Option option = Option::none) {
  diff.refusals.push_back(
      {{diff.wanted, std::move(message), std::move(remedy)}, cause, claim_template, option});
  return diff.refusals.back();
}

const char* name_of(Field field) {
  return field == Field::storage_class ? "StorageClass"
                                       : (field == Field::access_mode ? "access mode" : "volume mode");
}

std::string class_text(const std::optional<std::string>& name) {
  return name ? "\"" + *name + "\"" : "the default";
}

bool is_moving(const Volume& volume, const Claim& claim) {
  return std::ranges::any_of(volume.to_move,
                             [&](const Moving& each) { return each.claim.key() == claim.key(); });
}

// Chooses the PVCs that must move to another volume. PVCs that only need to grow are left out, since their
// StorageClass decides whether they must move; see checks/context/diffs.cpp.
void choose_moves(Volume& volume, const Claim& old, const Claim& wanted, const Policy& policy) {
  const bool is_named = volume.name == policy.only_template;
  if (!policy.move_volumes || (!is_named && !policy.only_template.empty())) return;
  const bool class_changes = old.storage_class() != wanted.storage_class();
  if (class_changes && !wanted.storage_class() && policy.default_class != "")
    volume.default_class = policy.default_class;
  const auto storage_class = wanted.storage_class() ? wanted.storage_class() : volume.default_class;
  const bool may_shrink =
      is_named ? policy.sets_size : volume.to < old.requested_size() && !policy.keep_larger;
  const auto size_after_move = [&](const Claim& claim) {
    if (policy.keep_smaller) return claim.requested_size();
    return may_shrink ? volume.to : std::max(volume.to, claim.requested_size());
  };
  for (const Claim& claim : volume.claims) {
    const bool lacks_class =
        (class_changes || is_named) && storage_class && claim.storage_class() != storage_class;
    const bool lacks_modes =
        old.access_modes() != wanted.access_modes() && claim.access_modes() != wanted.access_modes();
    const bool shrinks = may_shrink && claim.requested_size() > volume.to &&
                         (is_named || !can_lower_request(claim, volume.to));
    const bool grows = is_named && policy.sets_size && claim.capacity() < volume.to;
    if (claim.is_bound() && (lacks_class || lacks_modes || shrinks || grows))
      volume.to_move.push_back({claim, size_after_move(claim)});
  }
}

// Returns text such as "{app=db, tier=main}".
std::string describe_selector(const Json& selector) {
  if (selector.contains("matchExpressions")) return selector.dump();
  std::vector<std::string> labels;
  for (const auto& each : util::at(selector, "matchLabels").items())
    labels.push_back(each.key() + "=" + util::text(each.value()));
  return "{" + util::listed(labels, labels.size()) + "}";
}

// Adds a refusal for whatever makes it unsafe to replace the workload for a new selector or serviceName. Also
// decides whether its pods must stop first.
void refuse_unsafe_recreation(Diff& diff, const kube::Workload& live, std::span<const kube::Object> claims) {
  const Json& selector = diff.wanted.at("spec.selector");
  if (util::pruned(selector).is_null() ||
      !kube::selects(selector, diff.wanted.at("spec.template.metadata.labels")))
    refuse(diff, Cause::immutable, "", "Its new selector does not match the labels of its pod template.",
           "Correct the chart or its values.");
  if ((live.at("spec.paused") == true && !is_staged(live)) || diff.wanted.at("spec.paused") == true) {
    refuse(diff, Cause::immutable, "",
           fmt::format("It must be replaced ({}), but it is paused, and would get no new pods.",
                       describe_edits(diff.edits)),
           "Resume its rollout first.");
  }
  const auto kept = kube::mounted_claims(diff.wanted);
  for (const auto& name : kube::mounted_claims(live)) {
    const auto claim = std::ranges::find(claims, name, &kube::Object::name);
    if (claim == claims.end() || !Claim(*claim).is_bound()) continue;
    if (std::ranges::count(kept, name) == 0) {
      refuse(diff, Cause::immutable, "",
             fmt::format("It must be replaced ({}), and would also stop mounting PVC {}.",
                         describe_edits(diff.edits), name),
             "--recreate never detaches data. Keep that PVC mounted, at least in this upgrade.");
    }
    const Json& modes = claim->at("spec.accessModes");
    diff.stops_pods =
        diff.stops_pods || !(util::holds(modes, "ReadWriteMany") || util::holds(modes, "ReadOnlyMany"));
  }
  // The Recreate strategy waits for the old pods itself, if it can still find them.
  if (diff.wanted.text("spec.strategy.type") == "Recreate")
    diff.stops_pods = leaves_pods_behind(live, diff.wanted);
  diff.stops_pods = diff.stops_pods && kube::is_deployment(live) && live.replicas() > 0;
}

void compare_identity(Diff& diff, const kube::Workload& live, std::span<const kube::Object> claims,
                      const Policy& policy) {
  const auto compare = [&](const Edit& edit, const char* name, const Json& from, const Json& to,
                           bool only_as_update) {
    if (from == to) return;
    if (policy.recreate) return diff.edits.push_back(edit);
    refuse(diff, Cause::immutable, "",
           fmt::format("spec.{} cannot change: {} -> {}.", name, from.dump(), to.dump()),
           "Keep the old value.", Option::recreate)
        .only_as_update = only_as_update;
  };
  const Json old = util::pruned(live.at("spec.selector"));
  const Json wanted = util::pruned(diff.wanted.at("spec.selector"));
  compare({Field::selector, "", describe_selector(old), describe_selector(wanted)}, "selector", old, wanted,
          kube::selects(diff.wanted.at("spec.selector"), live.at("spec.template.metadata.labels")));
  const auto service = live.text("spec.serviceName");
  compare({Field::service_name, "", service, diff.wanted.text("spec.serviceName")}, "serviceName", service,
          diff.wanted.text("spec.serviceName"), true);
  if (diff.edits.empty()) return;
  diff.beyond_shell_hook = true;
  refuse_unsafe_recreation(diff, live, claims);
}

void compare_fixed_fields(Diff& diff, const StatefulSet& live) {
  if (const auto policy = StatefulSet(diff.wanted).pod_management_policy();
      policy != live.pod_management_policy()) {
    diff.edits.push_back({Field::pod_management_policy, "", live.pod_management_policy(), policy});
    diff.beyond_shell_hook = true;
  }
  for (const Claim& old : live.templates()) {
    if (diff.wanted.find_template(old.name())) continue;
    refuse(diff, Cause::immutable, old.name(),
           fmt::format("spec.volumeClaimTemplates: \"{}\" is removed or renamed, so its pods would start "
                       "without their data.",
                       old.name()),
           "Keep the volumeClaimTemplate under its old name.");
  }
}

// A PVC's StorageClass, access modes and volume mode never change. So a volumeClaimTemplate may change them
// only to the values that all of its existing PVCs already have, or get by a move.
void compare_kind_of_volume(Diff& diff, const Claim& old, const Claim& wanted, const Volume& volume,
                            const Policy& policy) {
  const auto compare = [&](Field field, const std::string& from, const std::string& to,
                           const auto& claim_has_it) {
    if (from == to) return;
    const Edit edit{field, volume.name, from, to};
    const auto other = std::ranges::find_if_not(volume.claims, [&](const Claim& claim) {
      return claim_has_it(claim) || (field != Field::volume_mode && is_moving(volume, claim));
    });
    if (other == volume.claims.end()) {
      diff.edits.push_back(edit);
      diff.beyond_shell_hook = true;
    } else {
      refuse(diff, field == Field::storage_class ? Cause::storage_class : Cause::access_or_volume_mode,
             volume.name,
             fmt::format("{}, but PVC {} exists and cannot change its {}.", edit.str(), other->name(),
                         name_of(field)),
             !other->is_bound() ? "That PVC has no volume. If it will get none and never held data, remove "
                                  "it and the StatefulSet by hand, then try again."
                                : (field == Field::volume_mode
                                       ? "Keep the old value. Only a backup and a restore can change it."
                                       : "Keep the old value."),
             other->is_bound() && field != Field::volume_mode ? Option::move_volumes : Option::none);
    }
  };
  compare(Field::storage_class, class_text(old.storage_class()), class_text(wanted.storage_class()),
          [&](const Claim& claim) {
            const auto name = wanted.storage_class() ? wanted.storage_class() : policy.default_class;
            // A rollback may return to "the default" without the RBAC permission to see which StorageClass
            // that is.
            return name ? claim.storage_class() == name
                        : policy.keep_larger && !policy.must_know_default && claim.is_bound();
          });
  compare(Field::access_mode, util::listed(old.access_modes()), util::listed(wanted.access_modes()),
          [&](const Claim& claim) { return claim.access_modes() == wanted.access_modes(); });
  compare(Field::volume_mode, old.volume_mode(), wanted.volume_mode(),
          [&](const Claim& claim) { return claim.volume_mode() == wanted.volume_mode(); });

  const Json from = stored_form(old)["spec"];
  const Json to = stored_form(wanted)["spec"];
  // The shell hook lets the API server compare these fields literally, so it refuses even a different
  // spelling of the same value, such as the StorageClass moving from the legacy annotation to
  // spec.storageClassName.
  if (util::member(from, "storageClassName") != util::member(to, "storageClassName") ||
      util::member(from, "accessModes") != util::member(to, "accessModes") ||
      old.annotation(legacy_class_annotation) != wanted.annotation(legacy_class_annotation))
    diff.beyond_shell_hook = true;
  for (const char* field :
       {"selector", "volumeName", "dataSource", "dataSourceRef", "volumeAttributesClassName"}) {
    if (util::member(from, field) == util::member(to, field)) continue;
    refuse(diff, Cause::immutable, volume.name,
           fmt::format("spec.volumeClaimTemplates: {} of \"{}\" cannot change: {} -> {}.", field, volume.name,
                       util::member(from, field).dump(), util::member(to, field).dump()),
           "Keep the old value; existing PVCs cannot follow.");
  }
}

// Whether every PVC has this smaller size already, or can be given it.
bool all_can_follow(const Volume& volume) {
  return std::ranges::all_of(volume.claims, [&](const Claim& claim) {
    return claim.requested_size() <= volume.to || can_lower_request(claim, volume.to) ||
           is_moving(volume, claim);
  });
}

std::string remedy_for_shrink(const kube::Quantity& from, const Volume& volume) {
  const auto largest = std::ranges::max(volume.claims, {}, &Claim::capacity).capacity();
  if (largest < from && std::ranges::all_of(volume.claims, &Claim::is_bound))
    return fmt::format("Ask for more than the {} that its PVCs have.", largest.str());
  return fmt::format("Keep the size at {}. --keep-larger-volumes changes only the volumeClaimTemplate.",
                     from.str());
}

// Returns whether the PVCs are to get the template's size.
bool compare_size(Diff& diff, const kube::Quantity& from, const Volume& volume, const Policy& policy) {
  if (volume.to >= from) {
    const auto field = policy.keep_smaller ? Field::template_size_only : Field::size;
    if (volume.to > from) diff.edits.push_back({field, volume.name, from.str(), volume.to.str()});
    return true;
  }
  if (all_can_follow(volume) && (!policy.keep_larger || volume.name == policy.only_template)) {
    diff.edits.push_back({Field::size, volume.name, from.str(), volume.to.str()});
    diff.beyond_shell_hook = true;
    return true;
  }
  if (policy.keep_larger) {
    diff.edits.push_back({Field::template_size_only, volume.name, from.str(), volume.to.str()});
  } else {
    refuse(diff, Cause::shrink, volume.name,
           fmt::format("{}: {}, and volumes cannot shrink.", volume.name, describe_shrink(from, volume.to)),
           remedy_for_shrink(from, volume), Option::move_volumes);
  }
  return false;
}

void add_template(Diff& diff, const Volume& volume, const Policy& policy) {
  diff.beyond_shell_hook = true;
  if (policy.restart_pods) {
    diff.edits.push_back({Field::added_template, volume.name, "", volume.to.str()});
    return;
  }
  refuse(diff, Cause::immutable, volume.name,
         fmt::format("spec.volumeClaimTemplates: \"{}\" is added. Running pods get the new, empty volume "
                     "only by restarting, and lose what they keep in its place now.",
                     volume.name),
         "", Option::restart_pods);
}

Volume diff_volume(Diff& diff, const Claim& wanted, std::span<const kube::Object> claims,
                   const Policy& policy) {
  Volume volume{wanted.name(), std::nullopt, wanted.requested_size(),
                claims_of(StatefulSet(diff.live.value_or(diff.wanted)), wanted, claims)};
  const auto old = diff.live ? diff.live->find_template(wanted.name()) : std::nullopt;
  bool claims_follow = true;
  if (old) {
    volume.from = old->requested_size();
    choose_moves(volume, *old, wanted, policy);
    claims_follow = compare_size(diff, old->requested_size(), volume, policy);
    compare_kind_of_volume(diff, *old, wanted, volume, policy);
  } else if (diff.live) {
    add_template(diff, volume, policy);
  }
  const bool is_named = volume.name == policy.only_template;
  if (!volume.to_move.empty()) diff.beyond_shell_hook = true;
  if (policy.keep_smaller) return volume;
  volume.must_resize = old && (is_named || volume.to != old->requested_size());
  if (is_named ? policy.move_volumes : !claims_follow || !policy.only_template.empty()) return volume;
  const bool may_lower = is_named || (old && volume.to < old->requested_size());
  for (const Claim& claim : volume.claims) {
    const bool too_small = claim.requested_size() < volume.to;
    const bool lowered = may_lower && claim.requested_size() > volume.to;
    if ((too_small || lowered) && claim.capacity() < volume.to && !is_moving(volume, claim))
      volume.to_resize.push_back(claim);
  }
  return volume;
}

}  // namespace

std::string Edit::str() const {
  switch (field) {
    case Field::size:
      return fmt::format("{}: {} -> {}", claim_template, from, to);
    case Field::template_size_only:
      return fmt::format("{}: {} -> {} (its PVCs keep their size)", claim_template, from, to);
    case Field::storage_class:
    case Field::access_mode:
    case Field::volume_mode:
      return fmt::format("{}: {} {} -> {}", claim_template, name_of(field), from, to);
    case Field::added_template:
      return fmt::format("{}: a new volumeClaimTemplate of {}", claim_template, to);
    case Field::pod_management_policy:
      return fmt::format("podManagementPolicy: {} -> {}", from, to);
    case Field::selector:
      return fmt::format("selector: {} -> {}", from, to);
    case Field::service_name:
      return fmt::format("serviceName: \"{}\" -> \"{}\"", from, to);
    case Field::other:
      break;
  }
  return "the labels, annotations, limits or order of its volumeClaimTemplates";
}

std::string describe_edits(const std::vector<Edit>& edits) {
  std::vector<std::string> texts(edits.size());
  std::ranges::transform(edits, texts.begin(), &Edit::str);
  return util::listed(texts);
}

bool Diff::recreates() const {
  return replaces() && std::ranges::any_of(edits, [](const Edit& each) {
           return each.field == Field::selector || each.field == Field::service_name;
         });
}

bool Diff::adds_template() const {
  return live && !left_to_chart &&
         std::ranges::any_of(volumes, [](const Volume& volume) { return !volume.from; });
}

bool Diff::has_work() const {
  return replaces() || (refusals.empty() && std::ranges::any_of(volumes, [](const Volume& each) {
                          return !each.to_resize.empty() || !each.to_move.empty();
                        }));
}

Diff diff_storage(const kube::Workload& wanted, const std::optional<kube::Workload>& live,
                  std::span<const kube::Object> claims, const Policy& policy) {
  Diff diff{wanted, live};
  if (live) compare_identity(diff, *live, claims, policy);
  const auto set = live ? kube::as_stateful_set(*live) : std::nullopt;
  if (set) compare_fixed_fields(diff, *set);
  for (const Claim& each : wanted.templates())
    diff.volumes.push_back(diff_volume(diff, each, claims, policy));
  if (!live || !diff.refusals.empty()) return diff;

  if (diff.edits.empty() && !same_templates(*live, wanted)) diff.edits.push_back({Field::other});
  // Only the CLI can make the Namespace an owner of the PVCs, which protects them if Helm gives up waiting
  // and creates the StatefulSet.
  if (!diff.edits.empty() && recreation_deletes_claims(*live, wanted, policy.by_helm))
    diff.beyond_shell_hook = true;
  if (!diff.edits.empty() && set && set->is_in_partitioned_rollout() && !is_paused(*live) &&
      !(is_staged(*live) && policy.by_helm)) {
    refuse(diff, Cause::immutable, "",
           fmt::format("It must be replaced ({}), but a partitioned rollout is under way, and a replacement "
                       "would forget which pods must stay on the old revision.",
                       describe_edits(diff.edits)),
           "Finish or undo the rollout first.");
  }
  if (const Json& finalizers = live->at("metadata.finalizers");
      !diff.edits.empty() && !finalizers.empty() && !live->is_terminating()) {
    refuse(diff, Cause::immutable, "",
           fmt::format("It must be replaced ({}), but it has the finalizer {}. The controller behind that "
                       "would treat the deletion as an uninstall, and may clean up the data.",
                       describe_edits(diff.edits), util::text(finalizers.front())),
           "Make this change through whatever set the finalizer.");
  }
  return diff;
}

bool recreation_deletes_claims(const kube::Workload& live, const kube::Workload& wanted, bool by_helm) {
  if (!live.deletes_claims("whenScaled") && !wanted.deletes_claims("whenScaled")) return false;
  const Json& managers = live.at("metadata.managedFields");
  std::set<bool> set_by_helm;
  for (const Json& entry : managers) {
    if (!util::at(entry, "fieldsV1.f:spec.f:replicas").is_null())
      set_by_helm.insert(util::contains(util::text(entry, "manager"), "helm"));
  }
  const bool helm_has_the_count = managers.empty() || set_by_helm == std::set{true};
  if (helm_has_the_count && !wanted.at("spec.replicas").is_null()) return false;
  // A rollback would create it from an earlier manifest, which may leave the count out.
  return live.replicas() > wanted.replicas() || (by_helm && live.replicas() > 1);
}

bool can_lower_request(const Claim& claim, const kube::Quantity& size) {
  return claim.is_bound() && claim.capacity() < size;
}

std::string describe_shrink(const kube::Quantity& from, const kube::Quantity& to) {
  const bool lost_its_i = from.is_binary() && !to.is_binary() && from.str() == to.str() + "i";
  return fmt::format("{} -> {} is smaller{}", from.str(), to.str(),
                     lost_its_i ? " (without the i, a unit counts in 1000s, not 1024s)" : "");
}

ClaimDiff diff_claim(const kube::Claim& wanted, const kube::Claim& live, const Policy& policy) {
  const auto size = wanted.requested_size();
  Volume volume{live.name(), live.requested_size(), size, {live}};
  volume.must_resize = size != live.requested_size();
  const bool is_named = !policy.only_template.empty();
  const bool lowers = size < live.requested_size() && can_lower_request(live, size);
  const bool shrinks = size < live.requested_size() && !lowers;
  const bool changes_kind = live.access_modes() != wanted.access_modes() ||
                            (wanted.storage_class() && wanted.storage_class() != live.storage_class());
  const bool must_move = shrinks || changes_kind ||
                         (is_named && (volume.must_resize || live.capacity() < size || is_restore(wanted)));
  if (policy.move_volumes && must_move && live.is_bound() && live.volume_mode() == wanted.volume_mode())
    volume.to_move.push_back({live, size});
  else if (volume.must_resize && !shrinks && !changes_kind)
    volume.to_resize.push_back(live);
  return {wanted, volume};
}

}  // namespace plan
