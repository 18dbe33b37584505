// Options that several subcommands have.
#pragma once

#include <CLI/CLI.hpp>

#include "checks/catalogue.hpp"
#include "kube/client.hpp"
#include "renderers/options.hpp"

namespace plugin {

struct SharedOptions {
  std::string request_timeout = "30s";
  checks::Selection selection;
  renderers::Options settings;
  bool restart_pods = false;
  bool keep_in_use = false;
  bool yes = false;
  bool dry_run = false;

  void add_for_cluster(CLI::App& app);
  void add_for_checks(CLI::App& app);
  void add_for_release(CLI::App& app);  // the caller applies the config file after parsing
  void add_for_writing(CLI::App& app);

  kube::Client connect() const;
  checks::Flags flags(bool by_client) const;

  // Asks on a terminal. Without one, goes ahead if `as_helm_does`, and else wants --yes.
  void confirm(bool as_helm_does) const;
};

}  // namespace plugin
