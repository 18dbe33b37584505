// The record that lets a later run finish or undo the replacement of a StatefulSet. The hook's script reads
// and writes the same format, which docs/resize.md describes.
#pragma once

#include <string>

#include "kube/workloads.hpp"

namespace storage {

inline constexpr const char* journal_label = "helm-milvus/journal";

// The UID of the StatefulSet that is being replaced. It stands on that one while its retention policy is
// suspended, and on the replacement until its managedFields are restored.
inline constexpr const char* replaces_annotation = "helm-milvus/replaces";

// The field manager of our own writes.
inline constexpr const char* field_manager = "helm-milvus";

std::string journal_name(const std::string& stateful_set);

struct Journal {
  std::string old_uid;
  kube::StatefulSet replacement;  // with the original retention policy
  kube::Json managed_fields;
  std::string pinned_to;        // the namespace's UID, if the claims are pinned to it; see claim_owners.hpp
  bool was_in_release = false;  // so if no Helm release holds it any more, the user has removed it

  // The live StatefulSet with the wanted one's templates and pod management policy.
  static Journal begin(const kube::StatefulSet& live, const kube::StatefulSet& wanted);

  // Throws an Error if it is damaged or of a later version.
  static Journal parse(const kube::Object& config_map);

  kube::Object config_map() const;
};

}  // namespace storage
