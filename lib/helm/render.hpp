#pragma once

#include <optional>

#include "lib/helm/failure.hpp"
#include "lib/helm/release.hpp"
#include "lib/helm/runner.hpp"
#include "lib/kube/client/client.hpp"
#include "lib/util/json.hpp"

// Has Helm render a chart without changing anything.
//
// Which versions a chart reference can give: a repository's chart, an OCI reference, an archive or a folder.
namespace helm {

struct Rendered {
  std::optional<Failure> failure;  // then the rest is empty
  Release release;
  kube::Objects definitions;  // from the chart's crds/ folder, on an install
  std::string chart_digest;   // tells two downloads of a chart apart
};

// Helm spends much of a dry run on reading OpenAPI documents, only to learn that the server validates fields
// itself. `where_it_matters` spares it that, unless the chart has something that Helm would still judge.
enum class Validation : std::uint8_t { always, where_it_matters };

// `always` for a server that is too old to validate fields.
Validation least_validation(kube::Client& client);

// Renders by a server-side dry run of the upgrade, so with the stored values, the next revision and `lookup`.
Rendered render_upgrade(const Runner& helm, const std::string& release, const std::string& chart,
                        bool is_install, Validation validation);

// Renders by `helm template` against the cluster, for a caller who may not read the release.
Rendered render_by_template(const Runner& helm, const std::string& release, const std::string& chart,
                            bool is_upgrade);

// Renders by `helm template`, with no cluster.
Rendered render_offline(const Runner& helm, const std::string& release, const std::string& chart,
                        bool is_upgrade);

// Returns `first`, unless Helm failed on a request to the cluster. Then it calls `render` again, for as long
// as the client would repeat a request of its own, and at last throws an Error.
Rendered render_patiently(kube::Client& client, Rendered first, const std::function<Rendered()>& render);

// Has Helm judge the flags and the revision of a rollback, by a dry run. Throws an Error if it refuses them.
void rehearse_rollback(kube::Client& client, const Runner& helm, const std::string& release,
                       std::int64_t revision);

// The flags for the real upgrade. A newer chart may appear in the repository meanwhile, so they name the
// version that was checked, provided that a dry run finds the very same chart under it.
Flags with_checked_version(const Runner& helm, const std::string& release, const std::string& chart,
                           const std::string& version, const std::string& digest);

struct ChartInfo {
  std::string version;
  std::string app_version;
};

// Whether the reference stands for one chart, whatever --version says.
bool names_one_chart(const std::string& chart);

// The chart that the user's flags select. Throws an Error if Helm finds none.
ChartInfo selected_chart(const Runner& helm, const std::string& chart);

// The newest version within a range such as ">=4.2.30 <5.0.0". Returns nothing if Helm finds none.
std::optional<ChartInfo> chart_within(const Runner& helm, const std::string& chart, const std::string& range);

// The values.yaml of the chart that the user's flags select, or null if Helm finds none.
util::Json default_values(const Runner& helm, const std::string& chart);

}  // namespace helm
