#pragma once

#include "checks/engine/engine.hpp"
#include "plugin/changes/milvus.hpp"
#include "plugin/changes/totals.hpp"

// Defines Summary, which is all that a report says about what a change does, apart from its storage steps.
namespace plugin::changes {

struct Summary {
  std::vector<ObjectDetails>
      objects;  // those that change or restart; by action, and then those with data first
  std::vector<ObjectPair> hooks;
  Totals totals;
  std::vector<MilvusChange> milvuses;
  std::set<std::string> unknown;  // sentences on what may change besides
  std::string diff;               // only on request

  // Adds a change whose chart has rendered. `report` has its restarts, and may cover further changes.
  void add(const checks::Change& change, const checks::Report& report, bool with_diff);
};

// Returns nothing if the change has no manifests to compare, because its chart did not render.
std::optional<Summary> summary_of(const checks::Change& change, const checks::Report& report, bool with_diff);

}  // namespace plugin::changes
