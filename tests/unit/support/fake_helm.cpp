#include "tests/unit/support/fake_helm.hpp"

#include <fmt/ranges.h>

#include <ctime>

#include "lib/helm/hooks.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/writer.hpp"

namespace test {
namespace {

std::string release_json(const kube::Objects& objects) {
  std::string manifest;
  for (const auto& each : objects) manifest += "---\n" + yaml::to_yaml(each.json());
  return util::Json{{"manifest", manifest}}.dump();
}

}  // namespace

util::ProcessResult FakeHelm::run(const util::Process& process) {
  const auto line = fmt::format("{}", fmt::join(process.command, " "));
  commands.push_back(line);
  const auto& command = process.command.at(1);
  if (command == "version") return {0, "v3.19.0"};
  if (util::contains(line, " --dry-run")) return {0, release_json(chart)};
  real_runs.push_back(line);
  const bool is_upgrade = command == "upgrade";
  const auto objects = is_upgrade ? chart : m_revisions.at(std::stoul(process.command.back()) - 1);
  const int exit_code = add_revision(objects, is_upgrade && upgrade_fails ? "failed" : "deployed") ? 0 : 1;
  if (process.meanwhile) process.meanwhile([&] { return exit_code; });
  return {exit_code};
}

bool FakeHelm::add_revision(const kube::Objects& objects, std::string status) {
  kube::Client client({std::shared_ptr<void>(), m_api});
  for (const auto& each : objects) {
    const auto resource = client.find_resource(each.api_version(), each.kind()).value();
    if (!client.apply(resource, helm::as_applied(each, "r", "ns")).ok()) status = "failed";
  }
  for (const auto& record : m_api->all("Secret")) {
    if (status == "deployed" && record.label("status") == "deployed")
      m_api->put(record.with({{"metadata", {{"labels", {{"status", "superseded"}}}}}}));
  }
  m_revisions.push_back(objects);
  const auto number = std::to_string(m_revisions.size());
  const util::Json labels = {{"owner", "helm"},
                             {"name", "r"},
                             {"version", number},
                             {"status", status},
                             {"createdAt", std::to_string(std::time(nullptr))}};
  m_api->put(kube::Object::named("v1", "Secret", "ns", "sh.helm.release.v1.r.v" + number)
                 .with({{"metadata", {{"labels", labels}}},
                        {"data", {{"release", util::to_base64(util::to_base64(release_json(objects)))}}}}));
  return status == "deployed";
}

std::vector<std::string> FakeHelm::statuses() const {
  std::vector<std::string> all;
  for (const auto& record : m_api->all("Secret")) all.push_back(record.label("status"));
  return all;
}

}  // namespace test
