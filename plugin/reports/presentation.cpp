#include "plugin/reports/presentation.hpp"

#include <algorithm>
#include <set>

#include "storage/move/move.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

using checks::Finding;
using checks::Severity;
using checks::Verdict;

// `set` is "" for a PVC that is declared by itself.
util::Json plan_json(const std::string& ns, const std::string& set, const storage::Volume& volume) {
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

void name_new_class(util::Json& row, const std::optional<storage::Move>& move) {
  if (!move) return;
  for (const auto& claim : move->claims) {
    const auto name = claim.storage_class().value_or("");
    if (util::holds(row["moves"], claim.name()) && row["class"] != name) row["newClass"] = name;
  }
}

// "10Gi", or "10Gi (PVCs have 20Gi)".
std::string old_size_text(const util::Json& row) {
  const auto from = util::text(row, "from");
  const auto have = util::listed(row["capacities"].get<std::vector<std::string>>());
  return (from.empty() ? "-" : from) + (have.empty() || have == from ? "" : " (PVCs have " + have + ")");
}

}  // namespace

bool Presentation::fails(const Finding& finding) const {
  return finding.severity >= (strict ? Severity::warning : Severity::blocker) ||
         (report.verdict == Verdict::needs_plugin && finding.fix != checks::Fix::not_needed);
}

std::string Presentation::subject() const {
  if (!change.settings().storage.only_template.empty()) return change.next().objects.front().title();
  if (change.settings().by_hook && !change.proposal().applier.name.empty())
    return change.proposal().applier.title();
  if (!change.by_helm()) return "rendered manifests";
  if (change.operation() == checks::Operation::install) return change.release() + ", first install";
  if (change.operation() == checks::Operation::rollback)
    return fmt::format("{}, rollback to revision {}", change.release(), change.target_revision());
  const auto& history = change.history().value_or_empty();
  if (history.empty()) return change.release() + ", upgrade with only the values given here";
  return fmt::format("{}, upgrade from revision {}", change.release(), history.back().number);
}

std::string Presentation::conclusion() const {
  const auto count = [&](Severity severity) {
    return static_cast<std::size_t>(std::ranges::count(report.findings, severity, &Finding::severity));
  };
  std::set<std::string> open;
  for (const auto& each : report.not_checked) open.insert(each.check);
  std::string rest =
      count(Severity::warning) == 0 ? "" : " " + util::counted(count(Severity::warning), "warning") + ".";
  if (!open.empty()) rest += " " + util::counted(open.size(), "check") + " did not run, or only in part.";
  if (report.verdict == Verdict::blocked)
    return (count(Severity::blocker) == 0 ? "Blocked by --strict." : "Blocked.") + rest + " " +
           nothing_changed;
  if (change.settings().by_client) return "Nothing stands in the way." + rest;
  if (report.verdict == Verdict::needs_plugin) {
    return fmt::format("Needs the plugin: {} would fail, and {}.{}",
                       change.by_helm() ? "plain Helm" : "applying these",
                       open.empty() ? "the plugin's storage steps make it safe"
                                    : "it is not certain that the plugin's storage steps get past that",
                       rest);
  }
  return (open.empty() ? "Safe." : "Safe as far as it was checked.") + rest;
}

util::Json Presentation::plan_rows() const {
  util::Json rows = util::Json::array();
  for (const auto& diff : report.diffs) {
    const auto changes = [](const storage::Volume& volume) {
      return volume.from != volume.to || !volume.to_resize.empty() || !volume.to_move.empty();
    };
    const bool any_changes = std::ranges::any_of(diff.volumes, changes);
    for (const auto& volume : diff.volumes) {
      if (!changes(volume) && any_changes) continue;
      rows.push_back(plan_json(diff.wanted.ns(), diff.wanted.name(), volume));
      rows.back()["replaces"] = diff.replaces();
      name_new_class(rows.back(), storage::move_of(diff, ""));
      if (diff.adds_template()) rows.back()["podRestarts"] = diff.live.value().replicas();
    }
  }
  for (const auto& diff : report.claim_diffs) {
    rows.push_back(plan_json(diff.wanted.ns(), "", diff.volume));
    name_new_class(rows.back(), storage::move_of(diff, ""));
  }
  return rows;
}

util::Table Presentation::plan_table() const {
  util::Table table;
  for (const util::Json& row : plan_rows()) {
    if (table.empty())
      table.push_back({"STATEFULSET", "TEMPLATE", "OLD", "NEW", "PVCS", "STORAGECLASS", "POD RESTARTS"});
    const auto or_dash = [&](const char* field) {
      return util::text(row, field).empty() ? "-" : util::text(row, field);
    };
    std::string otherwise = change.settings().storage.restart_pods ? "if the driver needs it" : "none";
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

std::string Presentation::mend_lead() const {
  const checks::Mend& mend = report.mend.value();
  const char* lead = "Add these values. Rendered and checked with them, the change";
  if (mend.verdict == Verdict::blocked)
    return fmt::format("{} is blocked only by {}:", lead,
                       util::listed(mend.remaining, mend.remaining.size()));
  const bool needs_client = mend.verdict == Verdict::needs_plugin && !change.settings().by_client;
  return fmt::format("{} passes{}:", lead, needs_client ? " with helm milvus upgrade" : "");
}

std::string Presentation::mend_line() const {
  return util::printable("--set " + util::shell_word(helm::set_argument(report.mend.value().values)));
}

std::map<std::string, std::vector<std::string>> by_reason(const std::vector<checks::NotChecked>& open) {
  std::map<std::string, std::vector<std::string>> ids;
  for (const auto& each : open) ids[each.reason].push_back(each.check);
  return ids;
}

const char* label_of(const Finding& finding) {
  if (finding.severity == Severity::info) return finding.fix == checks::Fix::not_needed ? "NOTE" : "PLUGIN";
  return finding.severity == Severity::warning ? "WARNING" : "BLOCKED";
}

}  // namespace plugin
