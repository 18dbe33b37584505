#include "checks/premature.hpp"

#include <algorithm>

#include "checks/compare.hpp"
#include "checks/dry_run.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

using kube::Json;

bool depends_on_new_object(const Change& change, const kube::Object& object, const kube::Response& answer) {
  const auto message = kube::text(answer.body, "message");  // a name in it may hold a hidden word
  const auto all = change.objects_and_hooks();
  const auto comes_first = [&](const kube::Object& other) {
    return !runs_before(change, object) || runs_before(change, other);
  };
  if (answer.not_found() && kube::contains(message, "namespaces \"")) {
    return (change.flags.create_namespace && object.ns() == change.ns) ||
           std::ranges::any_of(all, [&](const kube::Object& other) {
             return other.key() == kube::Key{"", "Namespace", "", object.ns()} && comes_first(other);
           });
  }
  if (!kube::contains(message, "not found") && !kube::contains(message, "was found")) return false;
  return std::ranges::any_of(all, [&](const kube::Object& other) {
    return other.key() != object.key() && comes_first(other) && kube::contains(message, other.name()) &&
           kube::contains(kube::lowercase(message), kube::lowercase(other.kind()));
  });
}

const Json& schema_for(const kube::Object& crd, const kube::Object& object) {
  static const Json none;
  for (const Json& version : crd.at("spec.versions")) {
    if (object.api_version().ends_with("/" + kube::text(version, "name")))
      return kube::at(version, "schema.openAPIV3Schema");
  }
  return none;
}

// The paths, such as spec.items[0].size, of the fields that the server objects to.
std::vector<std::string> refused_fields(const kube::Response& answer) {
  std::vector<std::string> paths;
  for (const Json& cause : kube::at(answer.body, "details.causes")) {
    if (const auto path = kube::text(cause, "field"); !path.empty() && path != "<nil>") paths.push_back(path);
  }
  for (const auto& word : kube::split(kube::replaced(kube::text(answer.body, "message"), "\n", " "), ' ')) {
    if (word.starts_with('.') && word.ends_with(':')) paths.push_back(word.substr(1, word.size() - 2));
  }
  return paths;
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
  for (const auto& step : kube::split(kube::replaced(path, "[", ".["), '.')) {
    same_rules = same_rules && own_rules(*old) == own_rules(*next);
    for (const Json** schema : {&old, &next}) {
      const Json& named = kube::member(kube::member(**schema, "properties"), step);
      *schema = !named.is_null()
                    ? &named
                    : &kube::member(**schema, step.starts_with('[') ? "items" : "additionalProperties");
    }
    const auto index = kube::parse_integer(step.substr(1, step.size() - 2)).value_or(-1);
    const bool is_item = value->is_array() && index >= 0 && static_cast<std::size_t>(index) < value->size();
    value = is_item ? &(*value)[static_cast<std::size_t>(index)] : &kube::member(*value, step);
  }
  const Json& choices = kube::member(*next, "enum");
  if (choices.is_array() && !value->is_null() &&
      std::find(choices.begin(), choices.end(), *value) == choices.end())
    return true;
  return same_rules && *old == *next;
}

bool schema_may_come_to_allow(const kube::Object& live_crd, const kube::Object& crd,
                              const kube::Object& object, const kube::Response& answer) {
  const Json& old = schema_for(live_crd, object);
  const Json& next = schema_for(crd, object);
  return old != next && std::ranges::none_of(refused_fields(answer), [&](const std::string& path) {
           return is_still_refused(&old, &next, &object.json(), path);
         });
}

// Whether `rule` is of the kind that made the server give this answer.
bool has_caused(const kube::Object& rule, const kube::Object& object, const kube::Response& answer) {
  const auto said = kube::text(answer.body, "message");
  if (rule.kind() == "CustomResourceDefinition") {
    return rule.text("spec.group") == object.key().group && rule.text("spec.names.kind") == object.kind() &&
           answer.status != 403 && !kube::contains(said, "denied");
  }
  if (rule.is("", "Namespace")) return rule.name() == object.ns() && kube::contains(said, "PodSecurity");
  return rule.ns() == object.ns() &&
         ((rule.is("", "ResourceQuota") && kube::contains(said, "quota: " + rule.name())) ||
          (rule.is("", "LimitRange") && kube::contains(said, " usage per ")));
}

}  // namespace

void rule_out_premature_refusal(const Change& change, const kube::Object& object,
                                const kube::Response& answer) {
  if (depends_on_new_object(change, object, answer))
    throw Unknown("some objects depend on others that do not exist yet, so they cannot be tried");
  for (const auto& rule : change.objects_and_hooks()) {
    if (!has_caused(rule, object, answer) || (runs_before(change, object) && !runs_before(change, rule)))
      continue;
    const auto live = change.cluster.find(rule.key());
    if (!live) continue;
    const bool changes =
        rule.kind() == "CustomResourceDefinition"
            ? schema_may_come_to_allow(*live, rule, object, answer)
            : first_difference(live->json(), change.previous_manifest(rule.key()), rule.json()).has_value();
    if (changes) throw Unknown("{} changes first, so what it governs cannot be tried", rule.title());
  }
}

}  // namespace checks
