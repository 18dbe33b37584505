#include "plugin/reports/status_report.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/reports/markdown.hpp"
#include "plugin/reports/status_parts.hpp"

// Writes the result of `status` as text, Markdown or JSON. The problems come first and the verdict last, so
// that neither is lost among the details.
namespace plugin {
namespace {

// Takes the parts of the report in their order, and writes them as text or as Markdown.
class StatusPage {
 public:
  StatusPage(const util::ClusterChoice& chosen, bool is_markdown)
      : m_chosen(chosen), m_is_markdown(is_markdown) {}

  util::Message text;

  void heading(const std::string& name) {
    text +=
        m_is_markdown ? "\n### " + markdown::code_span(name) + "\n" : "\n== " + util::printable(name) + "\n";
    m_follows_heading = true;
  }

  // The title is our own text.
  void title(const std::string& title) {
    text += m_is_markdown ? "\n**" + title + "**\n" : "\n" + title + "\n";
    m_follows_heading = true;
  }

  // A line without a label is shown as it is.
  void lines(const StatusLines& lines) {
    std::string all;
    for (const auto& line : lines) {
      if (line.text.empty()) continue;
      const auto label = line.label.empty() ? "" : line.label + ": ";
      all += m_is_markdown
                 ? fmt::format("- {}{}\n", label, markdown::code_span(std::string(util::trimmed(line.text))))
                 : label + util::printable(util::replaced(line.text, "\n", " ")) + "\n";
    }
    if (!all.empty()) text += (std::exchange(m_follows_heading, false) && !m_is_markdown ? "" : "\n") + all;
  }

  // The message must be empty, or begin with an empty line.
  void tables(const util::Message& tables) {
    m_follows_heading = m_follows_heading && tables.empty();
    if (m_is_markdown && !tables.empty()) {
      text += '\n' + markdown::code_block(util::Printer().format(tables).substr(1));
    } else {
      text += tables;
    }
  }

  void finding(const checks::Finding& finding, const char* label) {
    m_follows_heading = false;
    text += m_is_markdown ? finding_markdown(finding, label, m_chosen) : "\n" + finding_text(finding, label);
  }

 private:
  const util::ClusterChoice& m_chosen;
  bool m_is_markdown;
  bool m_follows_heading = false;
};

const char* problem_label(const checks::Finding& problem) {
  const bool is_blocker = problem.severity == checks::Severity::blocker;
  if (problem.cause == checks::Cause::ailing) return is_blocker ? "PROBLEM" : "WARNING";
  return is_blocker ? "STUCK" : "WAITING";
}

std::string entry_title(const status::Survey& survey, const status::Entry& entry) {
  return fmt::format("{}{}{}", survey.query.ns.empty() ? util::text(entry.view, "namespace") + "/" : "",
                     util::text(entry.view, "name"), entry.view["deleted"] == true ? " (deleted)" : "");
}

void add_problems(StatusPage& page, const status::Survey& survey) {
  for (const auto& entry : survey.entries) {
    for (const auto& problem : entry.problems) page.finding(problem, problem_label(problem));
    if (util::at(entry.view, "endpoint.ready") == false)
      page.lines({{"", fmt::format("STUCK  {}: {}", entry_title(survey, entry), endpoint_text(entry.view))}});
  }
  for (const auto& entry : survey.entries) {
    for (const auto& each : entry.removed_apis) page.finding(each, "REMOVED API");
  }
}

void add_risks(StatusPage& page, const status::Entry& entry, bool verbose) {
  if (entry.risks.empty()) return;
  page.title(verbose ? "Standing risks" : "Standing risks (--verbose gives their fixes)");
  StatusLines lines;
  for (const auto& risk : entry.risks) {
    if (verbose) {
      page.finding(risk, "RISK");
    } else {
      lines.push_back(
          {"", fmt::format("  {}  [{}]", risk.message.substr(0, risk.message.find('\n')), risk.check)});
    }
  }
  page.lines(lines);
}

std::vector<std::string> gap_texts(const status::Gaps& gaps) {
  std::vector<std::string> texts;
  for (const auto& [reason, subjects] : gaps)
    texts.push_back(fmt::format("{}, because {}", util::listed({subjects.begin(), subjects.end()}), reason));
  return texts;
}

// Returns one line for each reason, however many installations have it.
StatusLines not_checked_lines(std::span<const status::Entry> entries) {
  std::set<std::string> unread;
  status::Gaps gaps;
  for (const auto& entry : entries) {
    for (const util::Json& each : entry.view["notChecked"]) unread.insert(util::text(each));
    for (const auto& [reason, subjects] : entry.gaps) gaps[reason].insert(subjects.begin(), subjects.end());
  }
  StatusLines lines = {{"Not checked", all_listed(unread)}};
  for (const auto& each : gap_texts(gaps)) lines.push_back({"Not checked", each});
  return lines;
}

// Returns the health, or how many installations have each, and then what was found.
std::string verdict_text(std::span<const status::Entry> entries) {
  std::map<status::Health, int> healths;
  std::size_t problems = 0;
  std::size_t warnings = 0;
  std::size_t risks = 0;
  bool has_gaps = false;
  for (const auto& entry : entries) {
    ++healths[entry.health()];
    for (const auto& each : entry.problems)
      ++(each.severity == checks::Severity::blocker ? problems : warnings);
    if (entry.problems.empty() && entry.health() == status::Health::unhealthy) ++problems;  // its port
    risks += entry.risks.size();
    has_gaps = has_gaps || !entry.gaps.empty();
  }
  std::vector<std::string> words;
  words.reserve(healths.size());
  for (const auto& [health, count] : healths)
    words.push_back((entries.size() == 1 ? "" : std::to_string(count) + " ") + status::name_of(health));
  std::vector<std::string> found;
  for (const auto& [count, noun] :
       {std::pair(problems, "problem"), {warnings, "warning"}, {risks, "standing risk"}}) {
    if (count > 0) found.push_back(util::counted(count, noun));
  }
  if (has_gaps) found.emplace_back("not all was checked");
  return fmt::format("{}{}", fmt::join(words, ", "),
                     found.empty() ? "" : fmt::format(" ({})", fmt::join(found, ", ")));
}

StatusLine removed_apis_line(const status::Survey& survey) {
  if (survey.query.kube_version.empty()) return {};
  std::size_t count = 0;
  std::size_t releases = 0;
  for (const auto& entry : survey.entries) {
    count += entry.removed_apis.size();
    releases += entry.releases_with_apis;
  }
  return {fmt::format("Removed APIs in Kubernetes {}", fmt::join(survey.query.kube_version, ".")),
          releases == 0
              ? "not checked"
              : fmt::format("{} in {}", util::counted(count, "object"), util::counted(releases, "release"))};
}

void add_details(StatusPage& page, const status::Survey& survey, const status::Entry& entry, bool verbose) {
  page.heading(entry_title(survey, entry));
  auto summary = summary_lines(entry.view);
  if (util::at(entry.view, "endpoint.ready") == true) summary.push_back({"", endpoint_text(entry.view)});
  page.lines(summary);
  page.tables(inventory_tables(entry.view, verbose));
  auto closing = deletion_lines(entry.view, verbose);
  closing.push_back({"Unused storage", unused_volumes_text({&entry, 1})});
  page.lines(closing);
  add_risks(page, entry, verbose);
}

util::Message status_body(const status::Survey& survey, bool verbose, bool is_markdown) {
  StatusPage page(survey.query.chosen, is_markdown);
  const auto& entries = survey.entries;
  const bool is_everywhere = survey.query.ns.empty();
  const bool has_details = verbose || !is_everywhere;
  if (is_everywhere && !entries.empty()) page.tables("\n" + util::Message(overview_table(entries)));
  add_problems(page, survey);
  for (const auto& entry : entries) {
    if (!has_details) break;
    add_details(page, survey, entry, verbose);
    if (entries.size() == 1) break;
    auto own = not_checked_lines({&entry, 1});
    own.push_back({"Health", verdict_text({&entry, 1})});
    page.lines(own);
  }
  auto closing = has_details && entries.size() > 1 ? StatusLines() : not_checked_lines(entries);
  if (!has_details) closing.insert(closing.begin(), {"Unused storage", unused_volumes_text(entries)});
  if (entries.empty())
    page.lines({{"", survey.unread.empty() ? "Nothing is installed here." : "Nothing was found here."}});
  closing.push_back({"This report may be incomplete", all_listed(survey.unread)});
  if (!entries.empty())
    closing.insert(closing.end(), {removed_apis_line(survey), {"Health", verdict_text(entries)}});
  page.lines(closing);
  return page.text;
}

}  // namespace

util::Message status_text(const status::Survey& survey, const std::string& cluster, bool verbose) {
  const util::Table heading{
      {{"Cluster", cluster}, {"Namespace", survey.query.ns.empty() ? "all namespaces" : survey.query.ns}},
      false};
  return util::Message(heading) + status_body(survey, verbose, false);
}

std::string status_markdown(const status::Survey& survey, const std::string& cluster, bool verbose) {
  return fmt::format(
      "## helm milvus status\n\n{}, on {}.\n{}",
      survey.query.ns.empty() ? "All namespaces" : "Namespace " + markdown::code_span(survey.query.ns),
      markdown::code_span(cluster), status_body(survey, verbose, true).str({}));
}

util::Json status_json(const status::Survey& survey, const std::string& cluster) {
  auto installations = util::Json::array();
  for (const auto& entry : survey.entries) {
    util::Json view = entry.view;
    view["health"] = status::name_of(entry.health());
    view["problems"] = findings_json(entry.problems, survey.query.chosen);
    view["risks"] = findings_json(entry.risks, survey.query.chosen);
    view["removedApis"] =
        entry.releases_with_apis == 0 ? util::Json() : findings_json(entry.removed_apis, survey.query.chosen);
    view["alsoNotChecked"] = gap_texts(entry.gaps);
    installations.push_back(std::move(view));
  }
  return {{"cluster", cluster}, {"installations", installations}, {"notChecked", survey.unread}};
}

}  // namespace plugin
