#pragma once

#include "plugin/commands/preflight_manifests.hpp"
#include "plugin/commands/shared_options.hpp"

// Prints the report of `preflight` in the format that the user has chosen.
namespace plugin {

// Adds --output, and the options that decide how much a report shows.
void add_report_options(CLI::App& app, std::string& format, SharedOptions& options);

// Returns the exit code for the verdict. `cluster` describes the cluster, and is "" offline.
int print_report(const Judgement& judgement, const std::string& cluster, const std::string& format,
                 const SharedOptions& options, const HelmArguments& given);

}  // namespace plugin
