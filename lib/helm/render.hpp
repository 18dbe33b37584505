#pragma once

#include <optional>

#include "lib/helm/chart_files.hpp"
#include "lib/helm/failure.hpp"
#include "lib/helm/release.hpp"
#include "lib/helm/runner.hpp"
#include "lib/kube/client/client.hpp"

// Runs Helm to render a chart without changing anything, and to find out which versions and default values a
// chart reference offers.
namespace helm {

struct Rendered {
  std::optional<Failure> failure;  // if this is set, the other fields are empty
  Release release;
  kube::Objects definitions;  // the CRDs in the chart's crds/ folder, on an install
  std::string chart_digest;   // tells two downloads of a chart apart
};

// Helm spends much of a dry run reading OpenAPI documents, only to learn that the server validates fields
// itself. `where_it_matters` skips that, unless the chart has a document that Helm would still validate.
enum class Validation : std::uint8_t { always, where_it_matters };

// Returns `always` if the server is too old to validate fields, and otherwise `where_it_matters`.
Validation least_validation(kube::Client& client);

// Renders by a server-side dry run, so that templates see the stored values, the next revision and `lookup`.
Rendered render_upgrade(const Runner& helm, const std::string& release, const std::string& chart,
                        bool is_install, Validation validation);

// Renders by `helm template` against the cluster, for a caller who may not read the release.
Rendered render_by_template(const Runner& helm, const std::string& release, const std::string& chart,
                            bool is_upgrade);

// Renders by `helm template`, with no cluster.
Rendered render_offline(const Runner& helm, const std::string& release, const std::string& chart,
                        bool is_upgrade);

// Returns the flags that say where a chart comes from and how it is reached, apart from --version.
Flags source_flags(const Flags& flags);

struct FetchedChart {
  std::optional<Failure> failure;  // is set if Helm cannot load a folder's chart
  ChartFiles files;
};

// Returns the chart that the user's flags select. Throws an Error if Helm finds none.
FetchedChart fetch_chart(const Runner& helm, const std::string& chart);

struct GivenValues {
  std::optional<Failure> failure;  // is set if Helm cannot read them
  util::Json values = util::Json::object();
};

// Returns what the user's -f and --set flags add up to. Helm merges them, for a chart that prints its values.
GivenValues given_values(const Runner& helm);

// Renders a revision with no cluster, so that `lookup` finds only the objects in `cluster`. Revision 1 is an
// install. The release gets the chart's versions and defaults, and `values`, which the flags must add up to.
Rendered render_revision(const Runner& helm, const std::string& release, const ChartFiles& chart,
                         const util::Json& values, int revision, const kube::Objects& cluster);

// Returns `first`, unless Helm failed on a request to the cluster. In that case it calls `render` again until
// the client's retry period ends, and then throws an Error.
Rendered render_with_retries(kube::Client& client, Rendered first, const std::function<Rendered()>& render);

// Dry-runs a rollback, so that Helm validates its flags and revision. Throws an Error if Helm refuses them.
void dry_run_rollback(kube::Client& client, const Runner& helm, const std::string& release,
                      std::int64_t revision);

// Returns the flags for the real upgrade. A newer chart may appear in the repository meanwhile, so they name
// the version that was checked, provided that a dry run finds the very same chart under that version.
Flags with_checked_version(const Runner& helm, const std::string& release, const std::string& chart,
                           const std::string& version, const std::string& digest);

struct ChartInfo {
  std::string version;
  std::string app_version;
};

// Whether the reference always means the same chart, whatever --version says, as a path or a URL does.
bool names_one_chart(const std::string& chart);

// Returns the chart that the user's flags select. Throws an Error if Helm finds none.
ChartInfo selected_chart(const Runner& helm, const std::string& chart);

// Returns the newest chart within a range such as ">=4.2.30 <5.0.0", or nothing if Helm finds none.
std::optional<ChartInfo> chart_within(const Runner& helm, const std::string& chart, const std::string& range);

}  // namespace helm
