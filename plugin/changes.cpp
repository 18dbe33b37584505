#include "plugin/changes.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "kube/hooks.hpp"
#include "kube/secrets.hpp"
#include "kube/text.hpp"
#include "plugin/helm_render.hpp"
#include "plugin/live_reader.hpp"
#include "plugin/manifest_files.hpp"
#include "plugin/releases.hpp"
#include "storage/templates.hpp"

namespace plugin {
namespace {

using checks::Change;
using checks::Operation;

// Each --labels holds one pair, or several with commas between them. The value null removes a label.
kube::Json record_labels(const HelmFlags& helm) {
  kube::Json labels = kube::Json::object();
  for (const auto& flag : helm.only({"labels"}).all) {
    const auto text = kube::replaced(flag.value.value_or(""), "\"", "");
    const bool is_one = std::ranges::count(text, '=') == 1;
    for (std::size_t start = 0; start < text.size();) {
      const auto end = is_one ? text.size() : std::min(text.find(',', start), text.size());
      const auto pair = text.substr(start, end - start);
      const auto equals = pair.find('=');
      if (const auto value = pair.substr(equals + 1); value != "null") labels[pair.substr(0, equals)] = value;
      start = end + 1;
    }
  }
  return labels;
}

checks::HelmOptions helm_options(const HelmFlags& helm) {
  const auto history_max =
      helm.has("history-max") ? helm.value("history-max") : kube::environment("HELM_MAX_HISTORY");
  return {.hide_secret = helm.is_on("hide-secret") && !helm.is_on("dry-run"),
          .cleanup_on_fail = helm.is_on("cleanup-on-fail"),
          .recreate_pods = helm.is_on("recreate-pods"),
          .waits = (helm.is_on("wait") && helm.value("wait") != "hookOnly") || helm.is_on("atomic") ||
                   helm.is_on("rollback-on-failure"),
          .polls = helm.value("wait") == "legacy",
          .history_max = kube::parse_integer(history_max).value_or(checks::HelmOptions().history_max),
          .labels = record_labels(helm)};
}

Change begin_change(std::shared_ptr<checks::Reader> reader, const std::string& ns, const std::string& release,
                    const HelmFlags& helm, const checks::Flags& flags) {
  Change change(std::move(reader));
  change.ns = ns;
  change.release = release;
  change.flags = flags;
  change.flags.force_conflicts = helm.is_on("force-conflicts");
  change.flags.force_replace = helm.is_on("force") || helm.is_on("force-replace");
  change.flags.take_ownership = helm.is_on("take-ownership");
  change.flags.reuse_values = helm.is_on("reuse-values") && !helm.is_on("reset-values");
  change.flags.create_namespace = helm.is_on("create-namespace");
  change.flags.rollback_on_failure = helm.is_on("atomic") || helm.is_on("rollback-on-failure");
  change.flags.helm = helm_options(helm);
  return change;
}

bool fires(const kube::Object& hook, Operation operation) {
  const auto at = [&](const std::string& event) {
    return kube::runs_at(hook, "pre-" + event) || kube::runs_at(hook, "post-" + event);
  };
  if (operation == Operation::install) return at("install");
  if (operation == Operation::upgrade) return at("upgrade");
  if (operation == Operation::rollback) return at("rollback");
  return !kube::is_hook(hook) || at("install") || at("upgrade") || kube::runs_at(hook, "PreSync") ||
         kube::runs_at(hook, "Sync") || kube::runs_at(hook, "PostSync");
}

void set_next(Change& change, checks::Release release, const HelmFlags& helm) {
  std::erase_if(release.hooks, [&](const kube::Object& hook) {
    return helm.is_on("no-hooks") || !fires(hook, change.operation);
  });
  release.objects = checks::placed(std::move(release.objects), change.ns, change.cluster);
  release.hooks = checks::placed(std::move(release.hooks), change.ns, change.cluster);
  change.next = std::move(release);
}

void set_previous(Change& change, checks::Release release) {
  release.objects = checks::placed(std::move(release.objects), change.ns, change.cluster);
  change.previous = std::move(release);
}

void guess_previous(Change& change, std::string why) {
  change.why_no_previous = std::move(why);
  change.previous.objects = checks::live_counterparts(change.next.objects, change.cluster);
}

void read_history_into(Change& change, kube::Client& client) {
  change.flags.helm.record_kind = release_store().kind;
  try {
    change.history = read_history(client, change.release);
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    change.why_no_history = "this account may not read Helm's releases";
  }
  const bool is_new = change.history.empty() || change.history.back().status == "uninstalled";
  change.operation = is_new ? Operation::install : Operation::upgrade;
}

// Helm upgrades from the deployed revision, or failing that from the last.
StoredRelease read_current(kube::Client& client, const Change& change) {
  const auto deployed = std::ranges::find(change.history.rbegin(), change.history.rend(), "deployed",
                                          &checks::Revision::status);
  return read_revision(client, change.release,
                       (deployed == change.history.rend() ? change.history.back() : *deployed).number);
}

bool applies_server_side(const Helm& helm, const StoredRelease& stored) {
  const auto asked = helm.flags.value("server-side");
  return asked == "true" || (asked != "false" && stored.server_side && !helm.is_helm3());
}

// Without the release, its live objects tell an upgrade from an install.
void render_without_release(Change& change, kube::Client& client, const Helm& helm,
                            const std::string& chart) {
  if (change.flags.reuse_values || helm.flags.is_on("reset-then-reuse-values")) {
    throw kube::Error("{}, so it cannot reuse their values. Give the values with -f.", change.why_no_history);
  }
  for (const auto& kind : {checks::kinds::stateful_set, checks::kinds::deployment, checks::kinds::service}) {
    for (const auto& live : change.cluster.list(kind, change.ns)) {
      if (live.annotation(kube::helm_release_name) == change.release) change.operation = Operation::upgrade;
    }
  }
  const auto render = [&] {
    return render_by_template(helm, change.release, chart, change.operation == Operation::upgrade);
  };
  const auto rendered = render_patiently(client, render(), render);
  if (kube::contains(rendered.error, "is forbidden"))
    throw kube::Error("this account cannot render the chart: {}", rendered.error);
  change.render_error = rendered.error;
  set_next(change, rendered.release.content, helm.flags);
  guess_previous(change, change.why_no_history);
}

// The storage steps follow one rendering, and Helm then makes another. Where that matters, a second one now
// shows whether the two will agree.
void render_again_if_needed(Change& change, kube::Client& client, const std::function<Rendered()>& render) {
  bool matters = false;
  bool may_hold_the_time = false;
  try {
    matters = !change.early_claims().empty();
    for (const auto& object : change.next.objects) {
      const auto live = kube::is_stateful_set(object) ? change.cluster.find(object.key()) : std::nullopt;
      if (!live || storage::same_storage(kube::StatefulSet(*live), kube::StatefulSet(object))) continue;
      matters = true;
      for (const auto& each : kube::StatefulSet(object).templates()) {
        const auto old = kube::StatefulSet(*live).find_template(each.name());
        for (const char* field : {"metadata.labels", "metadata.annotations"})
          may_hold_the_time =
              may_hold_the_time || kube::pruned(each.at(field)) != (old ? old->at(field) : kube::Json());
      }
    }
  } catch (const checks::Unknown&) {  // NOLINT(bugprone-empty-catch): the checks report it
  }
  if (!matters) return;
  if (may_hold_the_time)
    std::this_thread::sleep_for(std::chrono::seconds(1));  // so that a time stamp differs
  auto again = render_patiently(client, render(), render);
  if (!again.error.empty())
    throw kube::Error("the chart rendered once, but not a second time: {}", again.error);
  change.rendered_again = checks::placed(std::move(again.release.content.objects), change.ns, change.cluster);
}

}  // namespace

Change change_for_upgrade(kube::Client& client, const Helm& helm, const std::string& release,
                          const std::string& chart, const checks::Flags& flags) {
  Change change = begin_change(std::make_shared<LiveReader>(client), client.ns(), release, helm.flags, flags);
  read_history_into(change, client);
  if (!change.why_no_history.empty()) {
    render_without_release(change, client, helm, chart);
    return change;
  }
  const auto render = [&, is_install = change.operation == Operation::install] {
    return render_upgrade(helm, release, chart, is_install);
  };
  auto rendering = std::async(std::launch::async, render);
  if (change.operation == Operation::upgrade) set_previous(change, read_current(client, change).content);
  auto rendered = render_patiently(client, rendering.get(), render);
  change.render_error = kube::without_secrets(rendered.error);  // we know more of them now
  change.definitions = std::move(rendered.definitions);
  change.flags.server_side = rendered.release.server_side;
  change.flags.helm.is_helm4 = rendered.release.by_helm4;
  change.chart_digest = rendered.chart_digest;
  set_next(change, std::move(rendered.release.content), helm.flags);
  render_again_if_needed(change, client, render);
  return change;
}

Change change_for_rollback(kube::Client& client, const Helm& helm, const std::string& release,
                           std::int64_t revision, const checks::Flags& flags) {
  Change change = begin_change(std::make_shared<LiveReader>(client), client.ns(), release, helm.flags, flags);
  change.operation = Operation::rollback;
  change.history = read_history(client, release);
  if (change.history.empty())
    throw kube::Error("there is no release {} in namespace {}", release, client.ns());
  const auto last = change.history.back().number;
  change.target_revision = revision == 0 ? last - 1 : revision;
  auto target = read_revision(client, release, change.target_revision);
  change.flags.server_side = applies_server_side(helm, target);
  change.flags.helm.is_helm4 = change.flags.server_side || !helm.is_helm3();
  change.flags.helm.record_kind = release_store().kind;
  set_previous(change, read_revision(client, release, last).content);
  set_next(change, std::move(target.content), helm.flags);
  return change;
}

Change change_for_manifests(kube::Client* client, const Helm& helm, const ManifestPaths& paths,
                            const checks::Flags& flags) {
  auto next = read_manifests(paths.next);
  auto previous = paths.previous.empty() ? checks::Release() : read_manifests(paths.previous, true);
  auto ns = client != nullptr ? client->ns() : kube::environment("HELM_NAMESPACE");
  std::shared_ptr<checks::Reader> reader;
  if (client == nullptr) {
    // Helm always sets a namespace, and offline "default" is more likely unasked for than meant.
    const auto named =
        std::ranges::find_if(next.objects, [](const kube::Object& each) { return !each.ns().empty(); });
    if (ns.empty() || ns == "default") ns = named == next.objects.end() ? "default" : named->ns();
    const checks::Snapshot empty(std::make_shared<checks::FixedReader>(kube::Objects()));
    auto existing = checks::placed(previous.objects, ns, empty);
    std::ranges::copy(checks::outside_claims(existing, next.objects), std::back_inserter(existing));
    reader = std::make_shared<checks::FixedReader>(checks::implied_cluster(existing, next.objects));
  } else {
    reader = std::make_shared<LiveReader>(*client);
  }
  Change change = begin_change(reader, ns, paths.release, helm.flags, flags);
  change.flags.offline = client == nullptr;
  change.flags.claims_are_sampled = change.flags.offline && checks::implies_too_many_claims(previous.objects);
  if (client != nullptr && !paths.release.empty()) read_history_into(change, *client);
  if (change.operation == Operation::upgrade && !change.history.empty()) {
    auto current = read_current(*client, change);
    change.flags.server_side = applies_server_side(helm, current);
    change.flags.helm.is_helm4 = change.flags.server_side || change.flags.force_conflicts;
    if (paths.previous.empty()) previous = std::move(current.content);
  } else {
    change.operation = Operation::apply;
    change.definitions = next.objects;
  }
  set_next(change, std::move(next), helm.flags);
  if (change.by_helm() || !paths.previous.empty()) {
    set_previous(change, std::move(previous));
  } else {
    guess_previous(change, "neither a Helm release nor --previous says what would be deleted");
  }
  return change;
}

}  // namespace plugin
