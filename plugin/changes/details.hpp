#pragma once

#include "checks/context/rollouts.hpp"
#include "plugin/changes/objects.hpp"

// Says what matters about the change of one object: its replicas, resources, volumes and ports, which other
// fields change, and why its pods restart.
namespace plugin::changes {

// A value before and after. It is "" where there is none, and "[hidden]" where it may not be shown.
struct Difference {
  std::string of;
  std::string from;
  std::string to;
};

struct ObjectDetails {
  ObjectPair pair;
  std::vector<Difference> values;         // of an added or a removed object, those that it has
  std::vector<std::string> fields;        // each field that changes, two levels deep, such as "spec.strategy"
  std::vector<std::string> other_fields;  // those that `values` and the restart do not account for
  std::optional<checks::Restart> restart;
  std::vector<std::string> restart_reasons;

  // Whether nothing changes but the labels that name the version of the chart or of its application.
  bool is_only_relabelled() const {
    return pair.action == Action::changed && other_fields.empty() && !has_row();
  }

  // Whether a report has more to say about the object than its name and fields.
  bool has_row() const {
    return restart || !values.empty() || pair.action == Action::removed || pair.action == Action::kept;
  }
};

// `restart` is null if none of the object's pods restarts.
ObjectDetails details_of(const checks::Change& change, ObjectPair pair, const checks::Restart* restart);

}  // namespace plugin::changes
