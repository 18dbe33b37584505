#pragma once

#include "plugin/changes/details.hpp"

// Says what a change means for each Milvus in it: its version, its effective settings, and for a new one the
// choices that cannot be changed later.
namespace plugin::changes {

struct MilvusChange {
  std::string name;                   // of its ConfigMap, or of its custom resource
  std::optional<Difference> version;  // nothing if it stays, or if an image's tag is no version
  std::vector<Difference> settings;
  std::vector<std::pair<std::string, std::string>> permanent;
};

// Adds to `comparison.unknown` why settings could not be compared.
std::vector<MilvusChange> milvus_changes(const checks::Change& change, Comparison& comparison);

}  // namespace plugin::changes
