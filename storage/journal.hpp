// The record that lets a later run finish the replacement of a StatefulSet. renderers/prepare.sh reads and
// writes the same format, which docs/resize.md describes.
#pragma once

#include <string>

#include "kube/workloads.hpp"

namespace storage {

inline constexpr const char* journal_label = "helm-milvus/journal";

// On a replacement until its managedFields are restored: the UID of the StatefulSet that it replaces.
inline constexpr const char* replaces_annotation = "helm-milvus/replaces";

std::string journal_name(const std::string& stateful_set);

struct Journal {
  std::string old_uid;
  kube::StatefulSet replacement;
  kube::Json managed_fields;

  // The live StatefulSet with the wanted one's templates and pod management policy.
  static Journal begin(const kube::StatefulSet& live, const kube::StatefulSet& wanted);

  // Throws an Error if it is damaged or of a later version.
  static Journal parse(const kube::Object& config_map);

  kube::Object config_map() const;
};

}  // namespace storage
