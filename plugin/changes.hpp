// Puts together the Change that the checks judge, from Helm or from files.
#pragma once

#include "checks/change.hpp"
#include "plugin/helm.hpp"

namespace plugin {

// Renders exactly what `helm upgrade --install` would.
checks::Change change_for_upgrade(kube::Client& client, const Helm& helm, const std::string& release,
                                  const std::string& chart, const checks::Flags& flags);

// Revision 0 is the one before the last.
checks::Change change_for_rollback(kube::Client& client, const Helm& helm, const std::string& release,
                                   std::int64_t revision, const checks::Flags& flags);

struct ManifestPaths {
  std::string next;
  std::string previous;  // may be ""
  std::string release;   // may be ""
};

// With no client it is offline.
checks::Change change_for_manifests(kube::Client* client, const Helm& helm, const ManifestPaths& paths,
                                    const checks::Flags& flags);

}  // namespace plugin
