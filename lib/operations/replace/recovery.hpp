#pragma once

#include <cstdint>

#include "lib/operations/context.hpp"
#include "lib/operations/replace/journal.hpp"

// Finishes the replacement of a workload, from its journal and the live state. The same code serves a run
// that has just deleted the workload, and one that finds the journal of a killed run.
namespace operations {

// What is known about a StatefulSet that turns out to be absent.
enum class Absence : std::uint8_t {
  deleted_by_this_run,
  unexplained,
  left_its_release,  // it was uninstalled, or dropped from its chart
};

struct Recovered {
  std::optional<kube::Workload> live;
  bool is_replacement = false;  // false for the old workload, and for one that someone else has created
};

// Creates an absent workload, or restores the retention policy of the old one, and then removes the journal.
// After any failure but a missing RBAC permission, it retries for minutes before it throws an Error.
Recovered recover_replacement(const Context& context, const Journal& journal, const kube::Object& config_map,
                              Absence absence);

// What Helm's records say about a journal's StatefulSet.
struct ReleaseState {
  bool lacks_it = false;                         // its release is uninstalled, or deployed without it
  std::optional<kube::Workload> newer_manifest;  // from a revision made after the journal
};

// Calls recover_replacement() for a journal that another run has written. That run may still be going. Ctrl-C
// is deferred meanwhile.
void recover_journal(const Context& context, const kube::Object& config_map, const ReleaseState& news);

// Whether the journal is still as it was read.
bool is_unchanged(const Context& context, const kube::Object& config_map);

}  // namespace operations
