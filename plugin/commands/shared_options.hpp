#pragma once

#include <CLI/CLI.hpp>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/move.hpp"
#include "plugin/runner/controls.hpp"
#include "renderers/options.hpp"

// The options that several subcommands share. A subcommand derives its arguments from SharedOptions, and adds
// the groups of options that it takes.
namespace plugin {

// What a command does instead of asking for confirmation when there is no terminal.
enum class WithoutTerminal : std::uint8_t { goes_ahead, needs_yes };

struct SharedOptions {
  std::string request_timeout = "30s";
  checks::Selection selection;
  renderers::Options settings;
  bool restart_pods = false;
  bool recreate = false;
  bool keep_in_use = false;
  bool check_images = false;
  bool move_volumes = false;
  std::string move_image = plan::default_move_image;
  bool staged = false;
  bool is_staged_given = false;
  std::string stage_min_ready = "10s";
  bool yes = false;
  bool dry_run = false;
  Detail detail;

  // Each of these three includes the one before it. The caller applies the config file after parsing.
  void add_for_cluster(CLI::App& app);
  void add_for_checks(CLI::App& app);
  void add_for_release(CLI::App& app);
  CLI::Option* add_move_image(CLI::App& app);
  void add_for_writing(CLI::App& app);
  void add_diff(CLI::App& app);

  checks::Settings check_settings() const;
  Controls controls() const;  // for a command that writes

  struct Connected {
    Session session;
    std::string ns;  // from -n, else from the kubeconfig
  };
  Connected connect(const HelmArguments& helm,
                    WithoutTerminal without_terminal = WithoutTerminal::needs_yes) const;
};

// Throws an Error unless the text is a size above 0.
kube::Quantity parse_size_option(const std::string& text);

int exit_code_of(const Outcome& outcome);

}  // namespace plugin
