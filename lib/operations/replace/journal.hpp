#pragma once

#include <string>

#include "lib/kube/snapshot.hpp"
#include "lib/plan/diff.hpp"

// Defines the journal, a ConfigMap that lets a later run finish or undo the replacement of a workload. The
// shell hook reads and writes the same format, which docs/internals/formats.md describes.
namespace operations {

inline constexpr const char* journal_label = "helm-milvus/journal";

// This annotation holds the UID of the workload that is being replaced. The old workload has it while its
// retention policy is set to Retain, and the replacement has it until its managedFields are restored.
inline constexpr const char* replaces_annotation = "helm-milvus/replaces";

// A Snapshot lists the ConfigMaps that hold journals under this kind. The API server has no such kind.
inline const kube::Kind journal_kind{"helm-milvus", "Journal"};

std::string journal_name(const std::string& stateful_set);
std::string journal_name(const kube::Object& workload);

struct Journal {
  std::string old_uid;
  kube::Workload replacement;  // with the original retention policy
  util::Json managed_fields;
  std::string namespace_owner_uid;  // the Namespace's UID, if it is made an owner of the PVCs
  bool was_in_release = false;      // if true, and no release contains it any more, the user has removed it

  // These are set only if the workload is replaced for its selector or serviceName.
  util::Json old_selector;
  util::Json labels;  // a merge patch for the labels of its pods

  bool recreates() const { return !old_selector.is_null(); }

  // Starts a journal whose replacement is the live StatefulSet with the wanted volumeClaimTemplates and
  // podManagementPolicy.
  static Journal begin(const kube::Workload& live, const kube::Workload& wanted);

  // Does the same for a diff. If the selector or serviceName changes, the replacement also gets those, and is
  // paused.
  static Journal begin(const kube::Workload& live, const plan::Diff& diff);

  // Throws an Error if the journal is damaged or of a later version.
  static Journal parse(const kube::Object& config_map);

  kube::Object config_map() const;
};

// Returns the ConfigMap that holds this workload's journal, if a replacement is under way or was interrupted.
std::optional<kube::Object> find_journal(const kube::Snapshot& cluster, const kube::Object& set);

// Returns the ConfigMaps of a namespace that hold journals.
kube::Objects list_journals(kube::Client& client, const std::string& ns);

// Returns the workload that a journal is about. If the journal is damaged, the result has only a kind and a
// name.
kube::Workload workload_in_journal(const kube::Object& config_map);

}  // namespace operations
