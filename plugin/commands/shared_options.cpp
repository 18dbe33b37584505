#include "plugin/commands/shared_options.hpp"

#include "lib/util/files.hpp"
#include "lib/util/process.hpp"
#include "lib/util/terminal.hpp"
#include "lib/util/time.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/settings.hpp"

// Defines the options that several subcommands share, and turns them into settings for the checks and a
// connection to the cluster. The question "Go ahead?" is asked here.
namespace plugin {
namespace {

net::Exchange exchange_with_registries() {
  const auto authorities = util::environment("SSL_CERT_FILE");
  return net::exchange_over_http(
      {.name = "the server", .ca = authorities.empty() ? "" : util::read_file(authorities)},
      std::chrono::seconds(5));
}

// This is a validator for CLI11, which wants "" for a valid value, and then names the option.
std::string why_no_duration(const std::string& text) {
  try {
    util::parse_duration(text);
    return "";
  } catch (const util::Error& error) {
    return error.what();
  }
}

}  // namespace

void SharedOptions::add_for_cluster(CLI::App& app) {
  add_config_option(app);
  as_setting(app.add_option("--request-timeout", request_timeout,
                            "How long to wait for one answer of the API server"))
      ->option_text("DURATION")
      ->capture_default_str();
}

void SharedOptions::add_for_checks(CLI::App& app) {
  add_for_cluster(app);
  app.add_flag("--verbose", detail.verbose, "Name the checks that could not run, and shorten no list");
  add_check_settings(app, selection.strict, selection.skip);
  as_setting(app.add_flag("--require-all-checks", selection.require_all_checks,
                          "Block if a check that is not skipped cannot run"))
      ->group(heading::blocks);
  as_setting(
      app.add_flag(
          "--restart-pods", restart_pods,
          "Evict pods one at a time, for an added volumeClaimTemplate or a driver that grows only offline"))
      ->group(heading::allowed);
}

void SharedOptions::add_for_release(CLI::App& app) {
  add_for_checks(app);
  add_storage_settings(app, settings);
  as_setting(app.add_flag("--check-images", check_images,
                          "Ask the registries whether each new image exists for the nodes' architecture"))
      ->group(heading::blocks);
  as_setting(
      app.add_flag("--keep-in-use", keep_in_use,
                   "Keep the CRDs and KubeBlocks definitions that the release drops and others still use"))
      ->group(heading::allowed);
  as_setting(app.add_flag(
                 "--move-volumes", move_volumes,
                 "If a PVC cannot be changed in place, copy its data to a new volume, one replica at a time"))
      ->group(heading::allowed);
  add_move_image(app)->group(heading::allowed);
  as_setting(app.add_flag("--recreate", recreate,
                          "Replace a workload whose selector or serviceName changes, and restart its pods"))
      ->group(heading::allowed);
  as_setting(
      app.add_flag("--staged", staged,
                   "Roll the workloads stage by stage, and stop at the first that fails (default: if a "
                   "Milvus cluster changes its minor version; --staged=false turns that off)"))
      ->each([this](const std::string& /*value*/) { is_staged_given = true; })
      ->group(heading::stages);
  as_setting(app.add_option("--stage-min-ready", stage_min_ready,
                            "How long a stage's new pods must stay Ready before the next stage begins"))
      ->check(why_no_duration)
      ->option_text("DURATION")
      ->group(heading::stages)
      ->capture_default_str();
}

CLI::Option* SharedOptions::add_move_image(CLI::App& app) {
  return as_setting(app.add_option("--move-image", move_image,
                                   "The image that copies the data, with bash and GNU tools"))
      ->option_text("IMAGE")
      ->capture_default_str();
}

void SharedOptions::add_diff(CLI::App& app) {
  app.add_flag("--diff", detail.diff, "Also print the full diff of every object, with credentials hidden");
}

void SharedOptions::add_for_writing(CLI::App& app) {
  app.add_flag("-y,--yes", yes, "Do not ask for confirmation");
  // Helm's spellings, such as --dry-run=server, mean the same here.
  app.add_flag("--dry-run")
      ->description("Print the plan, and change nothing")
      ->each([this](const std::string& value) {
        dry_run = helm::Flags{{{"dry-run", value}}}.is_on("dry-run");
      });
}

checks::Settings SharedOptions::check_settings() const {
  return {.keep_in_use = keep_in_use,
          .storage = {.keep_larger = settings.keep_larger_volumes,
                      .restart_pods = restart_pods,
                      .recreate = recreate,
                      .move_volumes = move_volumes},
          .logs = settings.logs,
          .registries = check_images ? exchange_with_registries() : net::Exchange(),
          .move_image = move_image,
          .staged = is_staged_given ? std::optional(staged) : std::nullopt,
          .stage_min_ready = util::parse_duration(stage_min_ready)};
}

Controls SharedOptions::controls() const {
  Controls result{selection, check_settings(), dry_run, detail};
  result.settings.executor = checks::Executor::cli;
  return result;
}

SharedOptions::Connected SharedOptions::connect(const HelmArguments& helm,
                                                WithoutTerminal without_terminal) const {
  const auto timeout = util::parse_duration(request_timeout);
  if (timeout.count() == 0) throw util::Error("--request-timeout must be more than 0");
  const auto connection = kube::find_connection(helm.variables);

  const auto client = std::make_shared<kube::Client>(kube::connect(connection, timeout));
  const auto confirm = [this, without_terminal, client] {
    if (yes || (without_terminal == WithoutTerminal::goes_ahead && !util::has_terminal())) return;
    if (!util::has_terminal())
      throw util::Error("there is no terminal to ask on; give --yes to go ahead. {}",
                        kube::nothing_changed(*client));
    if (!util::ask("Go ahead?")) throw util::Refused("Not confirmed. {}", kube::nothing_changed(*client));
  };
  const auto printer = util::Printer::for_stream(stderr, helm.cluster());
  const auto progress = std::make_shared<util::ProgressLine>(printer);
  operations::Console console{[printer, progress](const util::Message& text) {
                                progress->show("");
                                std::fputs(printer.format(text).c_str(), stderr);
                              },
                              confirm, printer.cluster};
  if (progress->is_possible())
    console.show_progress = [progress](const std::string& line) { progress->show(line); };
  return {{client, {helm.variables}, console}, connection.ns};
}

kube::Quantity parse_size_option(const std::string& text) {
  const auto size = kube::Quantity::parse(text);
  if (!size || *size <= kube::Quantity())
    throw util::Error("--size: \"{}\" is not a size such as 10Gi", text);
  return *size;
}

int exit_code_of(const Outcome& outcome) {
  if (outcome.kind == Outcome::Kind::helm_failed) return outcome.helm_exit_code;
  return outcome.is_done() ? exit_done : exit_blocked;
}

}  // namespace plugin
