#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "lib/helm/runner.hpp"
#include "lib/util/files.hpp"

// Gets the chart and the files that a HelmRelease or an Application names.
namespace gitops {

struct ChartSource {
  enum class Kind : std::uint8_t { repository, registry, git, out_of_reach };

  Kind kind = Kind::out_of_reach;
  std::string url;      // for out_of_reach, the reason why it cannot be fetched
  std::string chart;    // its name, or its path in Git. A registry's URL ends in the name too.
  std::string version;  // or a range of them, or a Git revision
  bool plain_http = false;
  bool is_path = false;  // whether `chart` is a path

  bool operator==(const ChartSource&) const = default;
};

// The local charts and checkouts that the user gives in place of fetching a source.
struct Substitutes {
  std::vector<std::string> charts;     // [NAME=]CHART, where NAME is a HelmRelease or an Application
  std::vector<std::string> checkouts;  // [URL=]FOLDER
  bool has_one_gitops_object = false;  // if so, a CHART without NAME is for that object, whatever its name

  // The charts given for the other side of the change. They also apply to a source that has not changed.
  std::vector<std::pair<ChartSource, std::string>> inherited;
};

struct ChartFiles {
  std::filesystem::path folder;
  std::filesystem::path complete;  // what Helm renders: that folder, or a copy with more in it
  ChartSource source;
  std::string substitute;  // the chart that the user gave in its place, or ""

  // Returns the name in Chart.yaml, which may differ from the name that the source uses.
  std::string name() const;

  // Resolves a path from the root of the chart's source. Throws an Error if the path leads out of the source.
  std::filesystem::path file(const std::string& path) const;
};

// Fetches charts and checkouts, which last as long as this object. Its functions throw an Error on failure.
class Sources {
 public:
  explicit Sources(helm::Runner helm) : m_helm(std::move(helm)) {}

  // Returns the chart with its dependencies. `owner` is the name of the HelmRelease or Application. A chart
  // that the user gave must have the version that the source names. If its name differs too, the mismatch
  // only adds a doubt.
  ChartFiles chart(const ChartSource& source, const std::string& owner, const Substitutes& substitutes,
                   std::set<std::string>& doubts);

  std::filesystem::path checkout(const std::string& url, const std::string& revision,
                                 const Substitutes& substitutes);

  // Throws an Error if a substitute went unused while something that it may have been meant for was fetched.
  void require_use_of(const Substitutes& substitutes) const;

  // Returns an empty temporary folder.
  std::filesystem::path new_folder();
  std::filesystem::path copy_of(const std::filesystem::path& folder);

 private:
  std::string substitute_for(const ChartSource& source, const std::string& owner,
                             const Substitutes& substitutes);
  std::filesystem::path unpacked(const std::string& chart, const helm::Flags& flags);
  std::filesystem::path with_dependencies(std::filesystem::path chart);

  helm::Runner m_helm;
  std::optional<util::TemporaryFolder> m_folder;
  std::size_t m_count = 0;
  std::set<std::string> m_used;  // substitutes, as they were given
  std::string m_fetched_chart;   // the last HelmRelease or Application whose chart had no substitute
  std::string m_fetched_repository;
  std::map<std::vector<std::string>, std::filesystem::path> m_fetched;
};

}  // namespace gitops
