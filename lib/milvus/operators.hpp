#pragma once

#include <array>
#include <string>
#include <vector>

#include "lib/kube/snapshot.hpp"
#include "lib/plan/problem.hpp"

// Knows the custom resources of milvus-operator, AWX and KubeBlocks: which fields size their volumes, and
// which cluster-wide objects they refer to. It also explains why an object is stuck in deletion.
namespace milvus {

inline const kube::Kind resource_kind{"milvus.io", "Milvus"};

// milvus-operator installs each dependency as the Helm release <name><suffix>.
struct OperatorDependency {
  const char* field;  // under spec.dependencies
  const char* suffix;
};
inline constexpr std::array operator_dependencies = {
    OperatorDependency{"etcd", "-etcd"}, OperatorDependency{"storage", "-minio"},
    OperatorDependency{"pulsar", "-pulsar"}, OperatorDependency{"kafka", "-kafka"}};

// A field of a custom resource that sizes the volumes of a StatefulSet.
struct SizeField {
  std::string path;
  util::Json size;           // null if it is not set
  std::string stateful_set;  // this and the next are glob patterns
  std::string claim_template;
  bool operator_resizes = false;
  std::string class_path;     // of the field that names their StorageClass
  std::string storage_class;  // "" if that is not set

  bool sizes(const std::string& set_name, const std::string& template_name) const;
};

std::vector<SizeField> size_fields(const kube::Object& resource);
std::vector<kube::Kind> kinds_with_size_fields();

// Whether the object is a PVC, a workload, or a custom resource from which an operator creates those.
bool holds_or_mounts_data(const kube::Object& object);

// Returns the live objects that refer to `target`. For a CRD, those are its instances.
kube::Objects referrers_of(const kube::Snapshot& cluster, const kube::Object& target);

// Returns the kinds of cluster-wide objects that custom resources depend on, including CRDs.
std::vector<kube::Kind> definition_kinds();

// Returns the objects that this custom resource refers to.
std::vector<kube::Key> references_of(const kube::Object& object);

// Explains what blocks the deletion of a terminating object, and how to unblock it.
plan::Problem explain_terminating(const kube::Snapshot& cluster, const kube::Object& live);

}  // namespace milvus
