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
  std::string url;      // for out_of_reach: why it is
  std::string chart;    // its name, or its path in Git. A registry's URL ends in the name too.
  std::string version;  // or a range of them, or a Git revision
  bool plain_http = false;
  bool is_path = false;  // whether `chart` is a path

  bool operator==(const ChartSource&) const = default;
};

// What the user gives in place of a source.
struct Substitutes {
  std::vector<std::string> charts;     // [NAME=]CHART, where NAME is that of the order
  std::vector<std::string> checkouts;  // [URL=]FOLDER
  bool has_one_gitops_object = false;  // then a chart without NAME is its chart, whatever that is called

  // The charts that the other side of the change was given. They count for a source that has not changed.
  std::vector<std::pair<ChartSource, std::string>> inherited;
};

struct ChartFiles {
  std::filesystem::path folder;
  std::filesystem::path complete;  // what Helm renders: that folder, or a copy with more in it
  ChartSource source;
  std::string substitute;  // what the user gave for it, or ""

  // As its Chart.yaml has it, which need not be what its source calls it.
  std::string name() const;

  // A path from the root of its source. Throws an Error if it leads out of that.
  std::filesystem::path file(const std::string& path) const;
};

// What it has fetched lasts as long as it does. Its functions throw an Error that says what to give instead.
class Sources {
 public:
  explicit Sources(helm::Runner helm) : m_helm(std::move(helm)) {}

  // With its dependencies. The user's chart must have the version that the source names, unless it has
  // another name too, which adds a doubt.
  ChartFiles chart(const ChartSource& source, const std::string& order, const Substitutes& substitutes,
                   std::set<std::string>& doubts);

  std::filesystem::path checkout(const std::string& url, const std::string& revision,
                                 const Substitutes& substitutes);

  // Throws an Error if one of these was passed over, and something else was fetched that it may have been
  // meant for.
  void require_use_of(const Substitutes& substitutes) const;

  // An empty one.
  std::filesystem::path new_folder();
  std::filesystem::path copy_of(const std::filesystem::path& folder);

 private:
  std::string substitute_for(const ChartSource& source, const std::string& order,
                             const Substitutes& substitutes);
  std::filesystem::path unpacked(const std::string& chart, const helm::Flags& flags);
  std::filesystem::path with_dependencies(std::filesystem::path chart);

  helm::Runner m_helm;
  std::optional<util::TemporaryFolder> m_folder;
  std::size_t m_count = 0;
  std::set<std::string> m_used;  // substitutes, as they were given
  std::string m_fetched_chart;   // the last for which there was none
  std::string m_fetched_repository;
  std::map<std::vector<std::string>, std::filesystem::path> m_fetched;
};

}  // namespace gitops
