#include "plugin/reports/restart_plan.hpp"

#include <algorithm>

#include "kube/image.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

// "milvus v2.6.14 -> v2.6.15". The whole names stand only where more than the version changes.
std::string describe_images(const checks::ImageChange& change) {
  const auto from = kube::Image::parse(change.from);
  const auto to = kube::Image::parse(change.to);
  if (from.registry != to.registry || from.repository != to.repository)
    return change.from + " -> " + change.to;
  const auto version = [&](const kube::Image& image) {
    if (from.tag != to.tag && !image.tag.empty()) return image.tag;
    return image.digest.empty() && image.tag.empty()
               ? "latest"
               : image.tag + (image.digest.empty() ? "" : "@" + image.digest.substr(0, 19));
  };
  return fmt::format("{} {} -> {}", to.short_name(), version(from), version(to));
}

void add_image_changes(const checks::Restart& restart, std::vector<std::string>& changes) {
  for (const auto& each : restart.images) {
    if (auto text = describe_images(each); std::ranges::count(changes, text) == 0)
      changes.push_back(std::move(text));
  }
}

}  // namespace

util::Json restart_rows(const Presentation& presentation) {
  util::Json rows = util::Json::array();
  for (const auto& restart : presentation.report.restarts) {
    util::Json images = util::Json::array();
    for (const auto& each : restart.images)
      images.push_back({{"container", each.container}, {"from", each.from}, {"to", each.to}});
    rows.push_back({{"kind", restart.workload.kind()},
                    {"namespace", restart.workload.ns()},
                    {"name", restart.workload.name()},
                    {"pods", restart.pods},
                    {"heldBack", restart.held_back},
                    {"images", images}});
  }
  return rows;
}

util::Json version_rows(const Presentation& presentation) {
  util::Json rows = util::Json::array();
  const auto add = [&](const char* of, const std::string& from, const std::string& to) {
    if (!from.empty() && !to.empty() && from != to) rows.push_back({{"of", of}, {"from", from}, {"to", to}});
  };
  const auto& change = presentation.change;
  add("chart", change.previous().chart_version, change.next().chart_version);
  add("appVersion", change.previous().app_version, change.next().app_version);
  return rows;
}

util::Table restart_table(const Presentation& presentation) {
  util::Table table;
  for (const auto& restart : presentation.report.restarts) {
    if (table.empty()) table.push_back({"RESTARTS", "PODS", "NEW VERSIONS"});
    std::vector<std::string> changes;
    add_image_changes(restart, changes);
    table.push_back({restart.workload.kind() + " " + restart.workload.name(),
                     std::to_string(restart.pods) +
                         (restart.held_back == 0 ? "" : fmt::format(" now, {} later", restart.held_back)),
                     changes.empty() ? "-" : util::listed(changes, changes.size())});
  }
  return table;
}

std::string chart_versions(const Presentation& presentation) {
  std::vector<std::string> parts;
  for (const util::Json& row : version_rows(presentation))
    parts.push_back(
        fmt::format("{} {} -> {}", util::text(row, "of"), util::text(row, "from"), util::text(row, "to")));
  return util::listed(parts);
}

std::string restart_summary(const Presentation& presentation) {
  std::vector<std::string> names;
  std::vector<std::string> changes;
  std::size_t pods = 0;
  for (const auto& restart : presentation.report.restarts) {
    add_image_changes(restart, changes);
    pods += static_cast<std::size_t>(restart.pods);
    // A long list is cut, and the stateful ones matter most.
    if (restart.pods > 0)
      names.insert(kube::is_stateful_set(restart.workload) ? names.begin() : names.end(),
                   restart.workload.name());
  }
  if (const auto versions = chart_versions(presentation); !versions.empty()) changes.push_back(versions);
  std::string text;
  if (!names.empty())
    text = fmt::format("It restarts {} of {}.", util::counted(pods, "pod"), util::listed(names));
  if (!changes.empty())
    text += fmt::format("{}It changes {}.", text.empty() ? "" : " ", util::listed(changes));
  return text;
}

}  // namespace plugin
