// What we know of operators, as tables: another operator is one more row.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "checks/snapshot.hpp"

namespace checks {

// milvus-operator installs each as the Helm release <name><suffix>.
struct MilvusDependency {
  const char* field;  // under spec.dependencies
  const char* suffix;
};
inline constexpr std::array milvus_dependencies = {
    MilvusDependency{"etcd", "-etcd"}, MilvusDependency{"storage", "-minio"},
    MilvusDependency{"pulsar", "-pulsar"}, MilvusDependency{"kafka", "-kafka"}};

// A field of a custom resource that sizes the volumes of a StatefulSet.
struct SizeField {
  std::string path;
  kube::Json size;           // null if it is not set
  std::string stateful_set;  // patterns, as for file names
  std::string claim_template;
  bool operator_resizes = false;

  bool sizes(const std::string& set_name, const std::string& template_name) const;
};

std::vector<SizeField> size_fields(const kube::Object& resource);
std::vector<Kind> kinds_with_size_fields();

// The live objects that name this one, or are instances of it.
kube::Objects referrers_of(const Snapshot& cluster, const kube::Object& target);

// The kinds that others can name.
std::vector<Kind> definition_kinds();

// The objects that this one names.
std::vector<kube::Key> references_of(const kube::Object& object);

// Who waits for whom around a terminating object, and what frees it.
struct Stuck {
  std::string message;
  std::string remedy;
};
Stuck explain_terminating(const Snapshot& cluster, const kube::Object& live);

}  // namespace checks
