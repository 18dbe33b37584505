#include <filesystem>

#include "checks/catalogue.hpp"
#include "plugin/reports/formats.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

// In a SARIF message, [text](target) is a link and {0} a placeholder.
std::string sarif_text(std::string text) {
  for (const auto& [from, to] :
       {std::pair("\\", "\\\\"), {"[", "\\["}, {"]", "\\]"}, {"{", "{{"}, {"}", "}}"}})
    text = util::replaced(text, from, to);
  return text;
}

util::Json sarif_location(const checks::Change& change, const kube::Object& object) {
  util::Json location = {{"logicalLocations", util::Json::array({{{"fullyQualifiedName", object.title()},
                                                                  {"kind", "resource"}}})}};
  for (const kube::Object* each :
       {change.find_next(object.key()), &object, change.find_previous(object.key())}) {
    if (each == nullptr || !std::filesystem::is_regular_file(each->source().file)) continue;
    const auto path = std::filesystem::proximate(each->source().file).generic_string();
    location["physicalLocation"] = {
        {"artifactLocation", {{"uri", util::replaced(net::url_escaped(path), "%2F", "/")}}},
        {"region", {{"startLine", each->source().line}}}};
    break;
  }
  return location;
}

}  // namespace

std::string sarif_report(const Presentation& presentation) {
  util::Json run = {{"results", util::Json::array()}};
  util::Json& driver = run["tool"]["driver"] = {{"name", "helm-milvus"}, {"version", HELM_MILVUS_VERSION}};
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks)
      driver["rules"].push_back({{"id", check.id}, {"shortDescription", {{"text", check.rule}}}});
  }
  for (const auto& finding : presentation.report.findings) {
    const char* level = finding.severity == checks::Severity::warning ? "warning" : "note";
    run["results"].push_back(
        {{"ruleId", finding.check},
         {"level", presentation.fails(finding) ? "error" : level},
         {"message",
          {{"text", sarif_text(fmt::format("{}: {} {}", finding.object.title(), finding.message,
                                           finding.remedy.text))}}},
         {"locations", util::Json::array({sarif_location(presentation.change, finding.object)})}});
  }
  util::Json invocation = {{"executionSuccessful", true}};
  for (const auto& each : presentation.report.not_checked) {
    invocation["toolExecutionNotifications"].push_back(
        {{"level", "warning"},
         {"associatedRule", {{"id", each.check}}},
         {"message", {{"text", sarif_text("Not checked: " + each.reason)}}}});
  }
  run["invocations"] = util::Json::array({invocation});
  return json_text({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                    {"version", "2.1.0"},
                    {"runs", util::Json::array({run})}});
}

}  // namespace plugin
