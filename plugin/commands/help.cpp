#include "plugin/commands/help.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"

// Lays out the help of a command: its usage, its operands, its flags under their headings, and the notes that
// apply to all flags. CLI11's own formatter does not wrap to the terminal, and differs between its versions.
namespace plugin {
namespace {

constexpr std::size_t help_width_in_a_pipe = 80;
constexpr std::size_t longest_aligned_label = 28;
constexpr std::size_t narrowest_description = 44;

// The sections of the help, in their order.
constexpr const char* operands_heading = "Arguments";
constexpr const char* commands_heading = "Commands";
constexpr const char* general_heading = "General";
constexpr std::array help_headings = {
    commands_heading,    operands_heading,   heading::change, heading::destination, heading::offline,
    heading::manifests,  heading::rendering, heading::blocks, heading::allowed,     heading::stages,
    heading::early_pvcs, heading::hook_pod,  general_heading};

struct HelpEntry {
  std::string heading;
  std::string label;
  std::string description;
};

std::vector<const CLI::Option*> shown_options(const CLI::App& command) {
  auto options =
      command.get_options([](const CLI::Option* each) { return each->get_group() != heading::hidden; });
  std::stable_partition(options.begin(), options.end(),
                        [&](const auto* each) { return each != command.get_help_ptr(); });
  return options;
}

// Returns "RELEASE", "--strict" or "-o, --output FORMAT".
std::string label_of_option(const CLI::Option& option) {
  if (option.get_positional()) return option.get_name(true);
  const auto label = util::replaced(option.get_name(false, true), ",", ", ");
  return option.get_option_text().empty() ? label : label + ' ' + option.get_option_text();
}

HelpEntry entry_of_option(const CLI::Option& option) {
  HelpEntry entry{option.get_group(), label_of_option(option), option.get_description()};
  if (std::ranges::count(help_headings, entry.heading) == 0)
    entry.heading = option.get_positional() ? operands_heading : general_heading;
  if (const auto choices = choices_of(option); !choices.empty())
    entry.description += fmt::format(", one of {}", fmt::join(choices, ", "));
  if (option.get_option_text().empty()) return entry;
  if (option.get_expected_max() > 1) {
    entry.description += " (repeatable)";
  } else if (!option.get_default_str().empty()) {
    entry.description += fmt::format(" (default: {})", option.get_default_str());
  }
  return entry;
}

std::string usage_of(const CLI::App& command, std::string usage) {
  if (command.get_parent() == nullptr) usage += " COMMAND";
  for (const CLI::Option* option : shown_options(command)) {
    if (option->get_required()) {
      usage += ' ' + label_of_option(*option);
    } else if (option->get_positional()) {
      usage += fmt::format(" [{}]", label_of_option(*option));
    }
  }
  return usage + " [flags]";
}

// Puts each description beside its label. It goes below the label if that is too long, or if the terminal is
// too narrow for two columns.
util::Message sections_of(const std::vector<HelpEntry>& entries, std::size_t width) {
  std::size_t column = 0;
  for (const auto& entry : entries)
    column = std::max(column, std::min(entry.label.size() + 2, longest_aligned_label));
  if (width < column + 2 + narrowest_description) column = 4;

  util::Message text;
  for (const std::string title : help_headings) {
    if (std::ranges::count(entries, title, &HelpEntry::heading) > 0) text += fmt::format("\n{}:\n", title);
    for (const auto& entry : entries) {
      if (entry.heading != title) continue;
      const auto label = fmt::format("{:{}}", "  " + entry.label, column);
      if (label.size() > column) {
        text += fmt::format("{}\n{:{}}{}\n", label, "", column + 2, entry.description);
      } else {
        text += util::Table{{{label, entry.description}}, false};
      }
    }
  }
  return text;
}

// Says which flags are settings. Every command that has --config also has --strict, which is the example.
std::string note_on_settings(const CLI::App& command) {
  if (command.get_option_no_throw("--config") == nullptr) return "";
  std::vector<std::string> others;
  for (const CLI::Option* option : shown_options(command)) {
    if (option->nonpositional() && option->get_envname().empty() && option != command.get_help_ptr())
      others.push_back(option->get_name());
  }
  return fmt::format(
      "\nThese flags may also come from HELM_MILVUS_* environment variables, such as "
      "HELM_MILVUS_STRICT=true, "
      "and from the config file. Exceptions: {}.\n",
      fmt::join(others, ", "));
}

std::string help_of(const CLI::App& command, const std::string& name, const std::string& example) {
  auto printer = util::Printer::for_stream(stdout);
  if (printer.width == 0) printer.width = help_width_in_a_pipe;

  std::vector<HelpEntry> entries;
  for (const CLI::App* each : command.get_subcommands({})) {
    if (!each->get_group().empty())
      entries.push_back({commands_heading, each->get_name(), each->get_description()});
  }
  for (const CLI::Option* option : shown_options(command)) entries.push_back(entry_of_option(*option));

  auto text = fmt::format("{}\n\nUsage: {}\n", command.get_description(), usage_of(command, name)) +
              sections_of(entries, printer.width);
  text += note_on_settings(command);
  if (!command.get_footer().empty()) text += fmt::format("\n{}\n", command.get_footer());
  text += util::message("\nExample:\n  {}\n", util::Command::literal(example));
  return printer.format(text);
}

}  // namespace

void set_help(CLI::App& command, const std::string& example) {
  command.formatter_fn([example](const CLI::App* app, const std::string& name, CLI::AppFormatMode /*mode*/) {
    return help_of(*app, name, example);
  });
}

// CLI11 gives the choices only in the type name, as TEXT:{json,text}.
std::vector<std::string> choices_of(const CLI::Option& option) {
  const auto type = option.get_type_name();
  const auto start = type.find('{');
  if (start == std::string::npos) return {};
  return util::split(type.substr(start + 1, type.find('}') - start - 1), ',');
}

}  // namespace plugin
