#include "plugin/workflows/proposals.hpp"

#include <algorithm>
#include <future>

#include "checks/counterparts.hpp"
#include "checks/read_ahead.hpp"
#include "helm/hooks.hpp"
#include "helm/render.hpp"
#include "milvus/activity.hpp"
#include "storage/templates.hpp"

namespace plugin {
namespace {

using checks::Operation;
using checks::Proposal;

// To read besides the current one. It is as many as Helm keeps by default.
constexpr std::int64_t most_revisions = 10;

Proposal begin_proposal(const Scope& scope, const helm::Runner& helm, const std::string& release,
                        const checks::Settings& settings) {
  return {.cluster = scope.snapshot(),
          .ns = scope.ns,
          .release = release,
          .settings = settings,
          .helm = helm.options()};
}

bool fires(const kube::Object& hook, Operation operation) {
  const auto at = [&](const std::string& event) {
    return helm::runs_at(hook, "pre-" + event) || helm::runs_at(hook, "post-" + event);
  };
  if (operation == Operation::install) return at("install");
  if (operation == Operation::upgrade) return at("upgrade");
  if (operation == Operation::rollback) return at("rollback");
  return !helm::is_hook(hook) || at("install") || at("upgrade") || helm::runs_at(hook, "PreSync") ||
         helm::runs_at(hook, "Sync") || helm::runs_at(hook, "PostSync");
}

// The history also tells an upgrade from an install.
void read_history(Proposal& proposal, const helm::Store& releases) {
  proposal.helm.record_kind = releases.resource().kind;
  proposal.history = kube::Known<helm::History>::from([&] {
    try {
      return releases.history(proposal.release);
    } catch (const kube::ApiError& error) {
      if (!error.response.denied()) throw;
      throw kube::Unknown("{}", unreadable_releases);
    }
  });
  const auto& history = proposal.history.value_or_empty();
  proposal.operation =
      history.empty() || history.back().status == "uninstalled" ? Operation::install : Operation::upgrade;
}

// Helm upgrades from the deployed revision, or failing that from the last.
helm::Release read_current(const Proposal& proposal, const helm::Store& releases) {
  const auto& history = proposal.history.value();
  return releases.revision(proposal.release,
                           helm::deployed_revision(history).value_or(history.back()).number);
}

void read_failed(Proposal& proposal, const helm::Store& releases) {
  const auto& history = proposal.history.value();
  const auto current = helm::deployed_revision(history).value_or(history.back()).number;
  for (auto each = history.rbegin(); each != history.rend() && std::ssize(proposal.failed) < most_revisions;
       ++each) {
    if (each->number <= current) break;
    if (each->status != "failed") continue;
    proposal.failed.emplace_back(
        each->number, kube::placed(releases.revision(proposal.release, each->number).objects, proposal.ns,
                                   proposal.cluster));
  }
}

void read_last_run(Proposal& proposal, const helm::Store& releases) {
  const auto has_checksum = [](const kube::Objects& objects, const std::string& checksum) {
    return std::ranges::count(objects, checksum, milvus::settings_checksum) > 0;
  };
  const auto& history = proposal.history.value();
  for (const auto& each : milvus::from_deployments(proposal.previous.objects, proposal.cluster, false)) {
    const auto checksum =
        kube::Known<milvus::Activity>::from([&] { return milvus::activity_of(each, proposal.cluster); })
            .value_or_empty()
            .last_settings;
    if (checksum.empty() || has_checksum(proposal.previous.objects, checksum)) continue;
    for (auto revision = history.rbegin();
         revision != history.rend() && revision - history.rbegin() < most_revisions; ++revision) {
      auto objects = releases.revision(proposal.release, revision->number).objects;
      if (!has_checksum(objects, checksum)) continue;
      proposal.last_run = kube::placed(std::move(objects), proposal.ns, proposal.cluster);
      return;
    }
  }
}

void read_last_good(Proposal& proposal, const helm::Store& releases) {
  const auto& history = proposal.history.value();
  const auto good = proposal.settings.by_client ? helm::last_good_revision(history)
                                                : helm::target_of_helms_rollback(history);
  if (!proposal.helm.rollback_on_failure || !good ||
      good->number == helm::deployed_revision(history).value_or(history.back()).number)
    return;
  auto release = releases.revision(proposal.release, good->number);
  release.objects = kube::placed(std::move(release.objects), proposal.ns, proposal.cluster);
  proposal.last_good = std::move(release);
}

void read_previous(Proposal& proposal, const helm::Store& releases) {
  set_previous(proposal, read_current(proposal, releases));
  read_failed(proposal, releases);
  read_last_good(proposal, releases);
  read_last_run(proposal, releases);
}

// For a caller who may not read the release. Its live objects then tell an upgrade from an install.
void render_without_release(Proposal& proposal, const Scope& scope, const helm::Runner& helm,
                            const std::string& chart) {
  if (proposal.helm.reuse_values || helm.flags().is_on("reset-then-reuse-values"))
    throw util::Error("{}, so it cannot reuse their values. Give the values with -f.", unreadable_releases);
  for (const auto& kind : {kube::kinds::stateful_set, kube::kinds::deployment, kube::kinds::service}) {
    for (const auto& live : proposal.cluster.list(kind, proposal.ns)) {
      if (live.annotation(helm::release_name_annotation) == proposal.release)
        proposal.operation = Operation::upgrade;
    }
  }
  const auto render = [&] {
    return helm::render_by_template(helm, proposal.release, chart, proposal.operation == Operation::upgrade);
  };
  const auto rendered = helm::render_patiently(scope.client(), render(), render);
  if (rendered.failure && rendered.failure->is_forbidden())
    throw util::Error("this account cannot render the chart: {}", rendered.failure->message());
  proposal.render_failure = rendered.failure;
  set_next(proposal, rendered.release, helm.flags());
  guess_previous(proposal, unreadable_releases);
}

// The storage steps follow one rendering, and Helm then makes another. Where that matters, a second one now
// shows whether the two will agree, and that Helm can read the server's OpenAPI documents.
void render_again_if_needed(Proposal& proposal, const Scope& scope,
                            const std::function<helm::Rendered()>& render) {
  bool matters = false;
  bool may_hold_the_time = false;
  try {
    matters = !proposal.early_claims().empty();
    for (const auto& object : proposal.next.objects) {
      const auto live = kube::is_stateful_set(object) ? proposal.cluster.find(object.key()) : std::nullopt;
      if (!live || storage::same_storage(kube::StatefulSet(*live), kube::StatefulSet(object))) continue;
      matters = true;
      for (const auto& each : kube::StatefulSet(object).templates()) {
        const auto old = kube::StatefulSet(*live).find_template(each.name());
        for (const char* field : {"metadata.labels", "metadata.annotations"})
          may_hold_the_time =
              may_hold_the_time || util::pruned(each.at(field)) != (old ? old->at(field) : util::Json());
      }
    }
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): the checks report it
  }
  if (!matters) return;
  if (may_hold_the_time) scope.session.clock.sleep(std::chrono::seconds(1));  // so that a time stamp differs
  auto again = helm::render_patiently(scope.client(), render(), render);
  if (again.failure)
    throw util::Error("the chart rendered once, but not a second time: {}", again.failure->message());
  proposal.rendered_again = kube::placed(std::move(again.release.objects), proposal.ns, proposal.cluster);
}

// Helm's command looks for a release only in the namespace of its objects, and Flux may keep it in another.
helm::Runner with_record_at_hand(const helm::Runner& helm, const Proposal& proposal, const Scope& scope) {
  util::Json records = util::Json::array();
  if (proposal.operation == Operation::upgrade) {
    records.push_back({{"name", proposal.release},
                       {"namespace", scope.ns},
                       {"version", proposal.history.value().back().number},
                       {"info", {{"status", "deployed"}}},
                       {"config", read_current(proposal, scope.releases()).values},
                       {"chart", {{"metadata", util::Json::object()}}}});
  }
  return helm.with_records(records);
}

// Sets the proposal's next release. `meanwhile` runs while Helm renders, and can ask whether it has finished.
void render_next(Proposal& proposal, const Scope& scope, const helm::Runner& helm, const std::string& chart,
                 const std::function<void(const std::function<bool()>&)>& meanwhile) {
  if (!proposal.history.is_known()) return render_without_release(proposal, scope, helm, chart);
  const auto runner = scope.records_ns.empty() || scope.records_ns == scope.ns
                          ? helm
                          : with_record_at_hand(helm, proposal, scope);
  const auto render_with = [&, release = proposal.release,
                            is_install =
                                proposal.operation == Operation::install](helm::Validation validation) {
    return helm::render_upgrade(runner, release, chart, is_install, validation);
  };
  const auto render = [&, validation = helm::least_validation(scope.client())] {
    return render_with(validation);
  };
  auto rendering = std::async(std::launch::async, render);
  meanwhile([&] { return rendering.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
  auto rendered = helm::render_patiently(scope.client(), rendering.get(), render);
  proposal.render_failure = rendered.failure;
  proposal.definitions = std::move(rendered.definitions);
  proposal.helm.server_side = rendered.release.server_side;
  proposal.helm.is_helm4 = rendered.release.by_helm4;
  proposal.chart_digest = rendered.chart_digest;
  set_next(proposal, std::move(rendered.release), helm.flags());
  render_again_if_needed(proposal, scope, [&] { return render_with(helm::Validation::always); });
}

// Flux's kustomize-controller applies a chart's hooks as it does any other object.
void apply_hooks_as_objects(helm::Release& release) {
  std::erase_if(release.hooks, [&](const kube::Object& hook) {
    if (helm::is_prepare_hook(hook)) return false;
    release.objects.push_back(hook.with(
        {{"metadata", {{"annotations", {{helm::hook_annotation, nullptr}, {helm::argo_hook, nullptr}}}}}}));
    return true;
  });
}

}  // namespace

void set_next(Proposal& proposal, helm::Release release, const helm::Flags& flags) {
  if (proposal.applier.tool == gitops::Tool::flux_kustomization) apply_hooks_as_objects(release);
  kube::Objects delete_hooks;
  std::ranges::copy_if(release.hooks, std::back_inserter(delete_hooks), [](const kube::Object& hook) {
    return helm::runs_at(hook, "pre-delete") || helm::runs_at(hook, "post-delete");
  });
  proposal.delete_hooks = kube::placed(std::move(delete_hooks), proposal.ns, proposal.cluster);
  std::erase_if(release.hooks, [&](const kube::Object& hook) {
    return flags.is_on("no-hooks") || !fires(hook, proposal.operation);
  });
  release.objects = kube::placed(std::move(release.objects), proposal.ns, proposal.cluster);
  release.hooks = kube::placed(std::move(release.hooks), proposal.ns, proposal.cluster);
  proposal.next = std::move(release);
}

void set_previous(Proposal& proposal, helm::Release release) {
  if (proposal.applier.tool == gitops::Tool::flux_kustomization) apply_hooks_as_objects(release);
  release.objects = kube::placed(std::move(release.objects), proposal.ns, proposal.cluster);
  proposal.previous = std::move(release);
}

void guess_previous(Proposal& proposal, std::string why) {
  proposal.why_no_previous = std::move(why);
  proposal.previous.objects = checks::live_counterparts(proposal.next.objects, proposal.cluster);
}

bool applies_server_side(const helm::Runner& helm, const helm::Release& stored) {
  const auto asked = helm.flags().value("server-side");
  return asked == "true" || (asked != "false" && stored.server_side && !helm.is_helm3());
}

Proposal propose_upgrade(const Scope& scope, const helm::Runner& helm, const std::string& release,
                         const std::string& chart, const checks::Settings& settings) {
  Proposal proposal = begin_proposal(scope, helm, release, settings);
  read_history(proposal, scope.releases());
  render_next(proposal, scope, helm, chart, [&](const std::function<bool()>& is_rendered) {
    if (proposal.operation != Operation::upgrade) return;
    read_previous(proposal, scope.releases());
    checks::read_ahead(proposal, is_rendered);
  });
  return proposal;
}

Proposal propose_from_release(const Scope& scope, const helm::Runner& helm, const std::string& release,
                              const checks::Settings& settings) {
  Proposal proposal = begin_proposal(scope, helm, release, settings);
  read_history(proposal, scope.releases());
  if (proposal.operation == Operation::upgrade) read_previous(proposal, scope.releases());
  return proposal;
}

checks::Render renderer_of(const Scope& scope, const helm::Runner& helm, const Proposal& proposal,
                           const std::string& chart) {
  return [=](const helm::Values& values) {
    const auto more = helm.with_flags(helm.flags().with({{"set", helm::set_argument(values)}}));
    Proposal again = proposal;
    again.helm.sets_values = true;
    again.rendered_again.reset();
    render_next(again, scope, more, chart, [](const std::function<bool()>& /*is_rendered*/) {});
    return checks::Change(std::move(again));
  };
}

Proposal propose_after(const checks::Change& change) {
  Proposal proposal = change.proposal();
  auto history = change.history().value_or_empty();
  for (auto& each : history) {
    if (each.status == "deployed") each.status = "superseded";
  }
  history.push_back({change.next_revision(), "deployed"});
  proposal.history = kube::Known(history);
  proposal.cluster = change.cluster_afterwards();
  proposal.previous = change.next();
  proposal.failed.clear();
  proposal.last_good.reset();
  proposal.last_run.clear();
  proposal.is_foreseen = true;
  return proposal;
}

Proposal propose_rollback(const Scope& scope, const helm::Runner& helm, const std::string& release,
                          std::int64_t revision, const checks::Settings& settings) {
  const auto releases = scope.releases();
  const auto history = releases.history(release);
  if (history.empty()) throw util::Error("there is no release {} in namespace {}", release, scope.ns);
  Proposal proposal = begin_proposal(scope, helm, release, settings);
  proposal.operation = Operation::rollback;
  proposal.history = kube::Known(history);
  proposal.target_revision = revision == 0 ? history.back().number - 1 : revision;
  auto target = releases.revision(release, proposal.target_revision);
  proposal.helm.server_side = applies_server_side(helm, target);
  proposal.helm.is_helm4 = proposal.helm.server_side || !helm.is_helm3();
  proposal.helm.record_kind = releases.resource().kind;
  set_previous(proposal, releases.revision(release, history.back().number));
  read_last_run(proposal, releases);
  set_next(proposal, std::move(target), helm.flags());
  return proposal;
}

}  // namespace plugin
