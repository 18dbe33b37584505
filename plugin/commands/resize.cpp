#include "plugin/commands/resize.hpp"

#include <memory>

#include "lib/util/time.hpp"
#include "plugin/commands/commands.hpp"
#include "plugin/commands/help.hpp"
#include "plugin/commands/settings.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/commands/volume_target.hpp"
#include "plugin/runner/planning.hpp"
#include "plugin/runner/review.hpp"

// The command `resize` grows the PVCs of one StatefulSet, or one PVC, without Helm. It edits the size of the
// live object in memory, checks and runs that change, and tells the user where the old size is still
// declared.
namespace plugin {
namespace {

// Returns what the user should know if Argo CD or Flux manages the object, or "".
util::Message gitops_advice(const gitops::Applier& applier, const kube::Object& object) {
  if (applier.tool == gitops::Tool::flux_helm_release) {
    return util::message("If Flux has already failed on that size, have it try again: {}",
                         gitops::command_to_retry(applier));
  }
  if (!applier.is_controller() || !kube::is_stateful_set(object)) return "";
  return "Until Git has that size, " + applier.title() +
         " is out of sync, and a prepare hook restores the old volumeClaimTemplate. The PVCs keep the new "
         "size.";
}

struct ResizeArguments : SharedOptions {
  std::string target;
  std::string size;
  std::string claim_template;
  std::string timeout = "5m";
};

int run_resize(const ResizeArguments& arguments, const HelmArguments& helm) {
  const auto size = parse_size_option(arguments.size);
  const auto [session, ns] = arguments.connect(helm);
  return exit_code_of(
      resize_volumes(session, {ns, arguments.target, arguments.claim_template, size,
                               util::parse_duration(arguments.timeout), arguments.controls()}));
}

}  // namespace

Outcome resize_volumes(const Session& session, const ResizeRequest& request) {
  const Scope scope{session, request.ns, request.timeout};
  auto controls = request.controls;
  const auto target = choose_volume(read_target(scope, named_target(scope.ns, request.target), controls),
                                    request.claim_template);
  controls.settings.storage.only_template = target.volume;
  controls.selection.places = checks::Places::resize;
  const auto wanted = target.with_spec({{"resources", {{"requests", {{"storage", request.size.str()}}}}}});
  const checks::Change change(
      {.cluster = scope.snapshot(), .ns = scope.ns, .settings = controls.settings, .next = {{wanted}}});
  auto summary = review(scope, change, controls);
  if (!summary) return Outcome::blocked();
  refuse_skipped(scope, change);
  if (const auto source = source_of(scope, change.cluster, target, true))
    *summary += fmt::format("With this change, set {} to {}, or its next update will fail.\n", *source,
                            request.size.str());
  if (const auto advice = gitops_advice(gitops::applier_of(target.object), target.object); !advice.empty())
    *summary += advice + "\n";
  return carry_out(scope, plan_storage_change(scope, change, controls.selection), controls, *summary);
}

Action define_resize(CLI::App& app) {
  const auto arguments = std::make_shared<ResizeArguments>();
  app.add_option("STATEFULSET", arguments->target, "The StatefulSet's name, or pvc/NAME")->required();
  app.add_option("--size", arguments->size, "The new size, such as 20Gi")
      ->required()
      ->option_text("SIZE")
      ->group(heading::change);
  app.add_option("--claim", arguments->claim_template, "The volumeClaimTemplate, if there are several")
      ->option_text("NAME")
      ->group(heading::change);
  app.add_option("--timeout", arguments->timeout, "How long to wait for the volumes to grow, or for one pod")
      ->option_text("DURATION")
      ->capture_default_str();
  add_keep_larger_setting(app, arguments->settings);
  arguments->add_for_writing(app);
  arguments->add_for_checks(app);
  app.get_option("--restart-pods")
      ->description("Evict pods one at a time, for a driver that grows only offline");
  return [&app, arguments](const HelmArguments& helm) {
    apply_config_file(app);
    return run_resize(*arguments, helm);
  };
}

}  // namespace plugin
