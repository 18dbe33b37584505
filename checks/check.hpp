#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "checks/change.hpp"

namespace checks {

enum class Severity : std::uint8_t { info, warning, blocker };

// Who can make up for something that plain Helm would fail on.
enum class Fix : std::uint8_t { not_needed, hook_or_client, client };

struct Finding {
  std::string check;
  Severity severity = Severity::blocker;
  kube::Object object;
  std::string message;
  std::string remedy;
  Fix fix = Fix::not_needed;
};

struct NotChecked {
  std::string check;
  std::string reason;
};

class Findings;

struct Check {
  const char* id;  // never changes
  Severity severity;
  const char* rule;
  void (*run)(const Change&, Findings&);

  enum Needs : std::uint8_t { nothing, manifests, cluster } needs = cluster;

  // If a check that guards data cannot be made, a command that writes stops.
  enum Guards : std::uint8_t { outcome, data } guards = outcome;
};

// What the checks have found so far.
class Findings {
 public:
  std::vector<Finding> found;
  std::vector<NotChecked> not_checked;
  const Check* current = nullptr;
  std::vector<std::string> skipped;  // these do not run

  Finding& add(const kube::Object& object, std::string message, std::string remedy);
  void could_not_check(const std::string& reason);

  // Whether this object has a blocker; if `by` lists checks, from one of those.
  bool blocks(const kube::Object& object, std::initializer_list<std::string_view> by = {}) const;
  bool has(std::string_view check) const;

  // Runs `step`. If it cannot be finished, that is reported and the check goes on.
  void attempt(const auto& step) {
    try {
      step();
    } catch (const Unknown& unknown) {
      could_not_check(unknown.what());
    }
  }
  void for_each(const auto& items, const auto& judge) {
    for (const auto& item : items) attempt([&] { judge(item); });
  }
};

// Each file of checks lists its own.
std::vector<Check> size_checks();
std::vector<Check> claim_checks();
std::vector<Check> data_checks();
std::vector<Check> release_checks();
std::vector<Check> immutable_checks();
std::vector<Check> ownership_checks();
std::vector<Check> definition_checks();
std::vector<Check> webhook_checks();
std::vector<Check> object_quota_checks();
std::vector<Check> admission_checks();
std::vector<Check> record_checks();
std::vector<Check> helm_run_checks();
std::vector<Check> milvus_version_checks();
std::vector<Check> milvus_config_checks();
std::vector<Check> milvus_dependency_checks();
std::vector<Check> operator_checks();

}  // namespace checks
