#include "helm/charts.hpp"

#include <filesystem>

#include "helm/failure.hpp"
#include "yaml/reader.hpp"

namespace helm {
namespace {

util::ProcessResult show(const char* part, const Runner& helm, const std::string& chart,
                         const std::string& version) {
  auto flags = helm.flags().only({"repo", "username", "password", "pass-credentials", "ca-file", "cert-file",
                                  "key-file", "insecure-skip-tls-verify", "plain-http", "devel", "verify",
                                  "keyring", "registry-config", "repository-cache", "repository-config"});
  if (!version.empty()) flags = flags.with({{"version", version}});
  return helm.capture(std::string("show ") + part, flags, {chart});
}

ChartInfo info_in(const std::string& output) {
  const auto metadata = yaml::parse(output);
  return {util::text(metadata, "version"), util::text(metadata, "appVersion")};
}

}  // namespace

bool names_one_chart(const std::string& chart) {
  return std::filesystem::exists(chart) || chart.starts_with("http://") || chart.starts_with("https://") ||
         chart.find_first_of(":@", chart.rfind('/') + 1) != std::string::npos;
}

ChartInfo selected_chart(const Runner& helm, const std::string& chart) {
  const auto result = show("chart", helm, chart, helm.flags().value("version"));
  if (result.exit_code != 0) throw util::Error("{}", Failure(result).message());
  return info_in(result.output);
}

std::optional<ChartInfo> chart_within(const Runner& helm, const std::string& chart,
                                      const std::string& range) {
  const auto result = show("chart", helm, chart, range);
  return result.exit_code == 0 ? std::optional(info_in(result.output)) : std::nullopt;
}

util::Json default_values(const Runner& helm, const std::string& chart) {
  const auto result = show("values", helm, chart, helm.flags().value("version"));
  try {
    return result.exit_code == 0 ? yaml::parse(result.output) : util::Json();
  } catch (const yaml::ParseError&) {
    return result.output;
  }
}

}  // namespace helm
