// Kubernetes objects for tests.
#pragma once

#include "lib/kube/model/manifests.hpp"
#include "lib/util/files.hpp"
#include "lib/yaml/reader.hpp"
#include "lib/yaml/stream.hpp"
#include "lib/yaml/writer.hpp"

namespace test {

// An object of objects.yaml, by name; or {name: {/json/pointer: value, ...}}, where null removes.
inline kube::Object object(const util::Json& description) {
  static const util::Json bases = yaml::parse(util::read_file(UNIT_TESTS "/support/objects.yaml"));
  if (description.is_string()) return kube::Object(bases.at(util::text(description)));
  util::Json json = bases.at(description.begin().key());
  for (const auto& change : description.begin()->items()) {
    const util::Json::json_pointer pointer(change.key());
    json[pointer] = change.value();
    if (change.value().is_null()) json[pointer.parent_pointer()].erase(pointer.back());
  }
  return kube::Object(json);
}

inline kube::Objects objects(const util::Json& descriptions) {
  kube::Objects all;
  for (const util::Json& each : descriptions) all.push_back(object(each));
  return all;
}

// The same from a list in YAML, such as "[sts, {claim: {/metadata/name: other}}]".
inline kube::Objects objects(const char* descriptions) {
  return objects(yaml::parse(descriptions));
}

inline kube::Object object(const char* description) {
  return object(yaml::parse(description));
}

// The StatefulSet with both retention policies at Delete.
inline kube::Object deleting(const kube::Object& set) {
  return set.with(
      {{"spec",
        {{"persistentVolumeClaimRetentionPolicy", {{"whenDeleted", "Delete"}, {"whenScaled", "Delete"}}}}}});
}

inline std::string stream_of(const char* descriptions) {
  std::string text;
  for (const auto& each : objects(descriptions)) text += "---\n" + yaml::to_yaml(each.json());
  return text;
}

inline kube::Objects parse(const std::string& text) {
  return kube::objects_in(yaml::Stream(text, "input"));
}

inline std::vector<std::string> kinds_of(const kube::Objects& objects) {
  std::vector<std::string> kinds;
  for (const auto& each : objects) kinds.push_back(each.kind());
  return kinds;
}

}  // namespace test
