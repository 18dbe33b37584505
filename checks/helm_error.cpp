#include "checks/helm_error.hpp"

#include <algorithm>

#include "kube/text.hpp"

namespace checks {

HelmError classify_helm_error(std::string_view error) {
  // Log lines may come first, such as that of an unrelated API that is down.
  if (const auto at = error.find("\nError: "); at != std::string_view::npos && !error.starts_with("Error: "))
    error.remove_prefix(at + 1);
  const auto says = [&](std::initializer_list<const char*> phrases) {
    return std::ranges::any_of(phrases, [&](const char* each) { return kube::contains(error, each); });
  };
  if (error.empty()) return HelmError::none;
  if (says({"execution error at (", "error calling fail", "values don't meet the specifications",
            "error while running post render"}))
    return HelmError::chart;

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
  if (was_a_request && !was_answered) return HelmError::transient;
  if (says({"/templates/"})) return HelmError::chart;
  if (says({"the server has received too many requests", "the server is currently unable to handle",
            "an error on the server (", "unable to return a response in the time allotted", "etcdserver: "}))
    return HelmError::transient;

  if (says({"another operation (install/upgrade/rollback) is in progress"})) return HelmError::pending;
  if (says({"no matches for kind"})) return HelmError::unknown_kind;
  if (says({"cannot be imported into the current release"})) return HelmError::not_owned;
  if (says({"unknown flag", "unknown shorthand flag", "invalid argument \"", "Error: path \"", "Error: repo ",
            "Error: open ", "no such file or directory", "failed to download", "failed parsing --",
            "non-absolute URLs", "no cached repo", "none of the others can be", "dial tcp",
            "failed to perform \"", "failed to fetch "}))
    return HelmError::usage;
  return HelmError::chart;
}

}  // namespace checks
