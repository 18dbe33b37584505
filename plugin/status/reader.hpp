#pragma once

#include "lib/helm/release.hpp"

// Reads the cluster for `status`.
namespace status {

enum class Reach : std::uint8_t { one_namespace, all_namespaces };

// Returns the cluster as `status` reads it: `live`, plus the contents of Helm's releases as
// helm::contents_kind. With all_namespaces, a kind is listed once for the whole cluster, or once for each
// namespace that needs it, and never for each release.
kube::Snapshot status_snapshot(kube::Snapshot live, const helm::Store& releases, Reach reach);

}  // namespace status
