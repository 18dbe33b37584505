// What all formats share, and the text and JSON ones.
#include "plugin/reports.hpp"

#include <algorithm>
#include <set>

#include "kube/text.hpp"

namespace plugin {
namespace {

using checks::Finding;
using checks::Severity;
using checks::Verdict;

kube::Json object_json(const kube::Object& object) {
  return {{"apiVersion", object.api_version()},
          {"kind", object.kind()},
          {"namespace", object.ns()},
          {"name", object.name()}};
}

kube::Json plan_json(const storage::Plan& plan, const storage::Volume& volume) {
  std::set<std::string> classes;
  for (const auto& claim : volume.claims) classes.insert(claim.storage_class().value_or(""));
  classes.erase("");
  return {{"namespace", plan.wanted.ns()},
          {"statefulSet", plan.wanted.name()},
          {"template", volume.name},
          {"from", volume.from ? kube::Json(volume.from->str()) : kube::Json()},
          {"to", volume.to.str()},
          {"claims", kube::names_of(volume.to_resize)},
          {"class", kube::listed({classes.begin(), classes.end()})},
          {"replaces", plan.replaces()},
          {"podRestarts", plan.adds_template() ? plan.live.value().replicas() : 0}};
}

kube::Json plans_json(const std::vector<storage::Plan>& plans) {
  kube::Json rows = kube::Json::array();
  for (const auto& plan : plans) {
    const auto changes = [](const storage::Volume& volume) {
      return volume.from != volume.to || !volume.to_resize.empty();
    };
    const bool any_changes = std::ranges::any_of(plan.volumes, changes);
    for (const auto& volume : plan.volumes) {
      if (changes(volume) || !any_changes) rows.push_back(plan_json(plan, volume));
    }
  }
  return rows;
}

std::string coloured(const Finding& finding, bool colour) {
  const int code =
      finding.severity == Severity::blocker ? 31 : (finding.severity == Severity::warning ? 33 : 36);
  return colour ? fmt::format("\033[1;{}m{}\033[0m", code, label_of(finding)) : label_of(finding);
}

}  // namespace

bool Presentation::fails(const Finding& finding) const {
  return finding.severity >= (strict ? Severity::warning : Severity::blocker) ||
         (report.verdict == Verdict::needs_plugin && finding.fix != checks::Fix::not_needed);
}

std::string Presentation::subject() const {
  if (!change.flags.storage.only_template.empty()) return change.next.objects.front().title();
  if (!change.by_helm()) return "rendered manifests";
  if (change.operation == checks::Operation::install) return change.release + ", first install";
  if (change.operation == checks::Operation::rollback)
    return fmt::format("{}, rollback to revision {}", change.release, change.target_revision);
  if (change.history.empty()) return change.release + ", upgrade with only the values given here";
  return fmt::format("{}, upgrade from revision {}", change.release, change.history.back().number);
}

std::string Presentation::conclusion() const {
  const auto count = [&](Severity severity) {
    return static_cast<std::size_t>(std::ranges::count(report.findings, severity, &Finding::severity));
  };
  std::set<std::string> open;
  for (const auto& each : report.not_checked) open.insert(each.check);
  std::string rest =
      count(Severity::warning) == 0 ? "" : " " + kube::counted(count(Severity::warning), "warning") + ".";
  if (!open.empty()) rest += " " + kube::counted(open.size(), "check") + " could not be made in full.";
  if (report.verdict == Verdict::blocked)
    return (count(Severity::blocker) == 0 ? "Blocked by --strict." : "Blocked.") + rest +
           " Nothing was changed.";
  if (change.flags.by_client) return "Nothing stands in the way." + rest;
  if (report.verdict == Verdict::needs_plugin) {
    return fmt::format("Needs the plugin: {} would fail, and {}.{}",
                       change.by_helm() ? "plain Helm" : "applying these",
                       open.empty() ? "the plugin's storage steps make it safe"
                                    : "it is not certain that the plugin's storage steps get past that",
                       rest);
  }
  return (open.empty() ? "Safe." : "Safe as far as it was checked.") + rest;
}

Table Presentation::plan_table() const {
  Table table;
  for (const kube::Json& row : plans_json(report.plans)) {
    if (table.empty())
      table.push_back({"STATEFULSET", "TEMPLATE", "OLD", "NEW", "CLAIMS", "CLASS", "POD RESTARTS"});
    const auto or_dash = [&](const char* field) {
      return kube::text(row, field).empty() ? "-" : kube::text(row, field);
    };
    const std::string otherwise = change.flags.storage.restart_pods ? "if the driver needs it" : "none";
    table.push_back({or_dash("statefulSet"), or_dash("template"), or_dash("from"), or_dash("to"),
                     std::to_string(row["claims"].size()), or_dash("class"),
                     row["podRestarts"] == 0 ? otherwise : kube::text(row, "podRestarts")});
  }
  return table;
}

std::map<std::string, std::vector<std::string>> Presentation::not_checked() const {
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const auto& each : report.not_checked) by_reason[each.reason].push_back(each.check);
  return by_reason;
}

const char* label_of(const Finding& finding) {
  if (finding.severity == Severity::info) return finding.fix == checks::Fix::not_needed ? "NOTE" : "PLUGIN";
  return finding.severity == Severity::warning ? "WARNING" : "BLOCKED";
}

kube::Json finding_json(const Finding& finding) {
  return {{"check", finding.check},
          {"severity", checks::name_of(finding.severity)},
          {"object", object_json(finding.object)},
          {"message", finding.message},
          {"remedy", finding.remedy}};
}

std::string finding_text(const Finding& finding, std::string_view label) {
  const auto indented = [](const std::string& text) {
    return text.empty() ? "" : "  " + kube::replaced(text, "\n", "\n  ") + "\n";
  };
  return std::string(label) +
         printable(fmt::format("  {}  [{}]\n{}{}", kube::replaced(finding.object.title(), "\n", " "),
                               finding.check, indented(finding.message), indented(finding.remedy)));
}

kube::Json report_json(const Presentation& presentation) {
  const auto& report = presentation.report;
  kube::Json json = {{"verdict", checks::name_of(report.verdict)},
                     {"cluster", presentation.cluster},
                     {"namespace", presentation.change.ns},
                     {"release", presentation.change.release},
                     {"findings", kube::Json::array()},
                     {"plan", plans_json(report.plans)},
                     {"notChecked", kube::Json::array()}};
  for (const Finding& finding : report.findings) json["findings"].push_back(finding_json(finding));
  for (const auto& each : report.not_checked)
    json["notChecked"].push_back({{"check", each.check}, {"reason", each.reason}});
  return json;
}

std::string json_text(const kube::Json& value) {
  return value.dump(2, ' ', false, kube::Json::error_handler_t::replace) + '\n';
}

std::string text_report(const Presentation& presentation) {
  std::string text =
      aligned({{"Cluster", presentation.cluster.empty() ? "none (offline)" : presentation.cluster},
               {"Namespace", presentation.change.ns},
               {presentation.change.by_helm() ? "Release" : "Input", presentation.subject()}});
  for (const Finding& finding : presentation.report.findings)
    text += '\n' + finding_text(finding, coloured(finding, presentation.colour));
  if (const auto table = presentation.plan_table(); !table.empty()) text += '\n' + aligned(table);
  for (const auto& [reason, ids] : presentation.not_checked()) {
    text +=
        printable(fmt::format("\nNOT CHECKED  because {}:\n  {}\n", reason, kube::listed(ids, ids.size())));
  }
  return text + '\n' + presentation.conclusion() + '\n';
}

}  // namespace plugin
