#include "checks/context/applied_object.hpp"

#include <algorithm>
#include <array>

#include "checks/context/dry_run.hpp"
#include "lib/helm/patch.hpp"
#include "lib/util/text.hpp"

// Predicts the fields that decide whether a PVC is deleted, as they will be after a manifest is applied. It
// models Helm's three-way merge, server-side apply with its field managers, and the apply of other tools, and
// prefers the server's dry run where there is one.
namespace checks {
namespace {

using util::Json;

using Pointer = Json::json_pointer;
using Method = ApplyMethod::Kind;

constexpr std::array deciding_fields = {"/spec/replicas", "/spec/ordinals/start",
                                        "/spec/persistentVolumeClaimRetentionPolicy/whenScaled",
                                        "/spec/persistentVolumeClaimRetentionPolicy/whenDeleted"};

Json field_of(const Json& object, const Pointer& field) {
  return object.contains(field) ? object.at(field) : Json();
}

// Whether the manifest has null for this field or for a mapping above it, as an empty template value gives.
bool sets_to_null(const Json& manifest, Pointer field) {
  while (!field.empty() && !manifest.contains(field)) field.pop_back();
  return !field.empty() && manifest.at(field).is_null();
}

// Returns where an entry of managedFields lists this field.
Pointer managed_fields_pointer(const Pointer& field) {
  return Pointer("/fieldsV1" + util::replaced(field.to_string(), "/", "/f:"));
}

// Updates the managedFields `entries` for one field, as a server-side apply would. Returns whether the field
// loses its last manager.
bool update_field_managers(Json& entries, const Pointer& field, const ApplyMethod& method, bool is_set,
                           bool changes) {
  const Pointer mark = managed_fields_pointer(field);
  bool was_ours = false;
  bool is_anothers = false;
  for (Json& entry : entries) {
    if (!entry.contains(mark)) continue;
    const bool is_ours = util::text(entry, "manager") == method.manager &&
                         (util::text(entry, "operation") == "Apply" || method.takes_over_updates);
    (is_ours ? was_ours : is_anothers) = true;
    if (is_ours || changes) entry.at(mark.parent_pointer()).erase(mark.back());
  }
  if (is_set) {
    Json& entry = entries.emplace_back(Json{{"manager", method.manager}, {"operation", "Apply"}});
    entry[mark] = Json::object();
  }
  return was_ours && !is_anothers;
}

bool is_managed_by(const Json& entries, const std::string& manager) {
  return std::any_of(entries.begin(), entries.end(),
                     [&](const Json& each) { return util::text(each, "manager") == manager; });
}

void merge_deciding_fields(Json& result, const kube::Object& live, const Json& previous,
                           const kube::Object& wanted, const ApplyMethod& method) {
  Json patched = live.json();
  if (method.kind == Method::helm_patch)
    patched.merge_patch(helm::strategic_patch(previous, wanted, live.json()).patch);
  Json& entries = result["metadata"]["managedFields"] = live.at("metadata.managedFields");
  const bool has_our_entries = is_managed_by(entries, method.manager);
  for (const char* path : deciding_fields) {
    const Pointer field(path);
    const Json value = field_of(wanted.json(), field);
    const bool is_set = !value.is_null() || sets_to_null(wanted.json(), field);
    bool is_removed = method.kind != Method::helm_patch && !field_of(previous, field).is_null();
    if (method.kind == Method::server_side) {
      const bool changes = is_set && value != field_of(live.json(), field);
      // Where the field managers do not show what was applied, as offline, the previous manifest does.
      const bool is_anothers =
          !has_our_entries && std::any_of(entries.begin(), entries.end(), [&](const Json& each) {
            return each.contains(managed_fields_pointer(field));
          });
      const bool is_dropped = update_field_managers(entries, field, method, is_set, changes);
      is_removed = has_our_entries ? is_dropped : is_removed && !is_anothers;
    }
    if (const Json kept = field_of(patched, field); !is_set && !is_removed && !kept.is_null())
      result[field] = kept;
  }
}

// Returns the ownerReferences after the apply. Every tool merges this list by UID.
Json merged_owners(const kube::Object& live, const Json& previous, const kube::Object& wanted) {
  constexpr const char* path = "metadata.ownerReferences";
  Json owners = wanted.at(path);
  const kube::Object applied(previous.is_object() ? previous : Json::object());
  for (const Json& each : live.at(path)) {
    const auto uid = util::text(each, "uid");
    if (!wanted.has_owner("uid", uid) && !applied.has_owner("uid", uid)) owners.push_back(each);
  }
  return owners;
}

}  // namespace

ApplyMethod apply_method(const Change& change, const kube::Object& live, const kube::Object& wanted) {
  const auto& options = change.helm;
  if (options.force_replace || change.syncs_with_replace ||
      (!change.by_helm() &&
       (gitops::has_argo_option(live, "Replace") || gitops::has_argo_option(wanted, "Replace"))))
    return {Method::replace};
  if (!change.by_helm()) return {Method::other_tool};
  return {options.server_side ? Method::server_side : Method::helm_patch, options.field_manager,
          change.operation == Operation::rollback || !change.baseline.server_side};
}

kube::Object applied_to(const kube::Object& live, const Json& previous, const kube::Object& wanted,
                        const ApplyMethod& method) {
  if (method.kind == Method::replace) return wanted;
  Json result = wanted.json();
  if (Json owners = merged_owners(live, previous, wanted); !owners.empty())
    result["metadata"]["ownerReferences"] = std::move(owners);
  if (kube::is_stateful_set(wanted)) merge_deciding_fields(result, live, previous, wanted, method);
  return kube::Object(std::move(result), wanted.source());
}

kube::Object applied_by(const Change& change, const kube::Object& live, const kube::Object& wanted) {
  const auto method = apply_method(change, live, wanted);
  const Json& stored = change.previous_manifest(live.key());
  auto merged = applied_to(live, stored.is_null() ? change.last_applied(live) : stored, wanted, method);
  // A dry run is the request that Helm will send, except that it cannot convert field managers first.
  const bool can_be_tried = change.by_helm() && change.knows_previous() && kube::is_stateful_set(wanted) &&
                            !(method.kind == Method::server_side && method.takes_over_updates);
  if (!can_be_tried || !is_changed(change, wanted) || !server_accepts(change, wanted)) return merged;
  const kube::Object answer(dry_run(change, wanted).body);
  if (answer.uid().empty() || answer.uid() != live.uid()) return merged;
  Json result = merged.json();
  for (const char* path : deciding_fields) result[Pointer(path)] = field_of(answer.json(), Pointer(path));
  return kube::Object(std::move(result), wanted.source());
}

}  // namespace checks
