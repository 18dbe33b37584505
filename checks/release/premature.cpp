#include "checks/release/premature.hpp"

#include <algorithm>

#include "checks/dry_run.hpp"
#include "kube/compare.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

using util::Json;

bool depends_on_new_object(const Change& change, const kube::Object& object, const kube::Response& answer) {
  const auto all = change.objects_and_hooks();
  const auto comes_first = [&](const kube::Object& other) {
    return !runs_before(change, object) || runs_before(change, other);
  };
  if (answer.because(kube::Reason::namespace_missing)) {
    return (change.helm().create_namespace && object.ns() == change.ns()) ||
           std::ranges::any_of(all, [&](const kube::Object& other) {
             return other.key() == kube::Key{"", "Namespace", "", object.ns()} && comes_first(other);
           });
  }
  if (!answer.because(kube::Reason::reference_missing)) return false;
  return std::ranges::any_of(all, [&](const kube::Object& other) {
    return other.key() != object.key() && comes_first(other) && answer.mentions(other);
  });
}

const Json& schema_for(const kube::Object& crd, const kube::Object& object) {
  static const Json none;
  for (const Json& version : crd.at("spec.versions")) {
    if (object.api_version().ends_with("/" + util::text(version, "name")))
      return util::at(version, "schema.openAPIV3Schema");
  }
  return none;
}

// What one level of a schema demands, apart from the levels below it.
Json own_rules(Json schema) {
  if (!schema.is_object()) return nullptr;
  for (const char* key : {"properties", "items", "additionalProperties", "description"}) schema.erase(key);
  return schema;
}

// Whether the new schema refuses this field too: its rules are the same, or its value is still not listed.
bool is_still_refused(const Json* old, const Json* next, const Json* value, const std::string& path) {
  bool same_rules = true;
  for (const auto& step : util::split(util::replaced(path, "[", ".["), '.')) {
    same_rules = same_rules && own_rules(*old) == own_rules(*next);
    for (const Json** schema : {&old, &next}) {
      const Json& named = util::member(util::member(**schema, "properties"), step);
      *schema = !named.is_null()
                    ? &named
                    : &util::member(**schema, step.starts_with('[') ? "items" : "additionalProperties");
    }
    const auto index = util::parse_integer(step.substr(1, step.size() - 2)).value_or(-1);
    const bool is_item = value->is_array() && index >= 0 && static_cast<std::size_t>(index) < value->size();
    value = is_item ? &(*value)[static_cast<std::size_t>(index)] : &util::member(*value, step);
  }
  const Json& choices = util::member(*next, "enum");
  if (choices.is_array() && !value->is_null() &&
      std::find(choices.begin(), choices.end(), *value) == choices.end())
    return true;
  return same_rules && *old == *next;
}

bool new_schema_may_allow(const kube::Object& live_crd, const kube::Object& crd, const kube::Object& object,
                          const kube::Response& answer) {
  const Json& old = schema_for(live_crd, object);
  const Json& next = schema_for(crd, object);
  return old != next && std::ranges::none_of(answer.refused_fields(), [&](const std::string& path) {
           return is_still_refused(&old, &next, &object.json(), path);
         });
}

// Whether `rule` is of the kind that made the server give this answer.
bool has_caused(const kube::Object& rule, const kube::Object& object, const kube::Response& answer) {
  if (rule.kind() == "CustomResourceDefinition") {
    return rule.text("spec.group") == object.key().group && rule.text("spec.names.kind") == object.kind() &&
           answer.status != 403 && !answer.because(kube::Reason::denied_by_policy);
  }
  if (rule.is("", "Namespace"))
    return rule.name() == object.ns() && answer.because(kube::Reason::pod_security);
  return rule.ns() == object.ns() &&
         ((rule.is("", "ResourceQuota") && answer.exceeds_quota(rule.name())) ||
          (rule.is("", "LimitRange") && answer.because(kube::Reason::outside_limit_range)));
}

}  // namespace

void rule_out_premature_refusal(const Change& change, const kube::Object& object,
                                const kube::Response& answer) {
  if (depends_on_new_object(change, object, answer))
    throw kube::Unknown("some objects depend on others that do not exist yet, so they cannot be tried");
  for (const auto& rule : change.objects_and_hooks()) {
    if (!has_caused(rule, object, answer) || (runs_before(change, object) && !runs_before(change, rule)))
      continue;
    const auto live = change.cluster().find(rule.key());
    if (!live) continue;
    const bool changes =
        rule.kind() == "CustomResourceDefinition"
            ? new_schema_may_allow(*live, rule, object, answer)
            : kube::first_difference(live->json(), change.previous_manifest(rule.key()), rule.json())
                  .has_value();
    if (changes) throw kube::Unknown("{} changes first, so what it governs cannot be tried", rule.title());
  }
}

}  // namespace checks
