#include "plugin/reports/route_report.hpp"

#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/writer.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/reports/markdown.hpp"

// Writes the result of `route` as text, Markdown or JSON. Each step shows the command to run and the same
// change as values for Git, or the changes to make to a Milvus resource, followed by its warnings.
namespace plugin {
namespace {

// Describes the Milvus that the route starts from. A field that cannot be read is null.
util::Json start_json(const milvus::Milvus& start) {
  const auto known = [](const auto& read) { return kube::Known<util::Json>::from(read).value_or_empty(); };
  return {{"milvusVersion", known([&] { return util::Json(start.version().str()); })},
          {"mode", start.is_cluster() ? "cluster" : "standalone"},
          {"queue", known([&] { return util::Json(milvus::queue_of(start)); })}};
}

util::Message findings_text(const std::vector<checks::Finding>& findings) {
  util::Message text;
  for (const auto& each : findings) text += "\n" + finding_text(each);
  return text;
}

constexpr const char* one_way_warning =
    "This step is one-way: it can be undone only by restoring a backup. Take one with milvus-backup first.";

// Returns text such as "2.5.16, cluster, queue pulsar".
std::string start_summary(const milvus::Milvus& milvus) {
  const auto start = start_json(milvus);
  const auto or_unknown = [&](const char* field) {
    return start[field].is_null() ? "unknown" : util::text(start, field);
  };
  return fmt::format("{}, {}, queue {}", or_unknown("milvusVersion"), or_unknown("mode"),
                     or_unknown("queue"));
}

std::string command_line_of(const RouteStep& step) {
  std::string command = "helm";
  for (const auto& word : step.arguments) command += ' ' + util::shell_word(word);
  return command;
}

// These two introduce a step's YAML. Their arguments are quoted for the format already.
std::string how_to_change_resource(const std::string& title) {
  return fmt::format(
      "Make these changes in the manifest of {}, apply it, and wait until its status.status is Healthy and "
      "its status.currentImage is the new image.",
      title);
}

std::string how_to_change_git(const std::string& chart_version) {
  return fmt::format(
      "If Git holds your values, use chart version {} there, and merge these into your values file or your "
      "HelmRelease's spec.values:",
      chart_version);
}

util::Message action_text(const Route& route, const RouteStep& step) {
  if (step.changes.is_null()) {
    return util::message("\n{}\n\n  {}\n\n{}", util::Command::literal(command_line_of(step)),
                         how_to_change_git(step.chart_version),
                         util::Message(util::Verbatim{yaml::to_yaml(step.values)}));
  }
  return util::message("  {}\n\n{}", how_to_change_resource(route.start.object.title()),
                       util::Message(util::Verbatim{yaml::to_yaml(step.changes)}));
}

util::Message step_text(const Route& route, std::size_t index, bool verbose) {
  const RouteStep& step = route.steps.at(index);
  auto text = fmt::format("\nSTEP {} of {}  Milvus {}{}\n", index + 1, route.steps.size(), step.version.str(),
                          step.chart_version.empty() ? "" : ", chart " + step.chart_version);
  if (step.is_one_way) text += fmt::format("  {}\n", one_way_warning);
  for (const auto& note : step.notes) text += "  " + note + '\n';
  return text + action_text(route, step) + findings_text(step.warnings) +
         not_checked_text(step.not_checked, verbose);
}

// A note may quote the user's text, such as the name of an image.
std::string notes_markdown(const std::vector<std::string>& notes) {
  std::string text = notes.empty() ? "" : "\n";
  for (const auto& note : notes) text += "- " + markdown::code_span(note) + '\n';
  return text;
}

std::string findings_markdown(const std::vector<checks::Finding>& findings,
                              const util::ClusterChoice& chosen) {
  std::string text;
  for (const auto& each : findings) text += finding_markdown(each, label_of(each), chosen);
  return text;
}

std::string action_markdown(const Route& route, const RouteStep& step) {
  const auto block = [](const std::string& text) { return markdown::code_block(util::printable(text)); };
  if (step.changes.is_null()) {
    return fmt::format("\n{}\n{}\n\n{}", block(command_line_of(step) + '\n'),
                       how_to_change_git(markdown::code_span(step.chart_version)),
                       block(yaml::to_yaml(step.values)));
  }
  return fmt::format("\n{}\n\n{}", how_to_change_resource(markdown::code_span(route.start.object.title())),
                     block(yaml::to_yaml(step.changes)));
}

std::string step_markdown(const Route& route, std::size_t index, const util::ClusterChoice& chosen,
                          bool verbose) {
  const RouteStep& step = route.steps.at(index);
  auto text =
      fmt::format("\n### Step {} of {}: Milvus {}{}\n", index + 1, route.steps.size(),
                  markdown::code_span(step.version.str()),
                  step.chart_version.empty() ? "" : ", chart " + markdown::code_span(step.chart_version));
  if (step.is_one_way) text += fmt::format("\n**{}**\n", one_way_warning);
  text +=
      notes_markdown(step.notes) + action_markdown(route, step) + findings_markdown(step.warnings, chosen);
  if (!step.not_checked.empty())
    text += "\nNot checked:\n\n" + not_checked_markdown(step.not_checked, verbose);
  return text;
}

std::string conclusion_of(const Route& route) {
  if (!route.why_none.empty()) return "There is no route. " + route.why_none;
  if (route.steps.empty()) return "It needs no upgrade.";
  return fmt::format(
      "{} passed preflight{}. Nothing was changed.", route.steps.size() == 1 ? "The step" : "Each step",
      route.steps.size() == 1 ? "" : " against the result of the one before, as far as it was checked");
}

}  // namespace

util::Message route_text(const Route& route, const RouteRequest& request, const std::string& cluster,
                         bool verbose) {
  util::Message text = util::Table{{{"Cluster", cluster},
                                    {"Namespace", request.ns},
                                    {route.start.is_resource ? "Resource" : "Release", request.name},
                                    {"Milvus", start_summary(route.start)}},
                                   false};
  for (std::size_t i = 0; i < route.steps.size(); ++i) text += step_text(route, i, verbose);
  text += findings_text(route.blockers);
  for (const auto& note : route.notes) text += "\nNOTE  " + note + '\n';
  return text + ('\n' + conclusion_of(route) + '\n');
}

std::string route_markdown(const Route& route, const RouteRequest& request, const std::string& cluster,
                           const util::ClusterChoice& chosen, bool verbose) {
  using markdown::code_span;
  auto text = fmt::format(
      "## helm milvus route\n\n{} {} in namespace {}, on {}, runs Milvus {}.\n\n{}\n",
      route.start.is_resource ? "Resource" : "Release", code_span(request.name), code_span(request.ns),
      code_span(cluster), code_span(start_summary(route.start)),
      route.why_none.empty() ? conclusion_of(route) : "There is no route. " + code_span(route.why_none));
  if (!route.steps.empty() && !route.start.is_resource)
    text +=
        "\nFor all that a step changes and restarts, run its command with `preflight` in place of "
        "`upgrade`.\n";
  text += notes_markdown(route.notes);
  for (std::size_t i = 0; i < route.steps.size(); ++i) text += step_markdown(route, i, chosen, verbose);
  return text + findings_markdown(route.blockers, chosen);
}

util::Json route_json(const Route& route, const RouteRequest& request, const std::string& cluster,
                      const util::ClusterChoice& chosen) {
  util::Json steps = util::Json::array();
  for (const RouteStep& step : route.steps) {
    steps.push_back({{"milvusVersion", step.version.str()},
                     {"chartVersion", step.chart_version},
                     {"oneWay", step.is_one_way},
                     {"arguments", step.arguments},
                     {"values", step.values},
                     {"changes", step.changes},
                     {"notes", step.notes},
                     {"findings", findings_json(step.warnings, chosen)},
                     {"notChecked", not_checked_json(step.not_checked)}});
  }
  return {{"cluster", cluster},
          {"namespace", request.ns},
          {"release", request.name},
          {"from", start_json(route.start)},
          {"steps", steps},
          {"notes", route.notes},
          {"whyNoRoute", route.why_none},
          {"findings", findings_json(route.blockers, chosen)}};
}

}  // namespace plugin
