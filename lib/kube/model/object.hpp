#pragma once

#include <compare>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "lib/util/json.hpp"
#include "lib/yaml/stream.hpp"

// A Kubernetes object of any kind, held as JSON, with helpers for names and label selectors.
namespace kube {

// The identity of an object. The API version is not part of it.
struct Key {
  std::string group;
  std::string kind;
  std::string ns;
  std::string name;

  bool operator==(const Key&) const = default;
  bool operator<(const Key& other) const;
};

// An immutable Kubernetes object, cheap to copy.
class Object {
 public:
  Object() : Object(util::Json::object()) {}
  explicit Object(util::Json json, yaml::Source source = {});

  // Returns an object that has only its identity.
  static Object named(std::string_view api_version, std::string_view kind, std::string_view ns,
                      std::string_view name);

  const util::Json& json() const { return m_data->json; }
  const yaml::Source& source() const { return m_data->source; }
  const Key& key() const { return m_data->key; }
  const std::string& kind() const { return key().kind; }
  const std::string& ns() const { return key().ns; }
  const std::string& name() const { return key().name; }
  std::string api_version() const { return text("apiVersion"); }
  std::string uid() const { return text("metadata.uid"); }

  const util::Json& at(std::string_view path) const { return util::at(json(), path); }
  std::string text(std::string_view path) const { return util::text(json(), path); }
  std::string label(std::string_view name) const;
  std::string annotation(std::string_view name) const;

  bool is(std::string_view group, std::string_view kind) const;
  bool is_terminating() const { return !at("metadata.deletionTimestamp").is_null(); }

  // Whether one of its ownerReferences has this value in this field, such as "uid" or "kind".
  bool has_owner(std::string_view field, std::string_view value) const;

  // The first says whether the condition of this type is True. The second returns that condition, or null.
  bool has_condition(std::string_view type) const;
  const util::Json& condition(std::string_view type) const;

  // Returns "StatefulSet milvus/my-etcd".
  std::string title() const;

  // Returns a copy with a JSON merge patch applied.
  Object with(const util::Json& patch) const;
  Object in_namespace(const std::string& ns) const;

 private:
  struct Data {
    util::Json json;
    yaml::Source source;
    Key key;
  };
  std::shared_ptr<const Data> m_data;
};

using Objects = std::vector<Object>;

std::string group_of(std::string_view api_version);
std::vector<std::string> titles_of(const Objects& objects);
std::vector<std::string> names_of(const auto& objects) {
  std::vector<std::string> names;
  names.reserve(objects.size());
  for (const auto& object : objects) names.push_back(object.name());
  return names;
}

// Whether a label selector (matchLabels and matchExpressions) matches these labels. An empty one matches all.
bool selects(const util::Json& selector, const util::Json& labels);

// Whether Kubernetes accepts this as an object's name (a DNS subdomain).
bool is_valid_name(std::string_view name);

// An object as a user names it: Kind/name, or Kind/namespace/name. The kind may be in any case, or be pvc,
// sts or deploy.
struct ObjectName {
  std::string kind;
  std::string ns;  // "" for any
  std::string name;

  static std::optional<ObjectName> parse(const std::string& text);

  bool is_of(const Object& object) const;
  std::string str() const;
};

// Returns "kubectl describe pod db-0 -n milvus".
util::Command describe_command(const Object& object);

// The plugin's own hook, which the post-renderer adds, has this label on every object.
inline constexpr const char* prepare_hook_label = "helm-milvus/hook";

}  // namespace kube
