#include "plugin/changes.hpp"

#include <algorithm>
#include <future>

#include "kube/hooks.hpp"
#include "kube/secrets.hpp"
#include "kube/text.hpp"
#include "plugin/helm_render.hpp"
#include "plugin/live_reader.hpp"
#include "plugin/manifest_files.hpp"
#include "plugin/releases.hpp"

namespace plugin {
namespace {

using checks::Change;
using checks::Operation;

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
void render_without_release(Change& change, const Helm& helm, const std::string& chart) {
  if (change.flags.reuse_values || helm.flags.is_on("reset-then-reuse-values")) {
    throw kube::Error("{}, so it cannot reuse their values. Give the values with -f.", change.why_no_history);
  }
  for (const auto& kind : {checks::kinds::stateful_set, checks::kinds::deployment, checks::kinds::service}) {
    for (const auto& live : change.cluster.list(kind, change.ns)) {
      if (live.annotation(kube::helm_release_name) == change.release) change.operation = Operation::upgrade;
    }
  }
  const auto rendered =
      render_by_template(helm, change.release, chart, change.operation == Operation::upgrade);
  if (kube::contains(rendered.error, "is forbidden"))
    throw kube::Error("this account cannot render the chart: {}", rendered.error);
  change.render_error = rendered.error;
  set_next(change, rendered.release.content, helm.flags);
  guess_previous(change, change.why_no_history);
}

}  // namespace

Change change_for_upgrade(kube::Client& client, const Helm& helm, const std::string& release,
                          const std::string& chart, const checks::Flags& flags) {
  Change change = begin_change(std::make_shared<LiveReader>(client), client.ns(), release, helm.flags, flags);
  read_history_into(change, client);
  if (!change.why_no_history.empty()) {
    render_without_release(change, helm, chart);
    return change;
  }
  auto rendering = std::async(std::launch::async, [&, is_install = change.operation == Operation::install] {
    return render_upgrade(helm, release, chart, is_install);
  });
  if (change.operation == Operation::upgrade) set_previous(change, read_current(client, change).content);
  auto rendered = rendering.get();
  change.render_error = kube::without_secrets(rendered.error);  // we know more of them now
  change.definitions = std::move(rendered.definitions);
  change.flags.server_side = rendered.release.server_side;
  set_next(change, std::move(rendered.release.content), helm.flags);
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
    reader = std::make_shared<checks::FixedReader>(checks::implied_cluster(existing));
  } else {
    reader = std::make_shared<LiveReader>(*client);
  }
  Change change = begin_change(reader, ns, paths.release, helm.flags, flags);
  change.flags.offline = client == nullptr;
  if (client != nullptr && !paths.release.empty()) read_history_into(change, *client);
  if (change.operation == Operation::upgrade && !change.history.empty()) {
    auto current = read_current(*client, change);
    change.flags.server_side = applies_server_side(helm, current);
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
