#include "plugin/reports/formats.hpp"
#include "plugin/reports/restart_plan.hpp"

namespace plugin {
namespace {

using checks::Finding;

util::Json object_json(const kube::Object& object) {
  return {{"apiVersion", object.api_version()},
          {"kind", object.kind()},
          {"namespace", object.ns()},
          {"name", object.name()}};
}

}  // namespace

util::Json finding_json(const Finding& finding) {
  return {{"check", finding.check},
          {"severity", checks::name_of(finding.severity)},
          {"object", object_json(finding.object)},
          {"message", finding.message},
          {"remedy", finding.remedy.text}};
}

util::Json report_json(const Presentation& presentation) {
  const auto& report = presentation.report;
  util::Json json = {{"verdict", checks::name_of(report.verdict)},
                     {"cluster", presentation.cluster},
                     {"namespace", presentation.change.ns()},
                     {"release", presentation.change.release()},
                     {"findings", util::Json::array()},
                     {"plan", presentation.plan_rows()},
                     {"restarts", restart_rows(presentation)},
                     {"versions", version_rows(presentation)},
                     {"notChecked", util::Json::array()}};
  for (const Finding& finding : report.findings) json["findings"].push_back(finding_json(finding));
  for (const auto& each : report.not_checked)
    json["notChecked"].push_back({{"check", each.check}, {"reason", each.reason}});
  return json;
}

std::string json_text(const util::Json& value) {
  return value.dump(2, ' ', false, util::Json::error_handler_t::replace) + '\n';
}

}  // namespace plugin
