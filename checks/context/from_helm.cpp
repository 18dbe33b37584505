#include "checks/context/from_helm.hpp"

#include <algorithm>
#include <future>

#include "checks/context/baseline.hpp"
#include "checks/context/dry_run.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/helm/render.hpp"
#include "lib/milvus/last_run.hpp"
#include "lib/operations/stages/journal.hpp"
#include "lib/plan/claims.hpp"

// Builds the Context of a Helm install, upgrade or rollback. While Helm renders the chart on another thread,
// it reads the release's history and the revisions that checks need: the deployed one, later failed ones, the
// last good one, and the one that Milvus last ran with.
namespace checks {
namespace {

// How many revisions to read besides the current one. Helm keeps this many by default.
constexpr std::int64_t most_revisions = 10;

Context begin_context(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                      const Settings& settings) {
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
void read_history(Context& context, const helm::Store& releases) {
  context.helm.record_kind = releases.resource().kind;
  context.baseline.history = kube::Known<helm::History>::from([&] {
    try {
      return releases.history(context.release);
    } catch (const kube::ApiError& error) {
      if (!error.response.denied()) throw;
      throw kube::Unknown("{}", operations::unreadable_releases);
    }
  });
  const auto& history = context.baseline.history.value_or_empty();
  context.operation =
      history.empty() || history.back().status == "uninstalled" ? Operation::install : Operation::upgrade;
}

// Helm upgrades from the deployed revision, or failing that from the last.
helm::Release read_current(const Context& context, const helm::Store& releases) {
  const auto& history = context.baseline.history.value();
  return releases.revision(context.release, helm::deployed_revision(history).value_or(history.back()).number);
}

void read_failed(Context& context, const helm::Store& releases) {
  const auto& history = context.baseline.history.value();
  const auto current = helm::deployed_revision(history).value_or(history.back()).number;
  for (auto each = history.rbegin();
       each != history.rend() && std::ssize(context.baseline.failed) < most_revisions; ++each) {
    if (each->number <= current) break;
    if (each->status != "failed") continue;
    context.baseline.failed.emplace_back(
        each->number, kube::with_namespaces(releases.revision(context.release, each->number).objects,
                                            context.ns, context.cluster));
  }
}

void read_last_run(Context& context, const helm::Store& releases) {
  const auto has_checksum = [](const kube::Objects& objects, const std::string& checksum) {
    return std::ranges::count(objects, checksum, milvus::settings_checksum) > 0;
  };
  const auto& history = context.baseline.history.value();
  for (const auto& each : milvus::from_deployments(context.baseline.objects, context.cluster, false)) {
    const auto checksum =
        kube::Known<milvus::Activity>::from([&] { return milvus::activity_of(each, context.cluster); })
            .value_or_empty()
            .last_settings;
    if (checksum.empty() || has_checksum(context.baseline.objects, checksum)) continue;
    for (auto revision = history.rbegin();
         revision != history.rend() && revision - history.rbegin() < most_revisions; ++revision) {
      auto objects = releases.revision(context.release, revision->number).objects;
      if (!has_checksum(objects, checksum)) continue;
      context.baseline.last_run = kube::with_namespaces(std::move(objects), context.ns, context.cluster);
      return;
    }
  }
}

void read_last_good(Context& context, const helm::Store& releases) {
  const auto& history = context.baseline.history.value();
  const auto good =
      !context.is_prediction() ? helm::last_good_revision(history) : helm::target_of_helms_rollback(history);
  if (!context.helm.rollback_on_failure || !good ||
      good->number == helm::deployed_revision(history).value_or(history.back()).number)
    return;
  auto release = releases.revision(context.release, good->number);
  release.objects = kube::with_namespaces(std::move(release.objects), context.ns, context.cluster);
  context.baseline.last_good = std::move(release);
}

void read_previous(Context& context, const helm::Store& releases) {
  set_previous(context, read_current(context, releases));
  read_failed(context, releases);
  read_last_good(context, releases);
  read_last_run(context, releases);
}

// Renders the chart for a user who has no RBAC permission to read the release. The live objects then tell an
// upgrade from an install.
void render_without_release(Context& context, const operations::Scope& scope, const helm::Runner& helm,
                            const std::string& chart) {
  if (context.helm.reuse_values || helm.flags().is_on("reset-then-reuse-values"))
    throw util::Error("{}, so it cannot reuse their values. Give the values with -f.",
                      operations::unreadable_releases);
  for (const auto& kind : {kube::kinds::stateful_set, kube::kinds::deployment, kube::kinds::service}) {
    for (const auto& live : context.cluster.list(kind, context.ns)) {
      if (live.annotation(helm::release_name_annotation) == context.release)
        context.operation = Operation::upgrade;
    }
  }
  const auto render = [&] {
    return helm::render_by_template(helm, context.release, chart, context.operation == Operation::upgrade);
  };
  const auto rendered = helm::render_with_retries(scope.client(), render(), render);
  if (rendered.failure && rendered.failure->is_forbidden())
    throw util::Error("this user cannot render the chart: {}", rendered.failure->message());
  context.rendering.failure = rendered.failure;
  set_next(context, rendered.release, helm.flags());
  guess_previous(context, operations::unreadable_releases);
}

// The storage steps follow one rendering, and Helm then makes another. Where that matters, a second one now
// shows whether the two will agree, and that Helm can read the server's OpenAPI documents.
void render_again_if_needed(Context& context, const operations::Scope& scope,
                            const std::function<helm::Rendered()>& render) {
  bool matters = false;
  bool may_have_timestamp = false;
  try {
    matters = !context.find_early_claims().empty();
    for (const auto& object : context.next.objects) {
      const auto live = kube::is_stateful_set(object) ? context.cluster.find(object.key()) : std::nullopt;
      if (!live || plan::same_storage(kube::StatefulSet(*live), kube::StatefulSet(object))) continue;
      matters = true;
      for (const auto& each : kube::StatefulSet(object).templates()) {
        const auto old = kube::StatefulSet(*live).find_template(each.name());
        for (const char* field : {"metadata.labels", "metadata.annotations"})
          may_have_timestamp =
              may_have_timestamp || util::pruned(each.at(field)) != (old ? old->at(field) : util::Json());
      }
    }
  } catch (const kube::Unknown&) {  // NOLINT(bugprone-empty-catch): the checks report it
  }
  if (!matters) return;
  if (may_have_timestamp) scope.session.clock.sleep(std::chrono::seconds(1));  // so that a time stamp differs
  auto again = helm::render_with_retries(scope.client(), render(), render);
  if (again.failure)
    throw util::Error("the chart rendered once, but not a second time: {}", again.failure->message());
  context.rendering.repeated =
      kube::with_namespaces(std::move(again.release.objects), context.ns, context.cluster);
}

// Returns a Helm that is given a stand-in for the release's record. Helm's CLI looks for a release only in
// the namespace of its objects, and Flux may store it in another.
helm::Runner with_stand_in_record(const helm::Runner& helm, const Context& context,
                                  const operations::Scope& scope) {
  util::Json records = util::Json::array();
  if (context.operation == Operation::upgrade) {
    records.push_back({{"name", context.release},
                       {"namespace", scope.ns},
                       {"version", context.baseline.history.value().back().number},
                       {"info", {{"status", "deployed"}}},
                       {"config", read_current(context, scope.releases()).values},
                       {"chart", {{"metadata", util::Json::object()}}}});
  }
  return helm.with_records(records);
}

// Sets the context's next release. `meanwhile` runs while Helm renders, and can ask whether it has finished.
void render_next(Context& context, const operations::Scope& scope, const helm::Runner& helm,
                 const std::string& chart,
                 const std::function<void(const std::function<bool()>&)>& meanwhile) {
  if (!context.baseline.history.is_known()) return render_without_release(context, scope, helm, chart);
  const auto runner = scope.records_ns.empty() || scope.records_ns == scope.ns
                          ? helm
                          : with_stand_in_record(helm, context, scope);
  const auto render_with = [&, release = context.release,
                            is_install =
                                context.operation == Operation::install](helm::Validation validation) {
    return helm::render_upgrade(runner, release, chart, is_install, validation);
  };
  const auto render = [&, validation = helm::least_validation(scope.client())] {
    return render_with(validation);
  };
  auto rendering = std::async(std::launch::async, render);
  meanwhile([&] { return rendering.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
  auto rendered = helm::render_with_retries(scope.client(), rendering.get(), render);
  context.rendering.failure = rendered.failure;
  context.rendering.definitions = std::move(rendered.definitions);
  context.helm.server_side = rendered.release.server_side;
  context.helm.is_helm4 = rendered.release.by_helm4;
  context.rendering.chart_digest = rendered.chart_digest;
  set_next(context, std::move(rendered.release), helm.flags());
  render_again_if_needed(context, scope, [&] { return render_with(helm::Validation::always); });
}

// Each attempt at a staged rollout makes a revision, so until one has ended, the one before the last may be
// the failed change too.
std::int64_t revision_before(const Context& context, const helm::History& history) {
  const auto stages = operations::find_stages_if_readable(context.cluster, context.ns, context.release);
  const bool is_after_good =
      stages && stages->good_revision > 0 && stages->good_revision < history.back().number;
  return is_after_good ? stages->good_revision : history.back().number - 1;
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

void set_next(Context& context, helm::Release release, const helm::Flags& flags) {
  if (context.applier.tool == gitops::Tool::flux_kustomization) apply_hooks_as_objects(release);
  kube::Objects delete_hooks;
  std::ranges::copy_if(release.hooks, std::back_inserter(delete_hooks), [](const kube::Object& hook) {
    return helm::runs_at(hook, "pre-delete") || helm::runs_at(hook, "post-delete");
  });
  context.rendering.delete_hooks =
      kube::with_namespaces(std::move(delete_hooks), context.ns, context.cluster);
  std::erase_if(release.hooks, [&](const kube::Object& hook) {
    return flags.is_on("no-hooks") || !fires(hook, context.operation);
  });
  release.objects = kube::with_namespaces(std::move(release.objects), context.ns, context.cluster);
  release.hooks = kube::with_namespaces(std::move(release.hooks), context.ns, context.cluster);
  context.next = std::move(release);
}

void set_previous(Context& context, helm::Release release) {
  if (context.applier.tool == gitops::Tool::flux_kustomization) apply_hooks_as_objects(release);
  release.objects = kube::with_namespaces(std::move(release.objects), context.ns, context.cluster);
  context.baseline.set_release(std::move(release));
}

void guess_previous(Context& context, std::string why) {
  context.baseline.source = Baseline::Source::guessed;
  context.baseline.why_guessed = std::move(why);
  context.baseline.objects = live_counterparts(context.next.objects, context.cluster);
}

bool applies_server_side(const helm::Runner& helm, const helm::Release& stored) {
  const auto asked = helm.flags().value("server-side");
  return asked == "true" || (asked != "false" && stored.server_side && !helm.is_helm3());
}

Context gather_upgrade(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                       const std::string& chart, const Settings& settings) {
  Context context = begin_context(scope, helm, release, settings);
  read_history(context, scope.releases());
  render_next(context, scope, helm, chart, [&](const std::function<bool()>& is_rendered) {
    if (context.operation != Operation::upgrade) return;
    read_previous(context, scope.releases());
    read_ahead(context, is_rendered);
  });
  return context;
}

Context gather_from_release(const operations::Scope& scope, const helm::Runner& helm,
                            const std::string& release, const Settings& settings) {
  Context context = begin_context(scope, helm, release, settings);
  read_history(context, scope.releases());
  if (context.operation == Operation::upgrade) read_previous(context, scope.releases());
  return context;
}

Render renderer_of(const operations::Scope& scope, const helm::Runner& helm, const Context& context,
                   const std::string& chart) {
  return [=](const helm::Values& values) {
    const auto more = helm.with_flags(helm.flags().with({{"set", helm::set_argument(values)}}));
    Context again = context;
    again.helm.sets_values = true;
    again.rendering.repeated.reset();
    render_next(again, scope, more, chart, [](const std::function<bool()>& /*is_rendered*/) {});
    return Change(std::move(again));
  };
}

Context gather_after(const Change& change) {
  Context context = change;
  auto history = change.baseline.history.value_or_empty();
  for (auto& each : history) {
    if (each.status == "deployed") each.status = "superseded";
  }
  history.push_back({change.next_revision(), "deployed"});
  context.baseline.history = kube::Known(history);
  context.cluster = change.cluster_afterwards();
  context.baseline.set_release(change.next);
  context.baseline.failed.clear();
  context.baseline.last_good.reset();
  context.baseline.last_run.clear();
  context.cluster_source = ClusterSource::predicted;
  return context;
}

Context gather_rollback(const operations::Scope& scope, const helm::Runner& helm, const std::string& release,
                        std::int64_t revision, const Settings& settings) {
  const auto releases = scope.releases();
  const auto history = releases.history(release);
  if (history.empty()) throw util::Error("there is no release {} in namespace {}", release, scope.ns);
  Context context = begin_context(scope, helm, release, settings);
  context.operation = Operation::rollback;
  context.baseline.history = kube::Known(history);
  context.target_revision = revision == 0 ? revision_before(context, history) : revision;
  context.baseline.objects_of_revision = [releases, release, ns = context.ns,
                                          cluster = context.cluster](std::int64_t number) {
    try {
      return kube::with_namespaces(releases.revision(release, number).objects, ns, cluster);
    } catch (const util::Error& error) {
      throw kube::Unknown("{}", error.what());
    }
  };
  auto target = releases.revision(release, context.target_revision);
  context.helm.server_side = applies_server_side(helm, target);
  context.helm.is_helm4 = context.helm.server_side || !helm.is_helm3();
  context.helm.record_kind = releases.resource().kind;
  set_previous(context, releases.revision(release, history.back().number));
  read_last_run(context, releases);
  set_next(context, std::move(target), helm.flags());
  return context;
}

}  // namespace checks
