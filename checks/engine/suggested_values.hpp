#pragma once

#include <functional>

#include "checks/engine/engine.hpp"

// Finds chart values that make a blocked change pass, by rendering and checking it again with them.
namespace checks {

// For each value that the user has set on either side and that this upgrade changes: its old value. Only
// those are given that may be shown, and that are no lists.
struct PreviousValues {
  helm::Values all;
  helm::Values dropped;        // those of them that the user no longer sets at all
  bool hides_dropped = false;  // there are more of those, which cannot be shown
};

// Whether the last revision has values of the user's, and this upgrade has none of them.
bool forgets_all_values(const Change& change);

PreviousValues previous_values_of(const Change& change);

// The same change, rendered with these values besides.
using Render = std::function<Change(const helm::Values&)>;

struct Attempt {
  helm::Values values;
  Change change;
  Report report;
};

Attempt attempt_with(const helm::Values& values, const Render& render, const Selection& selection);

// Adds the values that the remedies of its blockers carry, and then those of any blockers that remain or
// appear. A path that it has already is never set again, so this ends.
Attempt follow_remedies(Attempt attempt, const Render& render, const Selection& selection);

// If the report is blocked, and values mend some of that without blocking anything else: sets its `mend`,
// gives each finding the values that were seen to mend it, and folds the findings that have the same ones.
// Where remedies carry none, it tries the old values of what the upgrade changes.
void suggest_values(const Change& change, Report& report, const Render& render, const Selection& selection);

}  // namespace checks
