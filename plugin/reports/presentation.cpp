#include "plugin/reports/presentation.hpp"

#include <algorithm>
#include <set>

#include "lib/kube/model/image.hpp"
#include "lib/plan/move.hpp"
#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"

// Derives from a report what all its formats show: the subject, the verdict line, and the tables of storage
// changes and restarts. The storage table is built from the rows of the JSON report, so the two always agree.
namespace plugin {
namespace {

using checks::Finding;
using checks::Severity;
using checks::Verdict;

// Returns the row of the storage plan for one volume. `set` is "" for a PVC that the manifests declare
// directly.
util::Json plan_json(const std::string& ns, const std::string& set, const plan::Volume& volume) {
  std::set<std::string> classes;
  std::set<kube::Quantity> capacities;
  for (const auto& claim : volume.claims) {
    classes.insert(claim.storage_class().value_or(""));
    if (claim.is_bound()) capacities.insert(claim.capacity());
  }
  classes.erase("");
  util::Json row = {{"namespace", ns},
                    {"statefulSet", set},
                    {"template", set.empty() ? "" : volume.name},
                    {"from", volume.from ? util::Json(volume.from->str()) : util::Json()},
                    {"to", volume.to.str()},
                    {"claims", kube::names_of(volume.to_resize)},
                    {"moves", util::Json::array()},
                    {"capacities", util::Json::array()},
                    {"class", util::listed({classes.begin(), classes.end()})},
                    {"newClass", ""},
                    {"replaces", false},
                    {"podRestarts", volume.to_move.size()}};
  for (const auto& each : volume.to_move) row["moves"].push_back(each.claim.name());
  for (const auto& each : capacities) row["capacities"].push_back(each.str());
  return row;
}

void name_new_class(util::Json& row, const std::optional<plan::Move>& move) {
  if (!move) return;
  for (const auto& claim : move->claims) {
    const auto name = claim.storage_class().value_or("");
    if (util::holds(row["moves"], claim.name()) && row["class"] != name) row["newClass"] = name;
  }
}

// Returns "10Gi", or "10Gi (PVCs have 20Gi)".
std::string old_size_text(const util::Json& row) {
  const auto from = util::text(row, "from");
  const auto have = util::listed(row["capacities"].get<std::vector<std::string>>());
  return (from.empty() ? "-" : from) + (have.empty() || have == from ? "" : " (PVCs have " + have + ")");
}

// Returns text such as "milvus v2.6.14 -> v2.6.15". Full names are shown only if the registry or repository
// changes.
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

bool Presentation::fails(const Finding& finding) const {
  return finding.severity >= (strict ? Severity::warning : Severity::blocker) ||
         (report.verdict == Verdict::needs_plugin && finding.needs != checks::Capability::none);
}

std::string Presentation::subject() const {
  if (!change.settings.storage.only_template.empty()) return change.next.objects.front().title();
  if (change.settings.executor == checks::Executor::binary_hook && !change.applier.name.empty())
    return change.applier.title();
  if (!change.by_helm()) return "rendered manifests";
  if (change.operation == checks::Operation::install) return change.release + ", first install";
  if (change.operation == checks::Operation::rollback)
    return fmt::format("{}, rollback to revision {}", change.release, change.target_revision);
  const auto& history = change.baseline.history.value_or_empty();
  if (history.empty()) return change.release + ", upgrade with only the values given here";
  return fmt::format("{}, upgrade from revision {}", change.release, history.back().number);
}

std::string Presentation::conclusion() const {
  const auto count = [&](Severity severity) {
    return static_cast<std::size_t>(std::ranges::count(report.findings, severity, &Finding::severity));
  };
  std::set<std::string> not_checked;
  for (const auto& each : report.not_checked) not_checked.insert(each.check);
  std::string rest =
      count(Severity::warning) == 0 ? "" : " " + util::counted(count(Severity::warning), "warning") + ".";
  if (!not_checked.empty())
    rest += " " + util::counted(not_checked.size(), "check") + " did not run, or only in part.";
  if (report.verdict == Verdict::blocked)
    return (count(Severity::blocker) == 0 ? "Blocked by --strict." : "Blocked.") + rest + " " +
           nothing_changed;
  if (!change.is_prediction()) return "Nothing stands in the way." + rest;
  if (report.verdict == Verdict::needs_plugin) {
    return fmt::format(
        "Needs the plugin: {} would fail, and {}.{}", change.by_helm() ? "plain Helm" : "applying these",
        not_checked.empty() ? "the plugin's storage steps make it safe"
                            : "it is not certain that the plugin's storage steps get past that",
        rest);
  }
  return (not_checked.empty() ? "Safe." : "Safe as far as it was checked.") + rest;
}

util::Json Presentation::plan_rows() const {
  util::Json rows = util::Json::array();
  for (const auto& diff : report.diffs) {
    const auto changes = [](const plan::Volume& volume) {
      return volume.from != volume.to || !volume.to_resize.empty() || !volume.to_move.empty();
    };
    const bool any_changes = std::ranges::any_of(diff.volumes, changes);
    const auto move = plan::move_of(diff, "");
    for (const auto& volume : diff.volumes) {
      if (!changes(volume) && any_changes) continue;
      rows.push_back(plan_json(diff.wanted.ns(), diff.wanted.name(), volume));
      rows.back()["replaces"] = diff.replaces();
      name_new_class(rows.back(), move);
      if (diff.adds_template()) rows.back()["podRestarts"] = diff.live.value().replicas();
    }
  }
  for (const auto& diff : report.claim_diffs) {
    rows.push_back(plan_json(diff.wanted.ns(), "", diff.volume));
    name_new_class(rows.back(), plan::move_of(diff, ""));
  }
  return rows;
}

util::Rows Presentation::plan_table() const {
  util::Rows table;
  for (const util::Json& row : plan_rows()) {
    if (table.empty())
      table.push_back({"STATEFULSET", "TEMPLATE", "OLD", "NEW", "PVCS", "STORAGECLASS", "POD RESTARTS"});
    const auto or_dash = [&](const char* field) {
      return util::text(row, field).empty() ? "-" : util::text(row, field);
    };
    std::string otherwise = change.settings.storage.restart_pods ? "if the driver needs it" : "none";
    if (std::ranges::any_of(report.restarts, [&](const checks::Restart& each) {
          return each.workload.key() == kube::Key{"apps", "StatefulSet", util::text(row, "namespace"),
                                                  util::text(row, "statefulSet")};
        }))
      otherwise = "for its new pod template";
    const util::Json& moves = row["moves"];
    const bool is_lone_claim = util::text(row, "statefulSet").empty();
    table.push_back(
        {or_dash("statefulSet"),
         is_lone_claim ? "pvc/" + util::text((moves.empty() ? row["claims"] : moves).front())
                       : or_dash("template"),
         old_size_text(row), or_dash("to"),
         std::to_string(row["claims"].size() + moves.size()) +
             (moves.empty() ? "" : fmt::format(" ({} to move)", moves.size())),
         or_dash("class") + (util::text(row, "newClass").empty() ? "" : " -> " + util::text(row, "newClass")),
         row["podRestarts"] == 0 ? otherwise : util::text(row, "podRestarts")});
  }
  return table;
}

std::map<std::string, std::vector<std::string>> by_reason(
    const std::vector<checks::NotChecked>& not_checked) {
  std::map<std::string, std::vector<std::string>> ids;
  for (const auto& each : not_checked) ids[each.reason].push_back(each.check);
  return ids;
}

const char* label_of(const Finding& finding) {
  if (finding.severity == Severity::info)
    return finding.needs == checks::Capability::none ? "NOTE" : "PLUGIN";
  return finding.severity == Severity::warning ? "WARNING" : "BLOCKED";
}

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
                    {"heldBack", restart.deferred_pods},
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
  add("chart", change.baseline.chart_version, change.next.chart_version);
  add("appVersion", change.baseline.app_version, change.next.app_version);
  return rows;
}

util::Rows restart_table(const Presentation& presentation) {
  util::Rows table;
  for (const auto& restart : presentation.report.restarts) {
    if (table.empty()) table.push_back({"RESTARTS", "PODS", "NEW VERSIONS"});
    std::vector<std::string> changes;
    add_image_changes(restart, changes);
    table.push_back(
        {restart.workload.kind() + " " + restart.workload.name(),
         std::to_string(restart.pods) +
             (restart.deferred_pods == 0 ? "" : fmt::format(" now, {} later", restart.deferred_pods)),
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
    // A long list is truncated, so StatefulSets, which matter most, come first.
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
