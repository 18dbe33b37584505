#include "plugin/reports/route_report.hpp"

#include "lib/util/text.hpp"
#include "lib/yaml/writer.hpp"
#include "plugin/reports/formats.hpp"

// Writes the result of `route` as text or JSON. Each step shows the command to run, or the changes to make to
// a Milvus resource, followed by its warnings.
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

util::Message action_text(const Route& route, const RouteStep& step) {
  if (step.changes.is_null()) {
    std::string command = "helm";
    for (const auto& word : step.arguments) command += ' ' + util::shell_word(word);
    return util::message("\n{}\n", util::Command::literal(command));
  }
  const auto& resource = route.start.object;
  return util::message(
      "  Make these changes in the manifest of {}, apply it, and wait until its status.status is Healthy and "
      "its status.currentImage is the new image.\n\n{}",
      resource.title(), util::Message(util::Verbatim{yaml::to_yaml(step.changes)}));
}

util::Message step_text(const Route& route, std::size_t index) {
  const RouteStep& step = route.steps.at(index);
  auto text = fmt::format("\nSTEP {} of {}  Milvus {}{}\n", index + 1, route.steps.size(), step.version.str(),
                          step.chart_version.empty() ? "" : ", chart " + step.chart_version);
  if (step.is_one_way)
    text +=
        "  This step is one-way: it can be undone only by restoring a backup. Take one with milvus-backup "
        "first.\n";
  for (const auto& note : step.notes) text += "  " + note + '\n';
  return text + action_text(route, step) + findings_text(step.warnings) +
         not_checked_text(step.not_checked, true);
}

std::string conclusion_of(const Route& route) {
  if (!route.why_none.empty()) return "There is no route. " + route.why_none;
  if (route.steps.empty()) return "It needs no upgrade.";
  return fmt::format(
      "{} passed preflight{}. Nothing was changed.", route.steps.size() == 1 ? "The step" : "Each step",
      route.steps.size() == 1 ? "" : " against the result of the one before, as far as it was checked");
}

}  // namespace

util::Message route_text(const Route& route, const RouteRequest& request, const std::string& cluster) {
  const auto start = start_json(route.start);
  const auto or_unknown = [&](const char* field) {
    return start[field].is_null() ? "unknown" : util::text(start, field);
  };
  util::Message text = util::Table{{{"Cluster", cluster},
                                    {"Namespace", request.ns},
                                    {route.start.is_resource ? "Resource" : "Release", request.name},
                                    {"Milvus", fmt::format("{}, {}, queue {}", or_unknown("milvusVersion"),
                                                           or_unknown("mode"), or_unknown("queue"))}},
                                   false};
  for (std::size_t i = 0; i < route.steps.size(); ++i) text += step_text(route, i);
  text += findings_text(route.blockers);
  if (!route.steps.empty() && !route.start.is_resource)
    text += "\nNOTE  If you keep a values file, add the last step's values to it.\n";
  for (const auto& note : route.notes) text += "\nNOTE  " + note + '\n';
  return text + ('\n' + conclusion_of(route) + '\n');
}

util::Json route_json(const Route& route, const RouteRequest& request, const std::string& cluster,
                      const util::ClusterChoice& chosen) {
  util::Json steps = util::Json::array();
  for (const RouteStep& step : route.steps) {
    steps.push_back({{"milvusVersion", step.version.str()},
                     {"chartVersion", step.chart_version},
                     {"oneWay", step.is_one_way},
                     {"arguments", step.arguments},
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
