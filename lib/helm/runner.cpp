#include "lib/helm/runner.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <future>

#include "lib/helm/values.hpp"
#include "lib/util/files.hpp"
#include "lib/util/relayed_text.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/stream.hpp"

// Builds Helm's command lines and runs them. Values that arrive through a pipe are copied to unnamed
// temporary files, so that Helm can run more than once. Every value is also remembered, so that it can be
// hidden in Helm's errors.
namespace helm {
namespace {

void remember_values_file(const std::string& content) {
  try {
    const yaml::Stream stream(content, "values");
    for (const auto& document : stream.documents()) util::remember_values(stream.value(document));
  } catch (const util::Error&) {
    util::remember_values(util::Json(content));  // Helm reports the error, and may quote a part of the file
  }
}

}  // namespace

Runner::Runner(Program program, std::string ns, Flags given)
    : m_program(std::move(program)), m_namespace(std::move(ns)), m_flags(std::move(given)) {
  util::remember_values(util::Json::object({{"namespace", m_namespace}}));  // so that messages show it
  for (auto& each : assignments_in(m_flags)) util::remember_values(std::move(each.values));
  for (auto& [name, value] : m_flags.all) {
    if (!value) continue;
    if (name == "password") util::remember_secret(*value);
    if (name != "values" && name != "set-file") continue;
    auto items = util::split(*value, ',');
    const auto spooled = m_spooled.size();
    for (auto& item : items) {
      const auto start = name == "values" ? 0 : item.find('=') + 1;
      const auto key = start == 0 ? std::nullopt : std::optional(item.substr(0, start - 1));
      item.replace(start, std::string::npos, rereadable(item.substr(start), key));
    }
    if (m_spooled.size() > spooled) value = fmt::format("{}", fmt::join(items, ","));
  }
}

Runner Runner::with_flags(Flags flags) const {
  Runner other = *this;
  other.m_flags = std::move(flags);
  return other;
}

Runner Runner::with_values(const std::string& content) const {
  remember_values_file(content);
  Runner other = *this;
  other.m_flags.all.push_back({"values", other.spool(content)});
  return other;
}

Runner Runner::with_records(const util::Json& releases) const {
  Runner other = *this;
  other.m_program.variables["HELM_DRIVER"] = "memory";
  other.m_program.variables["HELM_MEMORY_DRIVER_DATA"] = other.spool(releases.dump());
  return other;
}

std::string Runner::rereadable(const std::string& path, const std::optional<std::string>& key) {
  std::error_code ignored;
  const auto status = std::filesystem::status(path, ignored);
  const bool is_stream = path == "-" || path == "/dev/stdin" || std::filesystem::is_other(status);
  if (!is_stream && !std::filesystem::is_regular_file(status)) return path;
  const auto content = util::read_file(path == "/dev/stdin" ? "-" : path);
  if (key) {
    util::remember_values(util::Json::object({{*key, content}}));
  } else {
    remember_values_file(content);
  }
  return is_stream ? spool(content) : path;
}

std::string Runner::spool(const std::string& content) {
  m_spooled.push_back(util::anonymous_file(content));
  return fmt::format("/dev/fd/{}", fileno(m_spooled.back().get()));
}

util::Process Runner::process(const std::string& command, const Flags& with,
                              const std::vector<std::string>& operands) const {
  for (const auto& file : m_spooled) lseek(fileno(file.get()), 0, SEEK_SET);
  const auto program = util::variable(m_program.variables, "HELM_BIN");
  util::Process process{{program.empty() ? "helm" : program}, m_program.variables};
  std::ranges::copy(util::split(command, ' '), std::back_inserter(process.command));
  std::ranges::copy(with.words(), std::back_inserter(process.command));
  process.command.insert(process.command.end(), {"--namespace=" + m_namespace, "--"});
  std::ranges::copy(operands, std::back_inserter(process.command));
  return process;
}

util::ProcessResult Runner::capture(const std::string& command, const Flags& with,
                                    const std::vector<std::string>& operands) const {
  auto quiet = process(command, with, operands);
  quiet.extra_environment["HELM_DEBUG"] = "false";
  return m_program.run(quiet);
}

int Runner::pass_through(const std::string& command, const Flags& with,
                         const std::vector<std::string>& operands, util::Meanwhile meanwhile) const {
  auto visible = process(command, with, operands);
  visible.meanwhile = std::move(meanwhile);
  visible.capture_output = visible.capture_errors = false;
  visible.error_filter = util::relayed_text;
  visible.inherit_input = visible.outlive_signals = true;
  return m_program.run(visible).exit_code;
}

Options Runner::options() const {
  auto options = Options::from(m_flags, m_program.variables);
  const auto ask = [plain = Runner(m_program, m_namespace, {})] { return plain.version(); };
  options.version = [once = std::async(std::launch::deferred, ask).share()] { return once.get(); };
  return options;
}

std::optional<Version> Runner::version() const {
  return Version::parse(capture("version", {{{"short"}}}, {}).output);
}

bool Runner::is_helm3() const {
  return version().value_or(Version()).major_number == 3;
}

}  // namespace helm
