#include "plugin/reports/status_report.hpp"

#include <algorithm>

#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/reports/markdown.hpp"

// Writes the result of `status` as text, Markdown or JSON. The text and the Markdown are both built from each
// installation's JSON view, which docs/reference/json.md describes.
namespace plugin {
namespace {

// A fixed label, and a text that may come from the cluster. A line with no text is not shown.
struct StatusLine {
  std::string label;
  std::string text;
};
using StatusLines = std::vector<StatusLine>;

std::string all_listed(const util::Json& items) {
  return items.empty() ? "" : util::listed(items.get<std::vector<std::string>>(), items.size());
}

std::string chart_text(const util::Json& chart) {
  return chart.is_null() ? "" : util::text(chart, "name") + ' ' + util::text(chart, "version");
}

// Returns the version of Milvus, with its images if there are several or the version is unknown.
std::string version_text(const util::Json& milvus) {
  auto version = util::text(milvus, "version");
  const util::Json& images = util::at(milvus, "images");
  if (!version.empty() && images.size() == 1) return version;
  return (version.empty() ? "unknown version" : version) +
         (images.empty() ? "" : " (" + all_listed(images) + ")");
}

std::string queue_text(const util::Json& milvus) {
  return util::at(milvus, "queue").is_null() ? "not checked" : util::text(milvus, "queue");
}

StatusLines opening_lines(const status::Entry& entry) {
  const util::Json& view = entry.view;
  StatusLines lines = {{"Health", status::name_of(entry.health())},
                       {"Resource", all_listed(view["resources"])},
                       {"Chart", chart_text(view["chart"])}};
  if (const util::Json& milvus = view["milvus"]; !milvus.is_null())
    lines.insert(lines.end(), {{"Milvus", version_text(milvus)}, {"Message queue", queue_text(milvus)}});
  return lines;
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

StatusLines closing_lines(const util::Json& view) {
  return {{"A deletion would remove", with_claims_counted(view, view["deletion"]["removes"])},
          {"A deletion may remove", unknown_fates_text(view)},
          {"A deletion would keep", with_claims_counted(view, view["deletion"]["keeps"])},
          {"Left behind", with_claims_counted(view, view["leftovers"])},
          {"Not checked", all_listed(view["notChecked"])}};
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

// Returns the installation's tables and the state of Milvus's port, each after an empty line.
util::Message inventory_text(const util::Json& view) {
  using Row = std::vector<util::Message>;
  using util::text;
  auto result =
      status_table(view["releases"], {"RELEASE", "REVISION", "STATUS", "CHART"}, [](const util::Json& each) {
        return Row{text(each, "name"), text(each, "revision"), text(each, "status"),
                   each["chart"].is_null() ? "not checked" : chart_text(each["chart"])};
      });
  result += status_table(view["components"], {"COMPONENT", "KIND", "READY"}, [](const util::Json& each) {
    return Row{text(each, "name"), text(each, "kind"), text(each, "ready") + "/" + text(each, "replicas")};
  });
  result += status_table(
      view["volumes"], {"VOLUME", "PHASE", "SIZE", "STORAGECLASS", "CAN GROW", "ON DELETION"},
      [&](const util::Json& each) {
        const char* can_grow = each["canGrow"] == true ? "yes" : "no";
        return Row{text(each, "name"),
                   text(each, "phase"),
                   each["phase"] != "Bound" || each["size"] == each["capacity"]
                       ? text(each, "size")
                       : fmt::format("{} (asked for {})", text(each, "capacity"), text(each, "size")),
                   text(each, "class"),
                   each["canGrow"].is_null() ? "not checked" : can_grow,
                   fate_of(view, each).value_or("not checked")};
      });
  result +=
      status_table(view["keptVolumes"], {"RETAINED FOR", "BY", "DATA AS OF", "TO DELETE IT PERMANENTLY"},
                   [](const util::Json& each) {
                     return Row{text(each, "keptFor"), text(each, "keptBy"), text(each, "since"),
                                text(each, "free").empty() ? util::Message("do not: it may be the only copy")
                                                           : util::Command::literal(text(each, "free"))};
                   });
  for (const util::Json& each : view["keptVolumes"]) result += only_copy_text(each);
  if (const util::Json& endpoint = view["endpoint"]; !endpoint.is_null()) {
    result += util::printable(
        endpoint["ready"] == true
            ? fmt::format("\nPort 19530 has an endpoint, behind Service {}.\n", text(endpoint, "service"))
            : fmt::format("\nPort 19530 has no endpoint. It waits for: {}\n",
                          all_listed(endpoint["waitingFor"])));
  }
  return result;
}

// Returns a table of all installations, after an empty line, or "" unless the report is on all namespaces.
util::Message overview_text(const status::Survey& survey) {
  if (!survey.query.ns.empty() || survey.entries.empty()) return "";
  util::Rows table = {{"NAMESPACE", "NAME", "CHART", "MILVUS", "QUEUE", "HEALTH"}};
  for (const auto& entry : survey.entries) {
    const util::Json& view = entry.view;
    const util::Json& milvus = view["milvus"];
    const auto version = util::at(milvus, "version").is_null() ? "unknown" : util::text(milvus, "version");
    table.push_back({util::text(view, "namespace"), util::text(view, "name"),
                     view["chart"].is_null() ? "-" : chart_text(view["chart"]),
                     milvus.is_null() ? "-" : version, milvus.is_null() ? "-" : queue_text(milvus),
                     status::name_of(entry.health())});
  }
  return util::Message("\n") + util::Table{table};
}

std::string entry_title(const status::Survey& survey, const status::Entry& entry) {
  return fmt::format("{}{}{}", survey.query.ns.empty() ? util::text(entry.view, "namespace") + "/" : "",
                     util::text(entry.view, "name"), entry.view["deleted"] == true ? " (deleted)" : "");
}

const char* problem_label(const checks::Finding& problem) {
  return problem.severity == checks::Severity::blocker ? "STUCK" : "WAITING";
}

const char* nothing_found(const status::Survey& survey) {
  if (!survey.entries.empty()) return "";
  return survey.unread.empty() ? "\nNothing is installed here.\n" : "\nNothing was found here.\n";
}

StatusLines search_lines(const status::Survey& survey) {
  return {{"This report may be incomplete", all_listed(survey.unread)}};
}

std::string plain_lines(const StatusLines& lines) {
  std::string text;
  for (const auto& line : lines) {
    if (!line.text.empty()) text += fmt::format("{}: {}\n", line.label, util::replaced(line.text, "\n", " "));
  }
  return util::printable(text);
}

std::string markdown_lines(const StatusLines& lines) {
  std::string text;
  for (const auto& line : lines) {
    if (!line.text.empty()) text += fmt::format("- {}: {}\n", line.label, markdown::code_span(line.text));
  }
  return text;
}

std::string as_paragraph(const std::string& text) {
  return text.empty() ? "" : '\n' + text;
}

// Returns the message as a Markdown code block. The message must begin with an empty line.
std::string as_code_paragraph(const util::Message& message) {
  const auto text = util::Printer().format(message);
  return text.empty() ? "" : '\n' + markdown::code_block(text.substr(1));
}

}  // namespace

util::Message status_text(const status::Survey& survey, const std::string& cluster) {
  util::Message text = util::Table{
      {{"Cluster", cluster}, {"Namespace", survey.query.ns.empty() ? "all namespaces" : survey.query.ns}},
      false};
  text += overview_text(survey);
  for (const auto& entry : survey.entries) {
    text += util::printable(fmt::format("\n== {}\n", entry_title(survey, entry)));
    text += plain_lines(opening_lines(entry)) + inventory_text(entry.view);
    for (const auto& problem : entry.problems) text += "\n" + finding_text(problem, problem_label(problem));
    text += as_paragraph(plain_lines(closing_lines(entry.view)));
  }
  return text + nothing_found(survey) + as_paragraph(plain_lines(search_lines(survey)));
}

std::string status_markdown(const status::Survey& survey, const std::string& cluster) {
  auto text = fmt::format(
      "## helm milvus status\n\n{}, on {}.\n",
      survey.query.ns.empty() ? "All namespaces" : "Namespace " + markdown::code_span(survey.query.ns),
      markdown::code_span(cluster));
  text += nothing_found(survey) + as_paragraph(markdown_lines(search_lines(survey)));
  text += as_code_paragraph(overview_text(survey));
  for (const auto& entry : survey.entries) {
    text += fmt::format("\n### {}\n\n", markdown::code_span(entry_title(survey, entry)));
    text += markdown_lines(opening_lines(entry)) + as_code_paragraph(inventory_text(entry.view));
    for (const auto& problem : entry.problems)
      text += finding_markdown(problem, problem_label(problem), survey.query.chosen);
    text += as_paragraph(markdown_lines(closing_lines(entry.view)));
  }
  return text;
}

util::Json status_json(const status::Survey& survey, const std::string& cluster) {
  auto installations = util::Json::array();
  for (const auto& entry : survey.entries) {
    util::Json view = entry.view;
    view["health"] = status::name_of(entry.health());
    view["problems"] = findings_json(entry.problems, survey.query.chosen);
    installations.push_back(std::move(view));
  }
  return {{"cluster", cluster}, {"installations", installations}, {"notChecked", survey.unread}};
}

}  // namespace plugin
