#include "plugin/reports/presentation.hpp"

#include <algorithm>
#include <set>

#include "lib/kube/model/image.hpp"
#include "lib/plan/move.hpp"
#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"

// Derives from a report what all its formats show: the subject, the verdict line, the versions, and the table
// of storage changes. That table is built from the rows of the JSON report, so the two always agree.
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

// Whether a restart goes between images with these tags. A chart's appVersion says nothing if the tag is
// pinned.
bool has_image_step(const checks::Report& report, const std::string& from, const std::string& to) {
  const auto has = [](const std::string& image, const std::string& version) {
    return util::contains(kube::Image::parse(image).tag, version.substr(version.starts_with('v') ? 1 : 0));
  };
  return std::ranges::any_of(report.restarts, [&](const checks::Restart& restart) {
    return std::ranges::any_of(restart.images,
                               [&](const auto& each) { return has(each.from, from) && has(each.to, to); });
  });
}

// Returns the sentence that says that nothing changes, with a space after it, or "".
std::string lack_of_changes(const Presentation& presentation) {
  const auto& summary = presentation.changes;
  const auto& report = presentation.report;
  const auto creates_claims =
      kube::Known<bool>::from([&] { return !presentation.change.early_claims().empty(); });
  if (!summary || !summary->objects.empty() || !report.diffs.empty() || !report.claim_diffs.empty() ||
      creates_claims.value_or_empty())
    return "";
  const auto hooks = summary->hooks.size();
  return fmt::format(
      "No changes{}{}. ", summary->unknown.empty() ? "" : " in what could be compared",
      hooks == 0 ? ""
                 : fmt::format(", but {} {}", util::counted(hooks, "hook"), hooks == 1 ? "runs" : "run"));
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
  if (cluster.empty()) return change.release + ", upgrade from the previous chart and values";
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
  if (report.verdict == Verdict::needs_plugin) {
    const bool is_staged = std::ranges::count(report.findings, "staged-rollout", &Finding::check) > 0;
    return fmt::format("No blockers found, but it needs the plugin: {} would {}.{}",
                       change.by_helm() ? "plain Helm" : "applying these",
                       is_staged ? "not end the staged rollout" : "fail", rest);
  }
  return lack_of_changes(*this) + "No blockers found." + rest;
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

std::string version_changes(const Presentation& presentation) {
  std::vector<std::string> parts;
  const auto add = [&](const std::string& of, const std::string& from, const std::string& to) {
    parts.push_back(fmt::format("{} {} -> {}", of, from, to));
  };
  static const std::vector<changes::MilvusChange> none;
  const auto& milvuses = presentation.changes ? presentation.changes->milvuses : none;
  for (const util::Json& row : version_rows(presentation)) {
    const auto from = util::text(row, "from");
    const auto to = util::text(row, "to");
    if (row["of"] == "chart" || (milvuses.empty() && has_image_step(presentation.report, from, to)))
      add(util::text(row, "of"), from, to);
  }
  for (const auto& each : milvuses) {
    if (each.version) add(milvuses.size() > 1 ? each.name : "Milvus", each.version->from, each.version->to);
  }
  return util::listed(parts, parts.size());
}

std::string restart_summary(const Presentation& presentation) {
  std::vector<std::string> names;
  std::size_t pods = 0;
  for (const auto& restart : presentation.report.restarts) {
    pods += static_cast<std::size_t>(restart.pods);
    // A long list is truncated, so StatefulSets, which matter most, come first.
    if (restart.pods > 0)
      names.insert(kube::is_stateful_set(restart.workload) ? names.begin() : names.end(),
                   restart.workload.name());
  }
  return names.empty()
             ? ""
             : fmt::format("It restarts {} of {}.", util::counted(pods, "pod"), util::listed(names));
}

}  // namespace plugin
