#include "renderers/plugin_hook_rights.hpp"

#include <algorithm>

#include "helm/patch.hpp"
#include "kube/pod_inputs.hpp"
#include "milvus/operators.hpp"
#include "storage/controllers.hpp"
#include "storage/journal.hpp"
#include "util/text.hpp"

namespace renderers {
namespace {

using Names = std::set<std::string>;

constexpr const char* rbac_group = "rbac.authorization.k8s.io";

// A rule with no names would hold for every object.
void allow_named(Rules& rules, const char* group, const char* resource, const std::vector<std::string>& verbs,
                 const Names& names) {
  if (!names.empty()) rules.allow(group, resource, verbs, {names.begin(), names.end()});
}

Names config_maps_for(const Names& stateful_sets) {
  Names names;
  for (const auto& set : stateful_sets) names.insert({storage::journal_name(set), storage::probe_name});
  return names;
}

// What is dropped cannot be named when rendering, so the kinds that hold or mount data are listed.
void allow_reading(Rules& rules, const HookBrief& brief, const kube::Objects& objects) {
  rules.allow("", "namespaces", {"get"});  // in a Role, that is only its own
  for (const char* resource : {"configmaps", "persistentvolumeclaims"})
    rules.allow("", resource, {"get", "list"});
  for (const char* resource : {"pods", "services", "resourcequotas", "limitranges"})
    rules.allow("", resource, {"list"});
  for (const char* resource : {"statefulsets", "deployments", "daemonsets", "replicasets"})
    rules.allow("apps", resource, {"list"});
  rules.allow("apps", "controllerrevisions", {"get"});
  for (const char* resource : {"jobs", "cronjobs"}) rules.allow("batch", resource, {"list"});
  // Nobody can grant a right that they lack, and a namespace's administrator has none on a kind that is
  // absent.
  for (const kube::Kind& kind : milvus::kinds_with_size_fields()) {
    const auto is_of_it = [&](const kube::Object& each) { return each.is(kind.group, kind.kind); };
    if (brief.target != Target::helm4 || std::ranges::any_of(objects, is_of_it))
      rules.allow(kind.group, util::lowercase(kind.kind) + (kind.kind.ends_with('s') ? "es" : "s"), {"list"});
  }
}

// Only the cluster knows a kind's resource name. CRDs follow English, which is sure unless the kind ends in
// s.
std::optional<std::string> regular_plural(const std::string& kind) {
  const auto name = util::lowercase(kind);
  if (name.size() < 2 || name.ends_with('s')) return std::nullopt;
  if (name.ends_with('x') || name.ends_with("ch") || name.ends_with("sh")) return name + "es";
  const bool after_vowel = util::contains("aeiou", name.substr(name.size() - 2, 1));
  return name.ends_with('y') && !after_vowel ? name.substr(0, name.size() - 1) + "ies" : name + "s";
}

// A custom resource may own PVCs, which go with it when the change renames it.
void allow_reading_owners(Rules& rules, const kube::Objects& objects) {
  std::set<std::pair<std::string, std::string>> resources;
  for (const kube::Object& object : objects) {
    const auto plural = helm::is_built_in(object) ? std::nullopt : regular_plural(object.kind());
    if (plural && kube::is_valid_name(*plural) && kube::is_valid_name(object.key().group))
      resources.emplace(object.key().group, *plural);
  }
  for (const auto& [group, plural] : resources) rules.allow(group, plural, {"list"});
}

void allow_references(Rules& rules, const kube::Objects& objects) {
  std::map<std::string, Names> by_kind;
  for (const kube::Object& object : objects) {
    for (const auto& reference : kube::references_of_pods(object, kube::Optional::included)) {
      if (kube::is_valid_name(reference.object.name))
        by_kind[reference.object.kind].insert(reference.object.name);
    }
  }
  allow_named(rules, "", "secrets", {"get"}, by_kind["Secret"]);
  allow_named(rules, "", "serviceaccounts", {"get"}, by_kind["ServiceAccount"]);
}

}  // namespace

Rules rules_to_finish(const Names& stateful_sets, const std::string& finish_role) {
  Rules rules;
  if (stateful_sets.empty()) return rules;
  allow_named(rules, "apps", "statefulsets", {"get", "patch"}, stateful_sets);
  // RBAC cannot limit a plain create by name, and only a plain create can try admission on a name in use.
  rules.allow("apps", "statefulsets", {"create"});
  allow_named(rules, "", "configmaps", {"get", "patch", "delete"}, config_maps_for(stateful_sets));
  rules.allow("", "persistentvolumeclaims", {"get", "list", "patch"});  // their ordinals are not known yet
  rules.allow("", "pods", {"list"});
  rules.allow("", "events", {"create"});
  if (!finish_role.empty()) rules.allow(rbac_group, "roles", {"patch"}, {finish_role});
  return rules;
}

Rules rules_to_run(const HookBrief& brief, const std::string& ns, const kube::Objects& objects,
                   const std::vector<storage::EarlyClaim>& early_claims) {
  const Names& sets = brief.stateful_sets.at(ns);
  Rules rules = rules_to_finish(sets, "");
  allow_named(rules, "apps", "statefulsets", {"delete"}, sets);
  allow_named(rules, "", "configmaps", {"create"}, config_maps_for(sets));
  if (brief.loses_rights_at_timeout() && !sets.empty()) {
    for (const char* resource : {"roles", "rolebindings"})
      rules.allow(rbac_group, resource, {"create", "patch"}, {finish_role(brief.role_in(ns))});
  }
  Names declared;
  Names early;
  for (const kube::Object& object : objects) {
    if (kube::is_claim(object) && kube::is_valid_name(object.name())) declared.insert(object.name());
  }
  for (const auto& each : early_claims) early.insert(checked_name(each.claim));
  allow_named(rules, "", "persistentvolumeclaims", {"patch"}, declared);
  allow_named(rules, "", "persistentvolumeclaims", {"create", "patch"}, early);
  allow_reading(rules, brief, objects);
  allow_reading_owners(rules, objects);
  allow_references(rules, objects);
  return rules;
}

}  // namespace renderers
