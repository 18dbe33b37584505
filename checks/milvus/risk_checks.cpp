#include <algorithm>

#include "checks/engine/check.hpp"
#include "lib/milvus/upgrade_path.hpp"
#include "lib/util/text.hpp"

// The standing risk milvus-known-fault: a version that rules/milvus-faults.yaml names, or that
// rules/milvus-steps.yaml forbids to install.
namespace checks {
namespace {

void report_known_faults(const Change& change, const milvus::Version& version, Findings& findings) {
  std::vector<std::string> vulnerabilities;
  bool loses_data = false;
  std::string details;
  auto fixed = version.number;
  if (const auto prohibition = milvus::prohibition_of(std::nullopt, version)) {
    loses_data = true;
    details += fmt::format("\n{}.", prohibition->why);
  }
  for (const auto& fault : rules::all<rules::MilvusFault>()) {
    const auto fix = fault.fix_for(version.number);
    if (!fix) continue;
    fixed = std::max(fixed, *fix);
    loses_data = loses_data || fault.loses_data;
    if (!fault.loses_data) vulnerabilities.push_back(fault.name);
    details += fmt::format("\nIt {}, according to {}", fault.effect, fault.source);
  }
  if (details.empty()) return;
  auto summary = vulnerabilities.empty() ? "" : "is affected by " + util::listed(vulnerabilities);
  if (loses_data) summary = "can lose data" + (summary.empty() ? "" : ", and " + summary);
  const auto target = milvus::recommended_for({fixed}).str();
  findings.add(
      change.as_object(), fmt::format("Milvus {} {}.{}", version.str(), summary, details),
      fmt::format(
          "Upgrade to {} or later. Given the release and its chart, helm milvus route prints the steps.",
          target));
}

void milvus_known_fault(const Change& change, Findings& findings) {
  std::set<std::string> judged;
  const auto judge = [&](const milvus::Milvus& milvus) {
    if (const auto version = milvus.version(); judged.insert(version.str()).second)
      report_known_faults(change, version, findings);
  };
  findings.for_each(standing_milvuses(change), [&](milvus::Milvus milvus) {
    if (milvus.is_resource) return judge(milvus);
    for (const auto& each : milvus.deployments) {
      milvus.image = util::text(*milvus::milvus_container(each), "image");
      if (kube::wanted_pods(each) > 0 || milvus.running_roles.empty()) judge(milvus);
    }
  });
}

}  // namespace

std::vector<Check> milvus_risk_checks() {
  constexpr const char* fault = "The version of Milvus has a known vulnerability, or is known to lose data.";
  return {{.id = "milvus-known-fault",
           .severity = Severity::warning,
           .cause = Cause::ailing,
           .rule = fault,
           .standing = milvus_known_fault,
           .explanation = {fault, "Upgrade to the version that status --verbose names.",
                           "Milvus 2.5.16 runs. Print the steps to the latest 2.6:",
                           "helm milvus route my zilliztech/milvus -n milvus --to 2.6"}}};
}

}  // namespace checks
