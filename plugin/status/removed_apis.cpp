#include "plugin/status/removed_apis.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <regex>

#include "lib/helm/release.hpp"
#include "lib/rules/versions.hpp"
#include "lib/util/text.hpp"

// Judges the stored manifests by rules/removed-apis.yaml. The live objects would show nothing, since the API
// server converts them, but Helm reads the stored ones at each upgrade.
namespace status {
namespace {

const rules::RemovedApi* removal_of(const kube::Object& object, const rules::Numbers& version) {
  for (const auto& rule : rules::all<rules::RemovedApi>()) {
    if (rule.api_version == object.api_version() && rule.removed <= version &&
        (rule.kinds.empty() || std::ranges::count(rule.kinds, object.kind()) > 0))
      return &rule;
  }
  return nullptr;
}

void inspect_apis_of(const Inspection& inspection, const kube::Object& release) {
  const auto contents = milvus::last_contents_of(inspection.cluster, release);
  ++inspection.entry.releases_with_apis;
  std::set<std::pair<kube::Key, std::string>> seen;
  for (const char* revision : {"last", "deployed"}) {
    const auto stored = helm::outline_of(contents, revision, inspection.cluster);
    for (const auto* objects : {&stored.objects, &stored.hooks}) {
      for (const auto& object : *objects) {
        const rules::RemovedApi* rule = removal_of(object, inspection.query.kube_version);
        if (rule == nullptr || !seen.emplace(object.key(), object.api_version()).second) continue;
        inspection.entry.removed_apis.push_back(finding_of(
            "api-not-served", checks::Severity::warning,
            {object,
             fmt::format("Release {} has it as {}, which Kubernetes {} from {} on.", release.name(),
                         object.api_version(), rule->is_planned ? "plans not to serve" : "does not serve",
                         fmt::join(rule->removed, ".")),
             fmt::format("Before the cluster gets there, upgrade the release to a chart or values {}.",
                         rule->instead.empty() ? "without this object" : "that use " + rule->instead)}));
      }
    }
  }
}

}  // namespace

std::vector<std::int64_t> parse_kube_version(const std::string& text) {
  std::smatch parts;
  if (text.size() > 100 || !std::regex_match(text, parts, std::regex(R"(v?1\.(\d{1,3})(\.\d+)?([-+].*)?)")))
    throw util::Error("--kube-version: {} is not a version of Kubernetes, such as 1.34",
                      util::shell_word(text));
  return {1, std::stoll(parts[1])};
}

void inspect_apis(const Inspection& inspection) {
  const auto& version = inspection.query.kube_version;
  auto& installation = inspection.installation;
  if (version.empty() || installation.is_deleted()) return;
  const auto subject = fmt::format("the APIs of Kubernetes {}", fmt::join(version, "."));
  if (installation.releases.empty())
    inspection.entry.gaps["no Helm release stores the manifests"].insert(subject);
  rules::Numbers newest;
  for (const auto& rule : rules::all<rules::RemovedApi>()) {
    if (!rule.is_planned) newest = std::max(newest, rule.removed);
  }
  if (version > newest) {
    inspection.entry
        .gaps[fmt::format("after {}, the rules know only the removals that were planned",
                          fmt::join(newest, "."))]
        .insert(subject);
  }
  for (const auto& release : installation.releases) {
    if (release.text("status") != "uninstalled")
      installation.attempt([&] { inspect_apis_of(inspection, release); });
  }
}

}  // namespace status
