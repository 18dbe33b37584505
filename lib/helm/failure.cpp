#include "lib/helm/failure.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "lib/util/relayed_text.hpp"
#include "lib/util/text.hpp"

// Classifies a failed Helm command by matching phrases in its standard error, and extracts the object, kind
// or flag that the error names. The order of the matches matters, since a chart's own error may say anything.
namespace helm {
namespace {

using Cause = Failure::Cause;

std::string without_warnings(std::string_view errors) {
  auto lines = util::split(errors, '\n');
  std::erase_if(lines, [](const std::string& line) {
    return line.starts_with("level=") || line.starts_with("WARNING") || line.starts_with("Flag --");
  });
  return fmt::format("{}", fmt::join(lines, "\n"));
}

Cause classify(std::string_view error) {
  // Log lines may come before the error, such as a warning that an unrelated API is down.
  if (const auto at = error.find("\nError: "); at != std::string_view::npos && !error.starts_with("Error: "))
    error.remove_prefix(at + 1);
  const auto says = [&](std::initializer_list<const char*> phrases) {
    return std::ranges::any_of(phrases, [&](const char* each) { return util::contains(error, each); });
  };
  if (says({"execution error at (", "error calling fail", "values don't meet the specifications",
            "error while running post render"}))
    return Cause::chart;

  // The server's own message can be anything, so this goes by what Helm was doing.
  const bool was_a_request =
      says({"cluster unreachable", "query: failed to query", "get: failed to get", "list: failed to list",
            "could not get information about the resource", "could not get apiVersions",
            "could not get server version", "error calling lookup", "failed to download openapi",
            "unable to retrieve the complete list of server APIs", "failed to check CRD",
            "unable to recognize \"\": Get"});
  const bool was_answered = says({"is forbidden", "could not find the requested resource",
                                  "invalid resource name", "invalid namespace", "may not be empty",
                                  "may not be set", "unexpected GroupVersion", "does not allow this method"});
  if (was_a_request && !was_answered) return Cause::transient;
  if (says({"/templates/"})) return Cause::chart;
  if (says({"the server has received too many requests", "the server is currently unable to handle",
            "an error on the server (", "unable to return a response in the time allotted", "etcdserver: "}))
    return Cause::transient;

  if (says({"another operation (install/upgrade/rollback) is in progress"})) return Cause::pending;
  if (says({"no matches for kind"})) return Cause::unknown_kind;
  if (says({"cannot be imported into the current release"})) return Cause::not_owned;
  if (says({"unknown flag", "unknown shorthand flag", "invalid argument \"", "Error: path \"", "Error: repo ",
            "Error: open ", "no such file or directory", "failed to download", "failed parsing --",
            "non-absolute URLs", "no cached repo", "none of the others can be", "dial tcp",
            "failed to perform \"", "failed to fetch "}))
    return Cause::usage;
  return Cause::chart;
}

// Parses: ... ConfigMap "NAME" in namespace "NAMESPACE" exists and cannot be imported ...
std::optional<kube::Object> object_not_owned(std::string_view error) {
  constexpr std::string_view between = "\" in namespace \"";
  const auto end = error.find("\" exists and cannot be imported");
  const auto middle = error.substr(0, end).rfind(between);
  const auto start = error.substr(0, middle).rfind(" \"");
  if (std::max({end, middle, start}) == std::string_view::npos) return std::nullopt;
  const auto part = [&](std::size_t from, std::size_t to) {
    return std::string(error.substr(from, to - from));
  };
  return kube::Object::named("", part(error.substr(0, start).rfind(' ') + 1, start),
                             part(middle + between.size(), end), part(start + 2, middle));
}

std::string flag_not_known(std::string_view error) {
  constexpr std::string_view lead = "unknown flag: ";
  const auto at = error.find(lead);
  if (at == std::string_view::npos) return "";
  error.remove_prefix(at + lead.size());
  return std::string(error.substr(0, error.find('\n')));
}

}  // namespace

Failure::Failure(const util::ProcessResult& result) : m_text(result.errors), m_exit_code(result.exit_code) {
  const auto error = without_warnings(m_text);
  m_cause = classify(error);
  m_is_forbidden = util::contains(error, "is forbidden");
  if (m_cause == Cause::not_owned) m_not_owned = object_not_owned(error);
  if (m_cause == Cause::usage) m_unknown_flag = flag_not_known(error);
  if (m_cause != Cause::unknown_kind) return;
  const auto pieces =
      util::split(error.substr(error.find("no matches for kind")), '"');  // ... kind "K" in version "V"
  if (pieces.size() >= 4) m_unknown_kind = kube::Object::named(pieces[3], pieces[1], "", "");
}

std::string Failure::message() const {
  const auto message = without_warnings(util::relayed_text(m_text));
  return message.empty() ? fmt::format("Helm failed with exit code {}", m_exit_code) : message;
}

}  // namespace helm
