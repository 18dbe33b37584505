#include "plugin/workflows/resize.hpp"

#include "plugin/workflows/review.hpp"
#include "plugin/workflows/volume_target.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace plugin {

namespace {

std::string advice_under(const gitops::Applier& applier, const kube::Object& object) {
  if (applier.tool == gitops::Tool::flux_helm_release) {
    return fmt::format(
        "If Flux has already failed on that size, have it try again: flux reconcile helmrelease {} {} "
        "--reset",
        util::shell_word(applier.name), util::kubectl_flags(applier.ns));
  }
  if (!applier.is_controller() || !kube::is_stateful_set(object)) return "";
  return "Until Git has that size, " + applier.title() +
         " is out of sync, and a prepare hook puts the old volumeClaimTemplate back. The PVCs keep the new "
         "size.";
}

}  // namespace

Outcome resize_volumes(const Session& session, const ResizeRequest& request) {
  const Scope scope{session, request.ns, request.timeout};
  auto controls = request.controls;
  const auto target = choose_volume(read_target(scope, named_target(scope.ns, request.target), controls),
                                    request.claim_template);
  controls.settings.storage.only_template = target.volume;
  controls.selection.only = {"storage-resize", "storage-not-expandable", "storage-shrink",
                             "storage-quota",  "immutable-field",        "stuck-deleting",
                             "storage-growth", "move-in-progress"};
  const auto wanted = target.with_spec({{"resources", {{"requests", {{"storage", request.size.str()}}}}}});
  const checks::Change change(
      {.cluster = scope.snapshot(), .ns = scope.ns, .settings = controls.settings, .next = {{wanted}}});
  if (!review(scope, change, controls)) return Outcome::blocked();
  refuse_skipped(scope, change);
  if (const auto source = source_of(change.cluster(), target, true))
    scope.say(fmt::format("With this change, set {} to {}, or its next update will fail.", *source,
                          request.size.str()));
  if (const auto advice = advice_under(gitops::applier_of(target.object), target.object); !advice.empty())
    scope.say(advice);
  if (controls.dry_run) return Outcome::done();
  session.console.confirm();
  take_steps(scope, change);
  return Outcome::done();
}

}  // namespace plugin
