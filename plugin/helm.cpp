#include "plugin/helm.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <filesystem>

#include "kube/secrets.hpp"
#include "kube/stream.hpp"
#include "kube/text.hpp"

namespace plugin {
namespace {

void remember_values_file(const std::string& content) {
  try {
    const kube::Stream stream(content, "values");
    for (const auto& document : stream.documents()) kube::remember_secret_values(stream.value(document));
  } catch (const kube::Error&) {  // NOLINT(bugprone-empty-catch): Helm says what is wrong with it
  }
}

void remember_assignment(const std::string& assignment) {
  const auto equals = assignment.find('=');
  if (equals != std::string::npos && kube::suggests_secret(assignment.substr(0, equals)))
    kube::remember_secret(assignment.substr(equals + 1));
  kube::remember_secret_values(
      kube::Json::parse(assignment.substr(assignment.starts_with('{') ? 0 : equals + 1), nullptr, false));
}

}  // namespace

Helm::Helm(HelmFlags given) : flags(std::move(given)) {
  for (auto& [name, value] : flags.all) {
    if (!value) continue;
    auto items = kube::split(*value, ',');
    if (name == "password") kube::remember_secret(*value);
    if (name.starts_with("set") && name != "set-file") {
      remember_assignment(*value);
      std::ranges::for_each(items, remember_assignment);
      // A comma in a secret splits it, and Helm quotes the piece that it cannot read.
      for (const auto& item : items) {
        if (!kube::contains(item, "=") && !kube::contains(*value, "{")) kube::remember_secret(item);
      }
    }
    if (name != "values" && name != "set-file") continue;
    const auto spooled = m_spooled.size();
    for (auto& item : items) {
      const auto start = name == "values" ? 0 : item.find('=') + 1;
      const auto key = item.substr(0, start);
      item.replace(
          start, std::string::npos,
          rereadable(item.substr(start), name == "values", kube::suggests_secret(key.substr(0, start - 1))));
    }
    if (m_spooled.size() > spooled) value = fmt::format("{}", fmt::join(items, ","));
  }
}

std::string Helm::rereadable(const std::string& path, bool is_yaml, bool is_secret) {
  std::error_code ignored;
  const auto status = std::filesystem::status(path, ignored);
  const bool is_stream = path == "-" || path == "/dev/stdin" || std::filesystem::is_other(status);
  if (!is_stream && !(std::filesystem::is_regular_file(status) && (is_yaml || is_secret))) return path;
  const auto content = kube::read_file(path == "/dev/stdin" ? "-" : path);
  if (is_yaml) remember_values_file(content);
  if (is_secret) kube::remember_secret(content);
  if (!is_stream) return path;
  m_spooled.push_back(kube::anonymous_file(content));
  return fmt::format("/dev/fd/{}", fileno(m_spooled.back().get()));
}

kube::Process Helm::process(const std::string& command, const HelmFlags& with,
                            const std::vector<std::string>& operands) const {
  for (const auto& file : m_spooled) lseek(fileno(file.get()), 0, SEEK_SET);
  const auto program = kube::environment("HELM_BIN");
  kube::Process process{{program.empty() ? "helm" : program, command}};
  std::ranges::copy(with.words(), std::back_inserter(process.command));
  process.command.emplace_back("--");
  std::ranges::copy(operands, std::back_inserter(process.command));
  return process;
}

kube::ProcessResult Helm::capture(const std::string& command, const HelmFlags& with,
                                  const std::vector<std::string>& operands) const {
  auto quiet = process(command, with, operands);
  quiet.extra_environment = {"HELM_DEBUG=false"};
  return kube::run(quiet);
}

int Helm::pass_through(const std::string& command, const HelmFlags& with,
                       const std::vector<std::string>& operands) const {
  auto visible = process(command, with, operands);
  visible.capture_output = visible.capture_errors = false;
  visible.inherit_input = visible.outlive_signals = true;
  return kube::run(visible).exit_code;
}

bool Helm::is_helm3() const {
  return capture("version", {{{"short"}}}, {}).output.starts_with("v3.");
}

std::string error_of(const kube::ProcessResult& result) {
  std::vector<std::string> lines = kube::split(kube::without_secrets(result.errors), '\n');
  for (auto& line : lines) {
    // The name of that anchor is the rest of an unquoted password that begins with a star.
    if (const auto at = line.find("unknown anchor '"); at != std::string::npos)
      line.replace(at, std::string::npos, "unknown anchor (a value that begins with * needs quotes)");
  }
  std::erase_if(lines, [](const std::string& line) {
    return line.starts_with("level=") || line.starts_with("WARNING") || line.starts_with("Flag --");
  });
  return lines.empty() ? fmt::format("Helm failed with exit code {}", result.exit_code)
                       : fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace plugin
