#pragma once

#include <optional>

#include "helm/values.hpp"
#include "kube/object.hpp"

namespace checks {

enum class Severity : std::uint8_t { info, warning, blocker };

// What is wrong.
enum class Cause : std::uint8_t {
  data_loss,            // data would be deleted, or the application would no longer find it
  queue_switch,         // the same, for what Milvus has in its message queue
  one_way,              // the change works, and cannot be undone
  needs_storage_steps,  // plain Helm cannot do it, and the plugin can
  will_not_start,       // a pod or a rollout would hang
  unsupported_step,     // the application does not support this change
  bad_input,            // in the chart, its values or Helm's flags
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
  hook_cannot_run,  // the prepare hook
  refused,          // the API server refuses a request, for none of the causes above
  unchecked,        // a check that guards data could not be made
};

// How a finding came about. One fault often shows in several of these ways, and the engine then reports only
// the first in this order; see folding.hpp.
enum class Basis : std::uint8_t {
  diagnosis,      // the check has identified the fault itself
  refusal,        // Helm, or the API server in a dry run, has refused the object
  other_request,  // a further request about the object would fail, such as its deletion or a storage step
  wait,           // Helm could not wait for the object after creating it
};

// Who can make up for something that plain Helm would fail on. `program` is the client, or the hook that runs
// helm-milvus.
enum class Fix : std::uint8_t { not_needed, hook_or_client, program, client };

struct Remedy {
  Remedy() = default;
  Remedy(const char* text) : text(text) {}
  Remedy(std::string text, helm::Values values = {}) : text(std::move(text)), values(std::move(values)) {}

  std::string text;
  helm::Values values;  // if they are known, and setting them is all that it takes
};

// Where a fault shows besides: in the findings on this object, of this cause or of any.
struct Effect {
  kube::Key object;
  std::optional<Cause> cause;
};

struct Finding {
  std::string check;
  Severity severity = Severity::blocker;
  Cause cause = Cause::refused;
  kube::Object object;
  std::string message;
  Remedy remedy;
  Fix fix = Fix::not_needed;
  Basis basis = Basis::diagnosis;
  std::optional<kube::Key> group;  // of one check's findings with the same group, only the first is reported
  std::vector<Effect> effects;

  // Marks it as a symptom, which another check may explain better.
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

}  // namespace checks
