#pragma once

#include "plugin/status/survey.hpp"

// The output formats of `status`. `cluster` describes the cluster that was read.
namespace plugin {

util::Message status_text(const status::Survey& survey, const std::string& cluster, bool verbose = false);
std::string status_markdown(const status::Survey& survey, const std::string& cluster, bool verbose = false);
util::Json status_json(const status::Survey& survey, const std::string& cluster);

}  // namespace plugin
