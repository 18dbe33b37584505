#include "lib/helm/failure.hpp"

#include <map>

#include "tests/unit/support/catch.hpp"

TEST_CASE("a chart's own message is never taken for one of Helm's") {
  using enum helm::Failure::Cause;
  const auto cause_of = [](const std::string& errors) { return helm::Failure({1, "", errors}).cause(); };
  const std::string raised = "Error: UPGRADE FAILED: execution error at (c/templates/a.yaml:1:3): ";
  for (const auto& [text, cause] : std::map<std::string, helm::Failure::Cause>{
           {"another operation (install/upgrade/rollback) is in progress", pending},
           {R"(no matches for kind "A" in version "b/v1")", unknown_kind},
           {"query: failed to query with labels: EOF", transient},
           {"c/templates/a.yaml:1: error calling lookup: too many requests", transient},
           {"c/templates/a.yaml:1: error calling lookup: secrets is forbidden", chart},
           {"unknown flag: --typo", usage}}) {
    CHECK(cause_of("Error: " + text) == cause);
    CHECK(cause_of("E0101 metrics: the server is currently unable to handle the request\nError: " + text) ==
          cause);
    CHECK(cause_of(raised + text) == chart);
  }
}

TEST_CASE("a Helm that fails without a word has still failed") {
  CHECK(helm::Failure({137, "", "WARNING: a warning\n"}).message() == "Helm failed with exit code 137");
}
