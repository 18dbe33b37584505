// Has Helm render a chart without changing anything.
#pragma once

#include "plugin/helm.hpp"
#include "plugin/releases.hpp"

namespace plugin {

struct Rendered {
  StoredRelease release;
  kube::Objects definitions;  // from the chart's crds/ folder, if its objects need them
  std::string error;
};

// By a server-side dry run of the upgrade, so with the stored values, the next revision and `lookup`.
Rendered render_upgrade(const Helm& helm, const std::string& release, const std::string& chart,
                        bool is_install);

// By `helm template` against the cluster, for a caller who may not read the release.
Rendered render_by_template(const Helm& helm, const std::string& release, const std::string& chart,
                            bool is_upgrade);

}  // namespace plugin
