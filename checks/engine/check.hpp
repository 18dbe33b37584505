#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "checks/context/change.hpp"
#include "lib/kube/model/object.hpp"

// Defines a check, which is a row in a table with a function that judges a change, and the findings that it
// reports.
namespace checks {

enum class Severity : std::uint8_t { info, warning, blocker };

// What is wrong.
enum class Cause : std::uint8_t {
  data_loss,            // data would be deleted, or the application would no longer find it
  queue_switch,         // Milvus would lose what it has in its message queue
  one_way,              // the change works, and cannot be undone
  needs_storage_steps,  // plain Helm cannot do it, and the plugin can
  will_not_start,       // a pod or a rollout would hang
  unreachable,          // a client would not reach its server
  unsupported_step,     // the application does not support this change
  bad_input,            // a mistake in the chart, its values or Helm's flags
  earlier_state,        // something that an earlier operation has left
  invalid_update,       // the API server does not allow this update of the object
  not_owned,            // an object exists and is not the release's
  unknown_kind,
  operation_pending,
  move_in_progress,
  namespace_missing,
  webhook_down,
  storage_quota,
  object_quota,
  hook_cannot_run,  // the prepare hook cannot run
  refused,          // the API server refuses a request, for none of the causes above
  ailing,           // it runs, and is full, degraded, or no longer what its release says
  unchecked,        // a check that guards data could not run
};

// How a finding came about. One fault often shows in several of these ways, and the engine then reports only
// the first in this order; see deduplication.hpp.
enum class Basis : std::uint8_t {
  diagnosis,      // the check has identified the fault itself
  refusal,        // Helm, or the API server in a dry run, has refused the object
  other_request,  // a further request about the object would fail, such as its deletion or a storage step
  wait,           // Helm could not wait for the object after creating it
};

// A side effect of a fault. Other checks' findings on this object only repeat the fault, and are dropped. If
// `cause` is set, only findings with that cause are, and likewise for `setting`.
struct Effect {
  kube::Key object;
  std::optional<Cause> cause;
  std::string setting;
};

using plan::Remedy;

// A cause that several objects may have in common. A check reports each of them, so that a skip can name one,
// and the engine merges those that remain; see merging.hpp.
struct CommonCause {
  std::string id;                      // equal in the findings of one check that have this cause
  std::optional<kube::Object> object;  // what the cause is about, such as a quota; otherwise the release
  std::string message;                 // of the merged finding, if the finding's own does not fit
  std::string detail;                  // what is particular to this object, such as its containers
  util::Message remedy;                // of the merged finding, if the finding's own does not fit
};

struct Finding : plan::Problem {
  std::string check;
  Severity severity = Severity::blocker;
  Cause cause = Cause::refused;

  // The capability needed for a change that plain Helm would fail on. The remedy says how to get that
  // capability, and fit_advice_to_executor replaces the remedy if the change has it already.
  Capability needs = Capability::none;

  Basis basis = Basis::diagnosis;
  std::optional<CommonCause> common;
  std::vector<Effect> effects;

  // What the finding is about, if `object` only stands for that, as one Deployment does for all of Milvus.
  // The report shows the subject, and a skip may name either.
  std::optional<kube::Object> subject;

  // The settings that the finding is about, if a skip may name them; see Check::skips_by_setting.
  std::vector<std::string> settings;

  // The objects that the check has reported. The engine sets these when it merges findings.
  kube::Objects reported;

  // Marks the finding as a symptom, which another check may explain better.
  Finding& seen_as(Basis how, Cause what) {
    basis = how;
    cause = what;
    return *this;
  }

  bool is_about(const kube::Object& other) const {
    // Objects that leave their name to the server all have the same key.
    return object.key() == other.key() && (!other.name().empty() || object.json() == other.json());
  }
};

struct NotChecked {
  std::string check;
  std::string reason;

  bool operator==(const NotChecked&) const = default;
};

class Findings;

// Preflight, upgrade and rollback run every check. These bit flags name the other places where checks run,
// each of which runs only some.
struct Places {
  enum : std::uint8_t {
    binary_hook = 1 << 0,  // at an install, an upgrade or a sync. The other checks need Helm's flags or
                           // records, or wider RBAC permissions.
    binary_hook_at_rollback = 1 << 1,  // only what decides the storage steps, since a failed hook would leave
                                       // the release in pending-rollback
    resize = 1 << 2,
    move = 1 << 3,
    recheck = 1 << 4,  // just before Helm starts; other checks would take the storage steps' work for a fault
    automatic_rollback =
        1 << 5,        // only what cannot be undone; any other fault at most makes that rollback fail
    recover = 1 << 6,  // whether the PVCs still fit the revision of an interrupted rollback
    status = 1 << 7,   // on an installation's custom resources, as they are live
  };
};

// The text that `helm milvus checks ID` prints.
struct Explanation {
  const char* fault;  // this and `fix` are full sentences
  const char* fix;
  const char* example;   // what someone changed, ending in a colon that leads to the commands
  const char* commands;  // at least one, and one on each line
};

// A row in the table of checks.
struct Check {
  const char* id;     // never changes
  Severity severity;  // the default for its findings, as is `cause`
  Cause cause;
  const char* rule;                                 // for docs/reference/checks.md
  void (*run)(const Change&, Findings&) = nullptr;  // null for an id that only status reports

  // Applies the check's rule to an installation as it stands, for status. The change is from its live objects
  // to the same ones. The first sentence of each message must be short, and make sense by itself.
  void (*standing)(const Change&, Findings&) = nullptr;

  enum Needs : std::uint8_t { nothing, manifests, cluster, registries } needs = cluster;

  // What is at stake if the check cannot run.
  enum Guards : std::uint8_t {
    outcome,         // only the accuracy of the verdict
    storage_steps,   // the plugin's own steps may fail, and remedies that rely on them say so
    data,            // as for storage_steps, and a command that writes is blocked
    running_milvus,  // as for data, except on a first install
  } guards = outcome;

  unsigned runs_in = 0;           // a sum of Places
  bool skips_by_setting = false;  // whether its findings name their settings, for --skip ID:SETTING
  Explanation explanation{};

  bool guards_data() const { return guards >= data; }

  // A check that needs image registries runs only on request. Otherwise no report lists it, either as not
  // checked or as passed.
  bool is_wanted(const Settings& settings) const {
    return run != nullptr && (needs != registries || settings.registries);
  }

  bool runs_in_all(unsigned places) const { return (runs_in & places) == places; }
};

// Collects what one check finds. No check sees the findings of another.
class Findings {
 public:
  explicit Findings(const Check& check) : m_check(check) {}

  // The reference is valid until the next call.
  Finding& add(plan::Problem problem);
  Finding& add(const kube::Object& object, std::string message, Remedy remedy) {
    return add({object, std::move(message), std::move(remedy)});
  }

  // Gives the findings that are added on `object` from now on this subject.
  void set_subject(const kube::Object& object, kube::Object subject) {
    m_subjects.insert_or_assign(object.key(), std::move(subject));
  }

  void could_not_check(const std::string& reason);

  // Like could_not_check, but for a part that is so seldom at fault that it blocks no command.
  void could_not_rule_out(const std::string& reason) { m_doubts.insert(reason); }

  // Runs `step`. If it throws Unknown, that is reported and the check goes on.
  void attempt(const auto& step) {
    try {
      step();
    } catch (const kube::Unknown& unknown) {
      could_not_check(unknown.what());
    }
  }

  // Calls `judge` on each item, in an attempt() of its own.
  void for_each(const auto& items, const auto& judge) {
    for (const auto& item : items) attempt([&] { judge(item); });
  }

  bool has(const kube::Object& object) const;
  const std::vector<Finding>& found() const { return m_found; }
  const std::vector<NotChecked>& not_checked() const { return m_not_checked; }
  const std::set<std::string>& doubts() const { return m_doubts; }

 private:
  const Check& m_check;
  std::vector<Finding> m_found;
  std::map<kube::Key, kube::Object> m_subjects;
  std::vector<NotChecked> m_not_checked;
  std::set<std::string> m_doubts;
};

}  // namespace checks
