#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "lib/kube/model/object.hpp"

// Holds a chart's files in memory, and adapts a copy of them so that `helm template` renders an upgrade.
//
// Without a cluster, `lookup` finds nothing and .Release.Revision is always 1. Charts use both to keep a
// generated password or a message queue, and to give a Job a new name. So in the copy, each `lookup` is
// answered from a given set of objects, and each .Release.Revision is a given number.
namespace helm {

class ChartFiles {
 public:
  ChartFiles() = default;

  // Reads a packaged chart, and unpacks the archives of its subcharts. Throws an Error if one is damaged.
  static ChartFiles unpack(std::string_view archive);

  util::Json metadata() const;  // Chart.yaml

  // Returns the default values, with those of each subchart under its name or alias.
  util::Json defaults() const { return defaults_under(""); }

  // Returns the schema, templates and files, without those of the subcharts.
  std::string own_text() const;

  // Whether a template of the chart or of a subchart calls `lookup`.
  bool calls_lookup() const;

  ChartFiles with_defaults(const util::Json& values) const;

  // Returns the copy that renders this revision, in a cluster that has only these objects.
  ChartFiles for_revision(int revision, const kube::Objects& cluster) const;

  void write_to(const std::filesystem::path& folder) const;

 private:
  void add_archive(std::string_view archive, const std::string& folder);
  util::Json parsed(const std::string& path) const;
  util::Json defaults_under(const std::string& folder) const;

  std::map<std::string, std::string> m_files;  // by their paths below the chart's folder
};

// Returns the template with its calls of `lookup` and its uses of .Release.Revision replaced.
std::string adapted_template(std::string_view text, int revision);

// Merges two trees of values as Helm does. `over` wins, also where it has null.
util::Json overlaid(util::Json under, const util::Json& over);

}  // namespace helm
