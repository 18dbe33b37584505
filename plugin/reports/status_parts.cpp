#include "plugin/reports/status_parts.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "lib/util/text.hpp"
#include "plugin/status/volumes.hpp"

// A healthy cluster must fit on one screen, so what is as it should be is counted, and only the rest is
// named.
namespace plugin {
namespace {

using StatusRow = std::vector<util::Message>;

std::string chart_text(const util::Json& chart) {
  return chart.is_null() ? "" : util::text(chart, "name") + ' ' + util::text(chart, "version");
}

bool is_mixed_rollout(const util::Json& view) {
  return view["milvusPods"].size() > 1;
}

// Returns the version of Milvus, with its images if there are several or the version is unknown.
std::string version_text(const util::Json& view) {
  if (is_mixed_rollout(view)) {
    std::vector<std::string> parts;
    for (const util::Json& each : view["milvusPods"]) {
      parts.push_back(fmt::format("{} in {} ({} Ready)", util::text(each, "version"),
                                  util::counted(each["pods"].get<std::size_t>(), "pod"),
                                  util::text(each, "ready")));
    }
    return fmt::format("a mixed rollout, with {}", fmt::join(parts, " and "));
  }
  auto version = util::text(view, "milvus.version");
  const util::Json& images = util::at(view, "milvus.images");
  if (!version.empty() && images.size() == 1) return version;
  return (version.empty() ? "unknown version" : version) +
         (images.empty() ? "" : " (" + all_listed(images) + ")");
}

// Joins the fields that are set, each after its own words.
std::string location_text(const util::Json& view,
                          std::initializer_list<std::pair<const char*, const char*>> fields) {
  std::vector<std::string> parts;
  for (const auto& [lead, path] : fields) {
    if (const auto value = util::text(view, path); !value.empty()) parts.push_back(lead + value);
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

bool is_whole_component(const util::Json& component) {
  return component["ready"] >= component["replicas"] && component["old"] == 0;
}

std::string workloads_text(const util::Json& components) {
  if (components.empty()) return "";
  const auto count = [&](const auto& holds) {
    return std::count_if(components.begin(), components.end(), holds);
  };
  const auto is_stopped = [](const util::Json& each) { return each["replicas"] == 0; };
  const auto stopped = count(is_stopped);
  return fmt::format(
      "{} of {} ready and up to date{}",
      count([&](const util::Json& each) { return is_whole_component(each) && !is_stopped(each); }),
      components.size(), stopped == 0 ? "" : fmt::format(", and {} with no replicas", stopped));
}

std::string programs_text(const util::Json& programs) {
  std::vector<std::string> parts;
  for (const util::Json& each : programs) {
    if (each["health"] == "unknown") continue;
    const bool has_twin = std::count_if(programs.begin(), programs.end(), [&](const util::Json& other) {
                            return other["program"] == each["program"];
                          }) > 1;
    auto text =
        fmt::format("{} is {}", util::text(each, has_twin ? "name" : "program"), util::text(each, "health"));
    if (const util::Json& all = util::at(each, "collections"); !all.is_null()) {
      const auto loaded = util::text(each, "loadedCollections");
      text += fmt::format(" ({}{})", util::counted(all.get<std::size_t>(), "collection"),
                          loaded.empty() ? "" : ", " + loaded + " loaded");
    }
    if (each.contains("database")) {
      text += fmt::format(" ({}% of its {} quota)", util::text(each, "database.percent"),
                          status::readable_bytes(util::integer(util::at(each, "database.quota"))));
    }
    parts.push_back(std::move(text));
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

// Lists releases and PVCs. More than a few PVCs are only counted, since the table of volumes names them.
std::string with_claims_counted(const util::Json& view, const util::Json& titles) {
  constexpr std::size_t most_named = 3;
  std::set<std::string> claims;
  for (const util::Json& volume : view["volumes"]) claims.insert("claim " + util::text(volume, "name"));
  auto items = titles.get<std::vector<std::string>>();
  const auto count = std::erase_if(items, [&](const std::string& each) { return claims.contains(each); });
  if (count <= most_named) return all_listed(titles);
  items.push_back(util::counted(count, "PVC"));
  return all_listed(items);
}

// Returns what a deletion of the installation does to this volume, or nothing if that is not known.
std::optional<std::string> fate_of(const util::Json& view, const util::Json& volume) {
  const auto title = "claim " + util::text(volume, "name");
  if (util::holds(view["deletion"]["removes"], title)) return "removed";
  if (util::holds(view["deletion"]["keeps"], title) || util::holds(view["leftovers"], title)) return "kept";
  return std::nullopt;
}

std::string unknown_fates_text(const util::Json& view) {
  auto titles = util::Json::array();
  for (const util::Json& volume : view["volumes"]) {
    if (!fate_of(view, volume)) titles.push_back("claim " + util::text(volume, "name"));
  }
  if (titles.empty()) return "";
  return with_claims_counted(view, titles) + " (the release's stored manifest decides, and cannot be read)";
}

util::Message status_table(const util::Json& items, std::vector<util::Message> heading, const auto& row_of) {
  util::Rows table = {std::move(heading)};
  for (const util::Json& item : items) table.push_back(row_of(item));
  return items.empty() ? util::Message() : util::Message("\n") + util::Table{table};
}

// Returns a warning if this retained PVC may hold the only copy of its data. It begins with an empty line.
util::Message only_copy_text(const util::Json& retained) {
  using util::text;
  if (retained["onlyCopy"].is_null()) return "";
  const auto first =
      retained["keptForExists"] == true
          ? ""
          : fmt::format(
                "have PVC {} created again, by scaling its workload up or by installing its release. Then ",
                text(retained, "keptFor"));
  return util::message("\nPVC {} may hold the only copy of its data: {}. To get that data back, {}run {}\n",
                       text(retained, "name"), text(retained, "onlyCopy"), first,
                       util::Command::literal(text(retained, "restore")));
}

util::Message components_table(util::Json components, bool verbose) {
  if (!verbose)
    components.erase(std::remove_if(components.begin(), components.end(), is_whole_component),
                     components.end());
  return status_table(components, {"COMPONENT", "KIND", "READY", "UPDATED"}, [](const util::Json& each) {
    const auto of_all = [&](const char* field) {
      return util::text(each, field) + "/" + util::text(each, "replicas");
    };
    auto updated = of_all("updated");
    if (each["old"] != 0) {
      if (!each["updatedReady"].is_null())
        updated += fmt::format(" ({} Ready)", util::text(each, "updatedReady"));
      updated += fmt::format(", beside {} old", util::text(each, "old"));
    }
    return StatusRow{util::text(each, "name"), util::text(each, "kind"), of_all("ready"), updated};
  });
}

std::string size_text(const util::Json& volume) {
  if (volume["phase"] != "Bound" || volume["size"] == volume["capacity"]) return util::text(volume, "size");
  return fmt::format("{} (asked for {})", util::text(volume, "capacity"), util::text(volume, "size"));
}

std::string can_grow_text(const util::Json& volume) {
  if (volume["canGrow"].is_null()) return "not checked";
  return volume["canGrow"] == true ? "yes" : "no";
}

// `field` is "bytes" or "inodes". Returns the volume that has used the largest share, or null if none was
// measured.
const util::Json* fullest_of(const util::Json& volumes, const char* field) {
  const util::Json* fullest = nullptr;
  for (const util::Json& each : volumes) {
    if (!each[field].is_null() && (fullest == nullptr || each[field]["percent"] > (*fullest)["percent"]))
      fullest = &each[field];
  }
  return fullest;
}

std::string fill_text(const util::Json& volumes, const char* field) {
  const util::Json* fill = fullest_of(volumes, field);
  return fill == nullptr ? "-" : util::text(*fill, "percent") + "%";
}

std::string used_bytes_text(const util::Json& volume) {
  if (volume["bytes"].is_null()) return "-";
  return fmt::format("{}% ({})", util::text(volume, "bytes.percent"),
                     status::readable_bytes(util::integer(util::at(volume, "bytes.used"))));
}

// Returns "my-pulsar-bookie/journal" for the template my-pulsar-bookie-journal, cut to the width of its
// column.
std::string group_name(const util::Json& volume) {
  constexpr std::size_t widest = 44;
  const auto set = util::text(volume, "statefulSet");
  auto name = util::text(volume, set.empty() ? "name" : "template");
  if (!set.empty()) name = set + "/" + name.substr(name.starts_with(set + "-") ? set.size() + 1 : 0);
  return name.size() > widest ? "..." + name.substr(name.size() - widest + 3) : name;
}

util::Message volume_groups_table(const util::Json& view) {
  std::map<std::string, util::Json> groups;
  for (const util::Json& each : view["volumes"]) {
    if (util::holds(util::at(view, "unusedVolumes.retained.volumes"), util::text(each, "name"))) continue;
    const auto set = util::text(each, "statefulSet");
    groups[set.empty() ? util::text(each, "name") : set + "/" + util::text(each, "template")].push_back(each);
  }
  return status_table(
      groups, {"VOLUME", "PVCS", "SIZE", "USED", "INODES", "CAN GROW", "ON DELETION"},
      [&](const util::Json& group) {
        const auto distinct = [&](const auto& text_of) {
          std::set<std::string> texts;
          for (const util::Json& each : group) texts.insert(text_of(each));
          return util::listed({texts.begin(), texts.end()}, 2);
        };
        const auto bound = std::count_if(group.begin(), group.end(),
                                         [](const util::Json& each) { return each["phase"] == "Bound"; });
        return StatusRow{
            group_name(group.front()),
            bound == std::ssize(group) ? std::to_string(bound)
                                       : fmt::format("{}/{} Bound", bound, group.size()),
            distinct(size_text),
            fill_text(group, "bytes"),
            fill_text(group, "inodes"),
            distinct(can_grow_text),
            distinct([&](const util::Json& each) { return fate_of(view, each).value_or("not checked"); })};
      });
}

util::Message volumes_table(const util::Json& view) {
  return status_table(
      view["volumes"],
      {"VOLUME", "PHASE", "SIZE", "USED", "INODES", "STORAGECLASS", "CAN GROW", "ON DELETION"},
      [&](const util::Json& each) {
        const auto alone = util::Json::array({each});
        return StatusRow{util::text(each, "name"),
                         util::text(each, "phase"),
                         size_text(each),
                         used_bytes_text(each),
                         fill_text(alone, "inodes"),
                         util::text(each, "class"),
                         can_grow_text(each),
                         fate_of(view, each).value_or("not checked")};
      });
}

util::Message releases_table(const util::Json& releases) {
  return status_table(releases, {"RELEASE", "REVISION", "STATUS", "CHART"}, [](const util::Json& each) {
    return StatusRow{util::text(each, "name"), util::text(each, "revision"), util::text(each, "status"),
                     each["chart"].is_null() ? "not checked" : chart_text(each["chart"])};
  });
}

util::Message retained_table(const util::Json& retained) {
  using util::text;
  auto table = status_table(
      retained, {"RETAINED FOR", "BY", "DATA AS OF", "TO DELETE IT PERMANENTLY"}, [](const util::Json& each) {
        return StatusRow{text(each, "keptFor"), text(each, "keptBy"), text(each, "since"),
                         text(each, "free").empty() ? util::Message("do not: it may be the only copy")
                                                    : util::Command::literal(text(each, "free"))};
      });
  for (const util::Json& each : retained) table += only_copy_text(each);
  return table;
}

}  // namespace

std::string all_listed(const util::Json& items) {
  return items.empty() ? "" : util::listed(items.get<std::vector<std::string>>(), items.size());
}

StatusLines summary_lines(const util::Json& view) {
  StatusLines lines = {{"Resource", all_listed(view["resources"])}, {"Chart", chart_text(view["chart"])}};
  if (!view["milvus"].is_null()) {
    const auto queue = util::text(view, "milvus.queue");
    lines.insert(lines.end(),
                 {{"Milvus", version_text(view)},
                  {"Message queue", queue.empty() ? "not checked" : queue},
                  {"Brokers", util::text(view, "dataLocation.brokers")},
                  {"Object store", location_text(view, {{"", "dataLocation.objectStore"},
                                                        {"bucket ", "dataLocation.bucket"},
                                                        {"root path ", "dataLocation.rootPath"}})},
                  {"etcd", location_text(view, {{"", "dataLocation.etcd"},
                                                {"root path ", "dataLocation.etcdRootPath"}})}});
  }
  lines.insert(lines.end(), {{"Workloads", workloads_text(view["components"])},
                             {"Programs", programs_text(view["programs"])}});
  return lines;
}

util::Message inventory_tables(const util::Json& view, bool verbose) {
  return (verbose ? releases_table(view["releases"]) : "") + components_table(view["components"], verbose) +
         (verbose ? volumes_table(view) : volume_groups_table(view)) + retained_table(view["keptVolumes"]);
}

StatusLines deletion_lines(const util::Json& view, bool verbose) {
  const auto if_verbose = [&](const char* field) {
    return verbose ? with_claims_counted(view, view["deletion"][field]) : "";
  };
  return {{"A deletion would remove", if_verbose("removes")},
          {"A deletion may remove", unknown_fates_text(view)},
          {"A deletion would keep", if_verbose("keeps")},
          {"Left behind", with_claims_counted(view, view["leftovers"])}};
}

std::string endpoint_text(const util::Json& view) {
  const util::Json& endpoint = view["endpoint"];
  if (endpoint.is_null()) return "";
  if (endpoint["ready"] == true)
    return fmt::format("Port 19530 has an endpoint, behind Service {}.", util::text(endpoint, "service"));
  return "Port 19530 has no endpoint. It waits for: " + all_listed(endpoint["waitingFor"]);
}

std::string unused_volumes_text(std::span<const status::Entry> entries) {
  std::vector<std::string> parts;
  for (const std::string kind : {"leftover", "retained"}) {
    std::size_t count = 0;
    double bytes = 0;
    for (const auto& each : entries) {
      count += each.view["unusedVolumes"][kind]["volumes"].size();
      bytes += each.view["unusedVolumes"][kind]["bytes"].get<double>();
    }
    if (count > 0) {
      parts.push_back(fmt::format("{} in {}",
                                  status::readable_bytes(static_cast<std::int64_t>(std::min(bytes, 1e18))),
                                  util::counted(count, kind + " PVC")));
    }
  }
  return fmt::to_string(fmt::join(parts, ", and "));
}

util::Table overview_table(std::span<const status::Entry> entries) {
  util::Rows rows = {{"NAMESPACE", "NAME", "HEALTH", "MILVUS", "FULLEST", "RISKS", "CHART"}};
  for (const auto& entry : entries) {
    const util::Json& view = entry.view;
    const auto version =
        util::at(view, "milvus.version").is_null() ? "unknown" : util::text(view, "milvus.version");
    std::int64_t fullest = -1;
    for (const char* field : {"bytes", "inodes"}) {
      if (const util::Json* fill = fullest_of(view["volumes"], field))
        fullest = std::max(fullest, util::integer(util::at(*fill, "percent")));
    }
    rows.push_back({util::text(view, "namespace"), util::text(view, "name"), status::name_of(entry.health()),
                    view["milvus"].is_null() ? "-" : (is_mixed_rollout(view) ? "mixed" : version),
                    fullest < 0 ? "-" : fmt::format("{}%", fullest), std::to_string(entry.risks.size()),
                    view["chart"].is_null() ? "-" : chart_text(view["chart"])});
  }
  return {rows};
}

}  // namespace plugin
