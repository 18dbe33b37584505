#pragma once

#include "plugin/commands/preflight_manifests.hpp"

// Preflight of RELEASE and CHART with --offline. Flags describe the previous chart and values, which a
// cluster's stored release would otherwise give.
namespace plugin {

// What the release was last deployed with. The chart and the version default to the new ones.
struct PreviousSide {
  std::vector<std::string> charts;  // at most one is valid
  std::vector<std::string> values;
  std::optional<std::string> version;
};

// Runs the checks that need no cluster. Throws an Error if `previous` describes nothing.
Judgement judge_offline_upgrade(const ManifestRequest& request, const std::string& chart,
                                const PreviousSide& previous);

}  // namespace plugin
