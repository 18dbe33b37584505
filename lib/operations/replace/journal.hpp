#pragma once

#include <string>

#include "lib/kube/snapshot.hpp"
#include "lib/plan/diff.hpp"

// The record that lets a later run finish or undo the replacement of a workload. The hook's script reads
// and writes the same format, which docs/resize.md describes.
namespace operations {

inline constexpr const char* journal_label = "helm-milvus/journal";

// The UID of the StatefulSet that is being replaced. It stands on that one while its retention policy is
// suspended, and on the replacement until its managedFields are restored.
inline constexpr const char* replaces_annotation = "helm-milvus/replaces";

// Not a kind of the API server. A Snapshot lists under it the ConfigMaps that hold journals.
inline const kube::Kind journal_kind{"helm-milvus", "Journal"};

std::string journal_name(const std::string& stateful_set);
std::string journal_name(const kube::Object& workload);

struct Journal {
  std::string old_uid;
  kube::Workload replacement;  // with the original retention policy
  util::Json managed_fields;
  std::string namespace_owner_uid;  // the namespace's UID, if the PVCs are pinned to it; see claim_owners.hpp
  bool was_in_release = false;      // so if no Helm release holds it any more, the user has removed it

  // Only if it is replaced for its selector or serviceName; see relabel.hpp.
  util::Json old_selector;
  util::Json labels;  // a merge patch

  bool recreates() const { return !old_selector.is_null(); }

  // The live StatefulSet with the wanted one's templates and pod management policy.
  static Journal begin(const kube::Workload& live, const kube::Workload& wanted);

  // For a diff that recreates, also with the wanted selector and serviceName, and held.
  static Journal begin(const kube::Workload& live, const plan::Diff& diff);

  // Throws an Error if it is damaged or of a later version.
  static Journal parse(const kube::Object& config_map);

  kube::Object config_map() const;
};

// The ConfigMap that holds this StatefulSet's journal, if a change of it is under way or was interrupted.
std::optional<kube::Object> find_journal(const kube::Snapshot& cluster, const kube::Object& set);

// The ConfigMaps of a namespace that hold journals.
kube::Objects list_journals(kube::Client& client, const std::string& ns);

// Returns the workload that a journal is about. Of a damaged journal, only its kind and name are known.
kube::Workload workload_in_journal(const kube::Object& config_map);

}  // namespace operations
