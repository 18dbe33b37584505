#pragma once

#include "plugin/reports/presentation.hpp"

// Words the suggested values with which a blocked report ends.
namespace plugin {

// Both return nothing if the report has no suggested values.
util::Message suggestion_text(const Presentation& presentation);
std::string suggestion_markdown(const Presentation& presentation);

// Returns the "undoes" of the JSON report. Its "request" says whether the suggested values undo "nothing",
// "part" or "all" of what the user has asked for, and its "paths" lists the values that do.
util::Json undoes_json(const checks::Report& report);

}  // namespace plugin
