#pragma once

#include <cstdint>

#include "lib/operations/context.hpp"
#include "lib/operations/replace/journal.hpp"

// The second half of a replacement, which starts from the journal and from whatever is live. So it serves a
// run that has just deleted the StatefulSet, and equally one that finds the journal of a killed run.
namespace operations {

// What is known about a StatefulSet that turns out to be absent.
enum class Absence : std::uint8_t {
  deleted_by_this_run,
  unexplained,
  left_its_release,  // it was uninstalled, or dropped from its chart
};

struct Recovered {
  std::optional<kube::Workload> live;
  bool is_replacement = false;  // and not the old one, or one that someone else has created
};

// Brings back an absent StatefulSet, or gives the old one its retention policy back, and removes the journal.
// It keeps trying for minutes, whatever fails, before it throws an Error.
Recovered recover_replacement(const Context& context, const Journal& journal, const kube::Object& config_map,
                              Absence absence);

// What Helm's records say about a journal's StatefulSet.
struct ReleaseNews {
  bool lacks_it = false;                         // its release is uninstalled, or deployed without it
  std::optional<kube::Workload> newer_manifest;  // from a revision made after the journal
};

// settle() for a journal that another run has written, which may still be going. Holds back Ctrl-C.
void recover_journal(const Context& context, const kube::Object& config_map, const ReleaseNews& news);

// Whether the journal is still as it was read.
bool is_unchanged(const Context& context, const kube::Object& config_map);

}  // namespace operations
