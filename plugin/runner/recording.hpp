#pragma once

#include <string>
#include <vector>

#include "lib/milvus/instance.hpp"
#include "plugin/runner/controls.hpp"

// Keeps up to date the annotation on a Milvus's PVCs that says which version uses them.
// lib/milvus/claim_record.hpp describes its format.
namespace plugin {

// A failure to record is only a warning, since the change itself does not need the record.
class MilvusRecorder {
 public:
  MilvusRecorder(const Scope& scope, const checks::Change& change);

  bool has_milvus() const { return !m_all.empty(); }

  // Records that the new version may have run, in case the plugin is killed while Helm runs.
  void before_helm();
  void after_helm(bool has_succeeded);

 private:
  const Scope& m_scope;
  const checks::Change& m_change;
  std::vector<milvus::Milvus> m_all;
  std::string m_failure;
};

}  // namespace plugin
