#pragma once

#include "checks/change.hpp"
#include "checks/finding.hpp"

namespace checks {

class Findings;

// A row in the table of checks.
struct Check {
  const char* id;     // never changes
  Severity severity;  // this and the cause are what its findings have, unless the check says otherwise
  Cause cause;
  const char* rule;  // for docs/checks.md
  void (*run)(const Change&, Findings&);

  enum Needs : std::uint8_t { nothing, manifests, cluster, registries } needs = cluster;

  // What is at stake if the check cannot be made.
  enum Guards : std::uint8_t {
    outcome,         // only the prediction
    storage_steps,   // the plugin's own steps may fail, and remedies that rely on them say so
    data,            // that too, and a command that writes stops
    running_milvus,  // as for data, except on a first install
  } guards = outcome;

  bool guards_data() const { return guards >= data; }

  // A check that needs registries is made only on request. Otherwise no report lists it, as open or as
  // passed.
  bool is_wanted(const Settings& settings) const { return needs != registries || settings.registries; }
};

// What one check finds. No check sees the findings of another.
class Findings {
 public:
  explicit Findings(const Check& check) : m_check(check) {}

  // The reference is valid until the next call.
  Finding& add(const kube::Object& object, std::string message, Remedy remedy);
  void could_not_check(const std::string& reason);

  // Runs `step`. If it throws Unknown, that is reported and the check goes on.
  void attempt(const auto& step) {
    try {
      step();
    } catch (const kube::Unknown& unknown) {
      could_not_check(unknown.what());
    }
  }

  // Makes one such attempt for each item.
  void for_each(const auto& items, const auto& judge) {
    for (const auto& item : items) attempt([&] { judge(item); });
  }

  bool has(const kube::Object& object) const;
  const std::vector<Finding>& found() const { return m_found; }
  const std::vector<NotChecked>& not_checked() const { return m_not_checked; }

 private:
  const Check& m_check;
  std::vector<Finding> m_found;
  std::vector<NotChecked> m_not_checked;
};

}  // namespace checks
