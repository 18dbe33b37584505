#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

// The text of --help. It is made from what each option declares to CLI11: its group(), its option_text(),
// which is the placeholder for its value, its choices and its default.
namespace plugin {

// The values for an option's group(). An option that has none of them is listed under "General".
namespace heading {
inline constexpr const char* change = "What to change";
inline constexpr const char* destination = "Where the route ends";
inline constexpr const char* offline = "Checking without a cluster";
inline constexpr const char* manifests = "Checking manifests instead of a chart";
inline constexpr const char* rendering = "Input and output";
inline constexpr const char* blocks = "What blocks";
inline constexpr const char* allowed = "What the plugin may do";
inline constexpr const char* stages = "Rolling in stages";
inline constexpr const char* early_pvcs = "PVCs that are created early, for a Job that mounts them";
inline constexpr const char* hook_pod = "The hook's pod";

// A flag in this group is accepted, and is neither listed nor suggested. CLI11's own way to hide a flag is an
// empty group, but that also removes the flag's name from error messages.
inline constexpr const char* hidden = "Hidden";
}  // namespace heading

// Makes `command` print our help. The help ends with the command's footer(), and then with `example`.
void set_help(CLI::App& command, const std::string& example);

// Returns the values that an option accepts, or nothing if they are not a fixed set.
std::vector<std::string> choices_of(const CLI::Option& option);

}  // namespace plugin
