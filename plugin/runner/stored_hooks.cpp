#include "plugin/runner/stored_hooks.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "lib/plan/claims.hpp"
#include "lib/util/text.hpp"
#include "renderers/hook.hpp"

// Removes the prepare hook of helm-milvus 0.1.0, which can delete PVCs, from the revisions that Helm has
// stored. It reads Helm's records in batches, and patches each one that has the hook. For a long history, a
// marker ConfigMap remembers how far the records have been checked.
namespace plugin {
namespace {

// This is the number of revisions that Helm keeps by default.
constexpr std::size_t records_per_request = 10;

class StoredRevisions {
 public:
  StoredRevisions(const Scope& scope, const gitops::Applier& release)
      : m_scope(scope), m_release(release.name), m_store(scope.releases().in_namespace(release.ns)) {}

  // Tells the user which revisions have the hook. Returns whether there are any.
  bool list() {
    or_warn([&] {
      for_each_unchecked([&](const kube::Object& record) {
        if (renderers::without_unsafe_hook(helm::text_of_record(record))) note(record);
      });
    });
    if (m_found.empty()) return false;
    m_scope.say(fmt::format(
        "The prepare hook of helm-milvus 0.1.0 can delete PVCs in a rollback. It will be removed from {}.",
        found()));
    return true;
  }

  void remove() {
    or_warn([&] {
      for_each_unchecked([&](const kube::Object& record) { remove_from(record); });
      remember_progress();
    });
    if (m_found.empty()) return;
    m_scope.say(fmt::format("Removed the prepare hook of helm-milvus 0.1.0, which can delete PVCs, from {}.",
                            found()));
  }

  // A rollback to a revision that still has the hook would run it.
  void require_removed_from(std::int64_t revision) const {
    if (!m_has_failed) return;
    const auto record =
        m_scope.client().get(m_store.resource(), m_store.ns(), helm::record_name(m_release, revision));
    if (record && renderers::without_unsafe_hook(helm::text_of_record(*record)))
      throw util::Error("revision {} still has that hook, so Helm was not started. Or give --no-hooks.",
                        revision);
  }

 private:
  void note(const kube::Object& record) { m_found.push_back(record.label("version")); }

  std::string found() const {
    return fmt::format("revision{} {} of release {}", m_found.size() == 1 ? "" : "s", util::listed(m_found),
                       m_release);
  }

  std::string marker_name() const { return "helm-milvus.checked." + m_release; }

  void or_warn(const std::function<void()>& work) {
    const auto warn = [&](const util::Error& error, const std::string& fix) {
      m_has_failed = true;
      m_scope.say(util::message(
          "WARNING  Revisions of release {} may still have the prepare hook of helm-milvus 0.1.0, which can "
          "delete PVCs in a plain helm rollback: {}\n  {} {}",
          m_release, error.message(), fix, operations::recover_command(m_release, m_store.ns())));
    };
    try {
      work();
    } catch (const kube::ApiError& error) {
      warn(error, error.response.denied()
                      ? fmt::format("With the RBAC permissions to get, list and patch {}s, run",
                                    m_store.resource().kind)
                      : "To try again, run");
    } catch (const util::Error& error) {
      warn(error, "To try again, run");
    }
  }

  // Without the permission to read the marker, every record is read.
  void skip_checked_records() {
    try {
      const auto marker = m_scope.client().get(kube::resources::config_maps, m_store.ns(), marker_name());
      const auto last = std::ranges::find_if(m_unchecked, [&](const kube::Object& each) {
        return marker && marker->has_owner("uid", each.uid());
      });
      if (last != m_unchecked.end()) m_unchecked.erase(m_unchecked.begin(), last + 1);
    } catch (const kube::ApiError& error) {
      if (!error.response.denied()) throw;
    }
  }

  void for_each_unchecked(const std::function<void(const kube::Object&)>& visit) {
    m_unchecked = m_store.records_of(m_release);
    m_is_long = m_unchecked.size() > records_per_request;
    if (m_is_long) skip_checked_records();
    for (std::size_t first = 0; first < m_unchecked.size(); first += records_per_request) {
      std::vector<std::string> numbers;
      for (auto index = first; index < std::min(first + records_per_request, m_unchecked.size()); ++index)
        numbers.push_back(m_unchecked[index].label("version"));
      auto records = m_scope.client().list(
          m_store.resource(), m_store.ns(),
          {.labels = fmt::format("owner=helm,name={},version in ({})", m_release, fmt::join(numbers, ","))});
      std::ranges::sort(records, {}, [](const kube::Object& each) { return helm::revision_of(each).number; });
      std::ranges::for_each(records, visit);
    }
  }

  // Patches the hook out of one record. A conflict means that Helm has written the record, or that our own
  // patch succeeded and its answer was lost.
  void remove_from(const kube::Object& listed) {
    constexpr int most_tries = 5;
    std::optional record = listed;
    for (int tries = 1; record; ++tries) {
      const auto text = renderers::without_unsafe_hook(helm::text_of_record(*record));
      if (!text && tries == 1) return;
      if (!text) return note(listed);
      auto answer =
          m_scope.client().patch(m_store.resource(), listed, helm::patch_for_record(*record, *text));
      if (answer.ok()) return note(listed);
      if (!answer.not_found() && (!answer.conflict() || tries == most_tries))
        throw kube::ApiError("update " + listed.title(), std::move(answer));
      record = m_scope.client().get(m_store.resource(), listed.ns(), listed.name());
    }
  }

  // Points the marker at the last record that can no longer change. A running Helm may write a deployed or
  // pending revision again from its memory, with the hook. The marker only saves time, so a refusal by the
  // server is ignored.
  void remember_progress() const {
    const auto first_unfinished = std::ranges::find_if(m_unchecked, [&](const kube::Object& each) {
      return each.label("status") == "deployed" || &each == &m_unchecked.back();
    });
    if (!m_is_long || first_unfinished == m_unchecked.begin()) return;
    const kube::Object& last = *(first_unfinished - 1);
    const util::Json owner = {
        {"apiVersion", "v1"}, {"kind", last.kind()}, {"name", last.name()}, {"uid", last.uid()}};
    m_scope.client().apply(kube::resources::config_maps,
                           kube::Object::named("v1", "ConfigMap", m_store.ns(), marker_name())
                               .with({{"metadata", {{"ownerReferences", util::Json::array({owner})}}}}));
  }

  const Scope& m_scope;
  std::string m_release;
  helm::Store m_store;
  kube::Objects m_unchecked;  // only their metadata, oldest first
  bool m_is_long = false;
  bool m_has_failed = false;
  std::vector<std::string> m_found;  // revision numbers
};

// Returns the StatefulSet that created this PVC, or else the object itself. Helm does not annotate such a PVC
// with its release.
kube::Object maker_or_itself(const kube::Snapshot& cluster, const kube::Object& object) {
  if (!kube::is_claim(object)) return object;
  const auto sets =
      kube::Known<kube::Objects>::from([&] { return cluster.list(kube::kinds::stateful_set, object.ns()); });
  for (const auto& each : sets.value_or_empty()) {
    const kube::StatefulSet set(each);
    for (const auto& claim_template : set.templates()) {
      if (!plan::claims_of(set, claim_template, {&object, 1}).empty()) return each;
    }
  }
  return object;
}

// Returns the Helm release whose records may be patched. A Flux HelmRelease does not count: Flux keeps a
// digest of its records, and would upgrade a release whose record has changed.
std::optional<gitops::Applier> release_with_records(const Scope& scope, const checks::Change& change) {
  if (change.settings.executor == checks::Executor::binary_hook || scope.releases().is_in_database())
    return std::nullopt;
  if (change.by_helm()) {
    if (change.baseline.history.value_or_empty().empty()) return std::nullopt;
    return gitops::Applier{gitops::Tool::helm, change.release, scope.releases().ns()};
  }
  if (change.settings.storage.only_template.empty() || change.next.objects.empty()) return std::nullopt;
  auto release = gitops::applier_of(maker_or_itself(change.cluster, change.next.objects.front()));
  if (release.tool != gitops::Tool::helm || release.name.empty() || release.ns.empty()) return std::nullopt;
  return release;
}

}  // namespace

bool has_stored_revisions(const Scope& scope, const checks::Change& change) {
  return release_with_records(scope, change).has_value();
}

void list_unsafe_hooks(const Scope& scope, const checks::Change& change) {
  if (const auto release = release_with_records(scope, change)) StoredRevisions(scope, *release).list();
}

void remove_unsafe_hooks(const Scope& scope, const checks::Change& change) {
  const auto release = release_with_records(scope, change);
  if (!release) return;
  StoredRevisions revisions(scope, *release);
  revisions.remove();
  if (change.target_revision != 0 && !change.helm.no_hooks)
    revisions.require_removed_from(change.target_revision);
}

bool offer_to_remove_unsafe_hooks(const Scope& scope, const std::string& release, const Controls& controls) {
  const gitops::Applier applier{gitops::Tool::helm, release, scope.releases().ns()};
  if (!StoredRevisions(scope, applier).list()) return false;
  if (controls.dry_run) return true;
  scope.session.console.confirm();
  StoredRevisions(scope, applier).remove();
  return true;
}

}  // namespace plugin
