#pragma once

#include <functional>

#include "checks/engine/engine.hpp"

// Finds chart values that make a blocked change pass, by rendering and checking it again with them.
namespace checks {

// The previous value of each chart value that this upgrade changes, and that the user has set before or now.
// Lists are left out, and so are values that must not be shown.
struct PreviousValues {
  helm::Values all;
  helm::Values dropped;        // the ones that the user no longer sets at all
  bool hides_dropped = false;  // further values were dropped, and cannot be shown
};

// Whether the user set values on the last revision, and this upgrade repeats none of them.
bool forgets_all_values(const Change& change);

PreviousValues previous_values_of(const Change& change);

// Renders the same change again, with these values added.
using Render = std::function<Change(const helm::Values&)>;

struct Attempt {
  helm::Values values;
  Change change;
  Report report;
};

Attempt attempt_with(const helm::Values& values, const Render& render, const Selection& selection);

// Adds the values that the remedies of the attempt's blockers carry, and repeats that for blockers that
// remain or appear. No path is set twice, so the loop ends.
Attempt follow_remedies(Attempt attempt, const Render& render, const Selection& selection);

// If the report is blocked, looks for values that fix some blockers and cause no new one. On success it sets
// `report.suggested`, gives each finding the values that fixed it, and merges findings that the same values
// fix. Where remedies carry no values, it tries the previous values of what the upgrade changes. The
// result says which of its values undo what the user has asked for.
void suggest_values(const Change& change, Report& report, const Render& render, const Selection& selection);

}  // namespace checks
