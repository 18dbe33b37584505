// Has Helm render a chart without changing anything.
#pragma once

#include <functional>

#include "plugin/helm.hpp"
#include "plugin/releases.hpp"

namespace plugin {

struct Rendered {
  StoredRelease release;
  kube::Objects definitions;  // from the chart's crds/ folder, on an install
  std::string error;
  std::string chart_digest;
};

// Runs `render`, and runs it again for as long as the client would repeat a request, while Helm fails on one.
// Then throws an Error. `first` is a result that the caller already has.
Rendered render_patiently(kube::Client& client, Rendered first, const std::function<Rendered()>& render);

// Has Helm judge the flags and the revision of a rollback, by a dry run. Throws an Error if it refuses them.
void rehearse_rollback(kube::Client& client, const Helm& helm, const std::string& release,
                       std::int64_t revision);

// The flags for the real upgrade. They name the chart's version, should a newer one appear meanwhile, if a
// dry run shows that Helm then finds the very chart that was checked.
HelmFlags with_checked_version(const Helm& helm, const checks::Change& change, const std::string& chart);

// By a server-side dry run of the upgrade, so with the stored values, the next revision and `lookup`.
Rendered render_upgrade(const Helm& helm, const std::string& release, const std::string& chart,
                        bool is_install);

// By `helm template` against the cluster, for a caller who may not read the release.
Rendered render_by_template(const Helm& helm, const std::string& release, const std::string& chart,
                            bool is_upgrade);

}  // namespace plugin
