#pragma once

#include "helm/store.hpp"

namespace status {

enum class Reach : std::uint8_t { one_namespace, all_namespaces };

// The cluster as `status` reads it: `live`, with helm::contents_kind besides. With all_namespaces, a kind is
// listed once for the whole cluster, or once for each namespace that needs it, and never for each release.
kube::Snapshot status_snapshot(kube::Snapshot live, const helm::Store& releases, Reach reach);

}  // namespace status
