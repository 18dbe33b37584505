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

util::Json values_json(const helm::Values& values) {
  util::Json json = util::Json::object();
  for (const auto& [path, value] : values) json[path] = value;
  return json;
}

}  // namespace

util::Json finding_json(const Finding& finding) {
  return {{"check", finding.check},
          {"severity", checks::name_of(finding.severity)},
          {"object", object_json(finding.object)},
          {"message", finding.message},
          {"remedy", finding.remedy.text},
          {"values", values_json(finding.remedy.values)}};
}

util::Json findings_json(const std::vector<Finding>& findings) {
  util::Json json = util::Json::array();
  for (const Finding& finding : findings) json.push_back(finding_json(finding));
  return json;
}

util::Json not_checked_json(const std::vector<checks::NotChecked>& open) {
  util::Json json = util::Json::array();
  for (const auto& each : open) json.push_back({{"check", each.check}, {"reason", each.reason}});
  return json;
}

util::Json report_json(const Presentation& presentation) {
  const auto& report = presentation.report;
  const auto mending = report.mend ? report.mend->values : helm::Values();
  return {{"verdict", checks::name_of(report.verdict)},
          {"cluster", presentation.cluster},
          {"namespace", presentation.change.ns()},
          {"release", presentation.change.release()},
          {"findings", findings_json(report.findings)},
          {"skipped", findings_json(report.skipped)},
          {"plan", presentation.plan_rows()},
          {"restarts", restart_rows(presentation)},
          {"versions", version_rows(presentation)},
          {"notChecked", not_checked_json(report.not_checked)},
          {"values", values_json(mending)},
          {"set", helm::set_argument(mending)}};
}

std::string json_text(const util::Json& value) {
  return value.dump(2, ' ', false, util::Json::error_handler_t::replace) + '\n';
}

}  // namespace plugin
