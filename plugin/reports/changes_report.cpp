#include "plugin/reports/changes_report.hpp"

#include <algorithm>

#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"
#include "plugin/reports/formats.hpp"

// The text has a row for each object about which there is something to say, one line for each sort of other
// object, Milvus's settings, and the totals.
namespace plugin {
namespace {

using changes::Action;
using changes::Difference;
using changes::Footprint;
using changes::ObjectDetails;
using changes::Summary;

class ChangesText {
 public:
  ChangesText(const Summary& summary, bool verbose) : m_summary(summary), m_verbose(verbose) {
    std::set<std::string> namespaces;
    for (const auto& each : summary.objects) namespaces.insert(each.pair.manifest.ns());
    namespaces.erase("");
    m_names_namespaces = namespaces.size() > 1;
  }

  util::Message text() && {
    add_objects();
    add_hooks();
    add_table({{"CHANGE", "OBJECT", "DETAILS"}}, m_rows);
    for (const auto& each : m_summary.unknown) m_lines.push_back({"Unknown", each});
    add_table({}, m_lines);
    for (const auto& each : m_summary.milvuses) add_milvus(each);
    add_totals();
    return std::move(m_text);
  }

 private:
  std::size_t at_most(std::size_t count) const { return m_verbose ? SIZE_MAX : count; }

  void add_table(util::Rows heading, const util::Rows& rows) {
    if (rows.empty()) return;
    const bool has_heading = !heading.empty();
    heading.insert(heading.end(), rows.begin(), rows.end());
    m_text += "\n" + util::Message(util::Table{std::move(heading), has_heading});
  }

  std::string title_of(const kube::Object& object) const {
    const auto name = object.name().empty() ? object.text("metadata.generateName") + "*" : object.name();
    return util::replaced(
        m_names_namespaces && !object.name().empty() ? object.title() : object.kind() + " " + name, "\n",
        " ");
  }

  static std::string or_else(const std::string& value, const char* otherwise) {
    return value.empty() ? otherwise : value;
  }

  std::string details_text(const ObjectDetails& details) const {
    const auto action = details.pair.action;
    if (action == Action::kept) return "leaves the release, and stays in the cluster";
    if (details.pair.has_finished) return "has finished";
    std::vector<std::string> values;
    for (const auto& [of, from, to] : details.values) {
      values.push_back(action == Action::changed
                           ? fmt::format("{} {} -> {}", of, or_else(from, "none"), or_else(to, "none"))
                           : fmt::format("{} {}{}", of, from, to));
    }
    const auto is_request = [](const Difference& each) { return each.of.starts_with("requests."); };
    if (action == Action::added && kube::makes_pods(details.pair.manifest) &&
        std::ranges::none_of(details.values, is_request))
      values.emplace_back("no requests or limits");
    std::vector<std::string> parts = {util::listed(values, values.size())};
    if (const auto& restart = details.restart) {
      parts.push_back(fmt::format(
          "restarts {}{} for {}", util::counted(static_cast<std::size_t>(restart->pods), "pod"),
          restart->deferred_pods == 0 ? "" : fmt::format(" now and {} later", restart->deferred_pods),
          util::listed(details.restart_reasons, at_most(6))));
    }
    if (!details.other_fields.empty())
      parts.push_back("also " + util::listed(details.other_fields, at_most(5)));
    std::erase(parts, "");
    return parts.empty() ? "-" : fmt::to_string(fmt::join(parts, "; "));
  }

  // Names a few objects, with the fields that change. Of many, it gives the number of each kind.
  std::string listed(const std::vector<const ObjectDetails*>& objects) const {
    std::vector<std::string> titles;
    std::map<std::string, std::size_t> kinds;
    for (const ObjectDetails* each : objects) {
      const auto& fields = each->has_row() ? each->fields : each->other_fields;
      titles.push_back(title_of(each->pair.manifest) +
                       (fields.empty() ? "" : fmt::format(" ({})", util::listed(fields, at_most(3)))));
      ++kinds[each->pair.manifest.kind()];
    }
    if (titles.size() <= at_most(12)) return util::listed(titles, titles.size());
    titles.clear();
    for (const auto& [kind, count] : kinds) titles.push_back(fmt::format("{} ({})", kind, count));
    return fmt::format("{} objects, which --verbose names: {}", objects.size(), fmt::join(titles, ", "));
  }

  void add_objects() {
    std::map<Action, std::vector<const ObjectDetails*>> others;
    std::vector<std::string> relabelled;
    for (const ObjectDetails& each : m_summary.objects) {
      const auto action = each.pair.action;
      if (each.has_row() && m_rows.size() < at_most(60)) {
        m_rows.push_back({action == Action::none ? "restarted" : name_of(action),
                          title_of(each.pair.manifest), details_text(each)});
      } else if (each.is_only_relabelled()) {
        relabelled.push_back(title_of(each.pair.manifest));
      } else {
        others[action == Action::none ? Action::changed : action].push_back(&each);
      }
    }
    for (const auto& [action, objects] : others) {
      const auto label = capitalised(fmt::format("{}{}", m_rows.empty() ? "" : "also ", name_of(action)));
      m_lines.push_back({action == Action::unknown ? "Not compared" : label, listed(objects)});
    }
    if (relabelled.empty()) return;
    m_lines.push_back(
        {"Relabelled", fmt::format("{}, in which only the version labels change{}",
                                   util::counted(relabelled.size(), "object"),
                                   m_verbose ? ": " + util::listed(relabelled, SIZE_MAX) : "")});
  }

  static std::string capitalised(std::string word) {
    word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
    return word;
  }

  void add_hooks() {
    std::vector<std::string> titles;
    for (const auto& each : m_summary.hooks) {
      const bool differs = each.action == Action::added || each.action == Action::changed;
      titles.push_back(title_of(each.manifest) + (differs ? fmt::format(" ({})", name_of(each.action)) : ""));
    }
    if (!titles.empty()) m_lines.push_back({"Hooks", util::listed(titles, at_most(10))});
  }

  void add_milvus(const changes::MilvusChange& milvus) {
    const auto whose = m_summary.milvuses.size() > 1 ? milvus.name : "MILVUS";
    util::Rows settings;
    for (const auto& [key, from, to] : milvus.settings) {
      const auto list = [](const std::string& value) {
        return or_else(util::replaced(value, ",", ", "), "not set");
      };
      settings.push_back(
          {util::replaced(key, "\n", " "),
           from == to ? "changes, and is hidden" : fmt::format("{} -> {}", list(from), list(to))});
    }
    add_table({{whose + " SETTING", "CHANGE"}}, settings);
    util::Rows permanent;
    for (const auto& [of, value] : milvus.permanent) permanent.push_back({of, value});
    add_table({{whose + " CHOICE", "PERMANENT ONCE IT HAS DATA"}}, permanent);
  }

  void add_totals() {
    const auto row = [](const char* when, Footprint each) -> std::vector<util::Message> {
      const auto amounts = [&](const std::string& resource) {
        const auto limit = each.amounts["limits." + resource];
        return fmt::format("{} / {}", kube::readable_amount(resource, each.amounts["requests." + resource]),
                           limit == kube::Quantity() ? "none" : kube::readable_amount(resource, limit));
      };
      return {when, amounts("cpu"), amounts("memory"),
              each.storage ? kube::readable_amount("storage", *each.storage) : "unknown",
              fmt::format("{}{}", each.pods,
                          each.pods_without_requests == 0
                              ? ""
                              : fmt::format(" ({} lack a request)", each.pods_without_requests))};
    };
    const auto& [before, after] = m_summary.totals;
    util::Rows rows;
    if (before != Footprint() && before != after) rows.push_back(row("before", before));
    if (before != after || (!m_summary.objects.empty() && after != Footprint()))
      rows.push_back(row(before == after ? "unchanged" : "after", after));
    add_table({{"TOTALS", "CPU REQUESTS / LIMITS", "MEMORY REQUESTS / LIMITS", "STORAGE", "PODS"}}, rows);
  }

  const Summary& m_summary;
  bool m_verbose;
  bool m_names_namespaces = false;
  util::Rows m_rows;
  util::Rows m_lines;
  util::Message m_text;
};

util::Json differences_json(const std::vector<Difference>& differences) {
  const auto or_null = [](const std::string& text) { return text.empty() ? util::Json() : util::Json(text); };
  util::Json json = util::Json::array();
  for (const auto& [of, from, to] : differences)
    json.push_back({{"of", of}, {"from", or_null(from)}, {"to", or_null(to)}});
  return json;
}

util::Json footprint_json(Footprint footprint) {
  const auto amounts = [&](const std::string& side) -> util::Json {
    return {{"cpu", footprint.amounts[side + ".cpu"].str()},
            {"memory", footprint.amounts[side + ".memory"].str()}};
  };
  return {{"pods", footprint.pods},
          {"podsWithoutRequests", footprint.pods_without_requests},
          {"requests", amounts("requests")},
          {"limits", amounts("limits")},
          {"storage", footprint.storage ? util::Json(footprint.storage->str()) : util::Json()}};
}

}  // namespace

util::Message changes_text(const Summary& summary, bool verbose) {
  return ChangesText(summary, verbose).text();
}

util::Json changes_json(const Summary& summary) {
  util::Json json = {
      {"objects", util::Json::array()},
      {"hooks", util::Json::array()},
      {"milvus", util::Json::array()},
      {"totals",
       {{"before", footprint_json(summary.totals.before)}, {"after", footprint_json(summary.totals.after)}}},
      {"unknown", summary.unknown}};
  for (const ObjectDetails& each : summary.objects) {
    json["objects"].push_back({{"object", object_json(each.pair.manifest)},
                               {"action", name_of(each.pair.action)},
                               {"values", differences_json(each.values)},
                               {"fields", each.fields},
                               {"restartReasons", each.restart_reasons}});
  }
  for (const auto& each : summary.hooks)
    json["hooks"].push_back({{"object", object_json(each.manifest)}, {"action", name_of(each.action)}});
  for (const auto& each : summary.milvuses) {
    util::Json permanent = util::Json::object();
    for (const auto& [of, value] : each.permanent) permanent[of] = value;
    json["milvus"].push_back(
        {{"name", each.name},
         {"version", each.version ? differences_json({*each.version}).front() : util::Json()},
         {"settings", differences_json(each.settings)},
         {"permanent", permanent}});
  }
  return json;
}

util::Message diff_text(const std::string& diff) {
  constexpr int red = 31;
  constexpr int green = 32;
  util::Message text = diff.empty() ? "" : "\n";
  for (std::size_t start = 0, end = 0; start < diff.size(); start = end + 1) {
    end = std::min(diff.find('\n', start), diff.size());
    text += util::Verbatim{diff.substr(start, end - start),
                           diff[start] == '-' ? red : (diff[start] == '+' ? green : 0)};
    text += "\n";
  }
  return text;
}

}  // namespace plugin
