#pragma once

#include "plugin/reports/presentation.hpp"

// Words the suggested values with which a blocked report ends.
namespace plugin {

// Both return nothing if the report has no suggested values.
util::Message suggestion_text(const Presentation& presentation);
std::string suggestion_markdown(const Presentation& presentation);

}  // namespace plugin
