#include "checks/engine/advice.hpp"

#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "lib/yaml/writer.hpp"

// Words the fix for a finding. It picks the command or flag by who applies the change (Helm, Flux or Argo
// CD), by whether it is an upgrade or a rollback, and by the flags that the installed Helm has.
namespace checks {
namespace {

const char* helm_command(const Change& change) {
  return change.operation == Operation::rollback ? "rollback" : "upgrade";
}

std::string command_to_move(const Change& change) {
  if (!change.by_helm() || change.applier.is_controller()) return "move";
  return fmt::format("{} --move-volumes", helm_command(change));
}

// Returns the commands that give a StatefulSet its new sizes, each after a line break. There are none if more
// than sizes must change.
util::Message resize_commands(const plan::Diff& diff) {
  util::Message commands;
  for (const plan::Edit& edit : diff.edits) {
    const bool keeps_larger = edit.field == plan::Edit::Field::template_size_only;
    if (edit.field != plan::Edit::Field::size && !keeps_larger) return {};
    auto command =
        util::Command("helm milvus resize {} --size {}", diff.wanted.name(), edit.to).in(diff.wanted.ns());
    if (diff.volumes.size() > 1) command = command.with(util::Command("--claim {}", edit.claim_template));
    if (keeps_larger) command = command.with(util::Command("--keep-larger-volumes"));
    commands += util::message("\n{}", command);
  }
  return commands;
}

util::Message advice_under_flux(const gitops::Applier& release, const plan::Diff& diff) {
  if (const auto commands = resize_commands(diff); !commands.empty()) {
    return util::message(
        "Flux runs plain Helm, so run this just before it sees the change:{}\nIf it has tried and failed "
        "already, follow that with: {}",
        commands, gitops::command_to_retry(release));
  }
  return util::message("Flux runs plain Helm. Run {}, make this change with helm milvus upgrade, and resume.",
                       util::Command("flux suspend helmrelease {}", release.name).in(release.ns));
}

// Each line is a part of its own, so that the lines are indented alike and none is wrapped.
util::Message values_to_paste(const Change& change, const helm::Values& values) {
  util::Message text = fmt::format("Put this {}:", values_location_of(change));
  const auto lines = yaml::to_yaml(helm::as_tree(values));
  for (std::size_t start = 0; start < lines.size();) {
    const auto end = std::min(lines.find('\n', start), lines.size());
    text += "\n" + util::Message(util::Verbatim{lines.substr(start, end - start)});
    start = end + 1;
  }
  return text;
}

}  // namespace

bool takes_values_as_yaml(const Change& change) {
  return !change.values_location.empty() || change.applier.is_controller();
}

std::string values_location_of(const Change& change) {
  if (!change.values_location.empty()) return change.values_location;
  if (change.applier.tool == gitops::Tool::flux_helm_release) return "under spec.values of the HelmRelease";
  return "in the values file from which the chart is rendered";
}

Remedy setting_values(const Change& change, const std::string& text, const helm::Values& values,
                      const std::string& more) {
  const auto rest = more.empty() ? "" : "\n" + more;
  if (!takes_values_as_yaml(change))
    return {fmt::format("{} --set {}{}", text, helm::set_argument(values), rest), values};
  return {util::message("{} the values below.{}\n{}", text, rest, values_to_paste(change, values)), values};
}

void add_values_to_paste(const Change& change, Remedy& remedy) {
  const auto is_yaml = [](const auto& part) { return std::holds_alternative<util::Verbatim>(part); };
  if (!takes_values_as_yaml(change) || remedy.values.empty() ||
      std::ranges::any_of(remedy.text.parts(), is_yaml))
    return;
  remedy.text += (remedy.text.empty() ? "" : "\n") + values_to_paste(change, remedy.values);
}

void fit_advice_to_executor(const Change& change, Finding& finding) {
  if (finding.needs == Capability::none) return;
  if (finding.needs <= change.capability()) {
    finding.remedy = change.is_prediction() ? "The prepare hook does this." : "";
  } else if (!change.is_prediction()) {
    finding.severity = Severity::blocker;
    finding.remedy = "The hook cannot do that. Use helm milvus upgrade.";
  }
}

util::Message advice_to_replace(const Change& change, const plan::Diff& diff, Capability needed) {
  const bool shell_hook_can = needed == Capability::shell_hook;
  if (change.settings.storage.move_volumes && !shell_hook_can) return advice_to_move(change);
  if (change.applier.tool == gitops::Tool::flux_helm_release) return advice_under_flux(change.applier, diff);
  if (change.by_helm())
    return shell_hook_can ? "Use helm milvus upgrade, or on Helm 4 --post-renderer milvus-render."
                          : "Use helm milvus upgrade.";
  if (needed == Capability::cli) return "Use helm milvus resize first.";
  const auto commands = resize_commands(diff);
  const char* hook = shell_hook_can ? "the hook with helm milvus render --target argocd, flux or helm4"
                                    : "the hook with helm milvus render --plugin-image";
  if (commands.empty() && !diff.edits.empty()) return fmt::format("Add {}.", hook);
  return util::message("Use helm milvus resize first, or add {}.{}", hook, commands);
}

std::string advice_to_move(const Change& change) {
  return fmt::format("Use helm milvus {}.", command_to_move(change));
}

std::string advice_to_recreate(const Change& change) {
  return fmt::format("Use helm milvus {} --recreate.", helm_command(change));
}

util::Message advice_for(const Change& change, const plan::Refusal& refusal) {
  using Option = plan::Refusal::Option;
  const util::Message& own = refusal.remedy.text;
  if (refusal.option == Option::restart_pods)
    return "If that is meant, use helm milvus upgrade --restart-pods.";
  if (refusal.option == Option::move_volumes)
    return util::message("{} Or copy the data to new volumes with helm milvus {}.", own,
                         command_to_move(change));
  if (refusal.option != Option::recreate) return own;
  if (change.applier.is_controller())
    return own + " For a Helm release, helm milvus upgrade --recreate can change it.";
  return fmt::format(
      "Use helm milvus {} --recreate, which replaces it; with --dry-run, that shows how its pods restart. Or "
      "keep the old value, if the chart lets you.",
      helm_command(change));
}

util::Message advice_to_keep_values(const Change& change, const std::string& advice) {
  if (change.helm.has_flag("--reset-then-reuse-values")) return advice;
  return util::message(
      "{}Save the release's values, and give that file with -f ahead of your other values:\n{}",
      change.helm.reuse_values ? "Leave out --reuse-values. " : "",
      util::Command("helm get values {} -n {} -o yaml >old-values.yaml", change.release, change.ns));
}

util::Message advice_to_adopt(const Change& change, const kube::Object& object) {
  if (change.helm.has_flag("--take-ownership"))
    return "Give the object another name, or give --take-ownership if this release is to manage it.";
  const auto kubectl = [&](const char* verb) {
    return util::Command("kubectl {} --overwrite {}", verb,
                         util::lowercase(object.kind()) + '/' + object.name())
        .in(object.ns());
  };
  return util::message(
      "Give the object another name. Or, if this release is to manage it, mark it as the release's:\n{}\n{}",
      kubectl("label").with(util::Command("{}=Helm", helm::managed_by_label)),
      kubectl("annotate")
          .with(util::Command("{}={} {}={}", helm::release_name_annotation, change.release,
                              helm::release_namespace_annotation, change.ns)));
}

}  // namespace checks
