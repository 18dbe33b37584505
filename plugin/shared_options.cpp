#include "plugin/shared_options.hpp"

#include "plugin/helm_flags.hpp"
#include "plugin/settings.hpp"
#include "plugin/terminal.hpp"

namespace plugin {

void SharedOptions::add_for_cluster(CLI::App& app) {
  app.add_option("--request-timeout", request_timeout, "How long to wait for one answer of the API server")
      ->capture_default_str();
}

void SharedOptions::add_for_checks(CLI::App& app) {
  add_for_cluster(app);
  app.add_flag("--strict", selection.strict, "Make warnings block");
  app.add_option("--skip", selection.skip, "Override the check with this id")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->each(checks::find_check);
  app.add_flag("--restart-pods", restart_pods,
               "Evict pods one at a time, for an added claim template or a driver that grows only offline");
}

void SharedOptions::add_for_release(CLI::App& app) {
  add_for_checks(app);
  add_storage_settings(app, settings);
  app.add_flag("--keep-in-use", keep_in_use,
               "Keep the CRDs and definitions that the release drops and others still use");
}

void SharedOptions::add_for_writing(CLI::App& app) {
  app.add_flag("-y,--yes", yes, "Do not ask");
  // Helm's spellings, such as --dry-run=server, mean the same here.
  app.add_flag("--dry-run")->description("Stop after the plan")->each([this](const std::string& value) {
    dry_run = HelmFlags{{{"dry-run", value}}}.is_on("dry-run");
  });
}

kube::Client SharedOptions::connect() const {
  const auto timeout = parse_duration(request_timeout);
  if (timeout.count() == 0) throw kube::Error("--request-timeout must be more than 0");
  return {kube::find_connection(kube::process_variables()), timeout};
}

checks::Flags SharedOptions::flags(bool by_client) const {
  return {.by_client = by_client,
          .keep_in_use = keep_in_use,
          .storage = {.keep_larger = settings.keep_larger_volumes, .restart_pods = restart_pods},
          .logs = settings.logs};
}

void SharedOptions::confirm(bool as_helm_does) const {
  if (yes || (as_helm_does && !has_terminal())) return;
  if (!has_terminal())
    throw kube::Error("there is no terminal to ask on; give --yes to go ahead. Nothing was changed.");
  ask("Go ahead?");
}

}  // namespace plugin
