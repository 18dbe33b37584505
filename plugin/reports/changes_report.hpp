#pragma once

#include "plugin/changes/summary.hpp"

// Writes the summary of what a change does, for a person and as JSON.
namespace plugin {

// Every object that changes is listed or counted. `verbose` lists all. Each paragraph begins with a blank
// line.
util::Message changes_text(const changes::Summary& summary, bool verbose);

util::Json changes_json(const changes::Summary& summary);

// Returns the diff, after a blank line, with added lines in green and removed ones in red.
util::Message diff_text(const std::string& diff);

}  // namespace plugin
