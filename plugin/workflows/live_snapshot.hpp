#pragma once

#include "helm/store.hpp"

namespace plugin {

enum class DryRuns : std::uint8_t { allowed, none };

// A snapshot of the real cluster, with Helm's releases and the journals besides. What the caller has no right
// to read is Unknown. Any other failure is an Error, which ends the command.
kube::Snapshot live_snapshot(kube::Client& client, const helm::Store& releases, DryRuns dry_runs);

inline constexpr const char* unreadable_releases = "this account may not read Helm's releases";

}  // namespace plugin
