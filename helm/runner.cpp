#include "helm/runner.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <future>

#include "util/secrets.hpp"
#include "util/text.hpp"
#include "yaml/stream.hpp"

namespace helm {
namespace {

void remember_values_file(const std::string& content) {
  try {
    const yaml::Stream stream(content, "values");
    for (const auto& document : stream.documents()) util::remember_secret_values(stream.value(document));
  } catch (const util::Error&) {  // NOLINT(bugprone-empty-catch): Helm says what is wrong with it
  }
}

void remember_assignment(const std::string& assignment) {
  const auto equals = assignment.find('=');
  if (equals != std::string::npos && util::suggests_secret(assignment.substr(0, equals)))
    util::remember_secret(assignment.substr(equals + 1));
  util::remember_secret_values(
      util::Json::parse(assignment.substr(assignment.starts_with('{') ? 0 : equals + 1), nullptr, false));
}

}  // namespace

Runner::Runner(Program program, std::string ns, Flags given)
    : m_program(std::move(program)), m_namespace(std::move(ns)), m_flags(std::move(given)) {
  for (auto& [name, value] : m_flags.all) {
    if (!value) continue;
    auto items = util::split(*value, ',');
    if (name == "password") util::remember_secret(*value);
    if (name.starts_with("set") && name != "set-file") {
      remember_assignment(*value);
      std::ranges::for_each(items, remember_assignment);
      // A comma in a secret splits it, and Helm quotes the piece that it cannot read.
      for (const auto& item : items) {
        if (!util::contains(item, "=") && !util::contains(*value, "{")) util::remember_secret(item);
      }
    }
    if (name != "values" && name != "set-file") continue;
    const auto spooled = m_spooled.size();
    for (auto& item : items) {
      const auto start = name == "values" ? 0 : item.find('=') + 1;
      const auto key = item.substr(0, start);
      item.replace(
          start, std::string::npos,
          rereadable(item.substr(start), name == "values", util::suggests_secret(key.substr(0, start - 1))));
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

std::string Runner::rereadable(const std::string& path, bool is_yaml, bool is_secret) {
  std::error_code ignored;
  const auto status = std::filesystem::status(path, ignored);
  const bool is_stream = path == "-" || path == "/dev/stdin" || std::filesystem::is_other(status);
  if (!is_stream && !(std::filesystem::is_regular_file(status) && (is_yaml || is_secret))) return path;
  const auto content = util::read_file(path == "/dev/stdin" ? "-" : path);
  if (is_yaml) remember_values_file(content);
  if (is_secret) util::remember_secret(content);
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
                         const std::vector<std::string>& operands) const {
  auto visible = process(command, with, operands);
  visible.capture_output = visible.capture_errors = false;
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
