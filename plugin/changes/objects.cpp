#include "plugin/changes/objects.hpp"

#include <algorithm>
#include <array>

#include "checks/context/applied_object.hpp"
#include "checks/context/dry_run.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/helm/patch.hpp"
#include "lib/kube/model/pod_inputs.hpp"
#include "lib/kube/model/scheduling.hpp"

// Works out each object's state before and after a change, from the live cluster and the server's dry runs.
namespace plugin::changes {
namespace {

using checks::ApplyMethod;
using checks::Change;
using kube::Object;
using kube::with_encoded_data;
using util::Json;

void erase_nulls(Json& value) {
  if (!value.is_structured()) return;
  for (auto each = value.begin(); each != value.end();) {
    erase_nulls(*each);
    each = value.is_object() && each->is_null() ? value.erase(each) : std::next(each);
  }
}

Object comparable(Json object, const Object& manifest) {
  object = with_encoded_data(std::move(object));
  object.erase("status");
  erase_nulls(object);
  Json& metadata = object["metadata"];
  if (!metadata.is_object()) return Object(std::move(object), manifest.source());
  for (const char* field : {"managedFields", "resourceVersion", "generation", "uid", "creationTimestamp"})
    metadata.erase(field);
  if (util::member(metadata, "annotations").is_object()) {
    for (const char* name : {"kubectl.kubernetes.io/last-applied-configuration",
                             "deployment.kubernetes.io/revision", "deprecated.daemonset.template.generation"})
      metadata["annotations"].erase(name);
  }
  for (const char* field : {"annotations", "labels"}) {
    if (util::member(metadata, field).empty()) metadata.erase(field);
  }
  return Object(std::move(object), manifest.source());
}

ObjectPair pair_of(const Object& manifest, const std::optional<Object>& before, Json after) {
  ObjectPair pair{manifest, Action::added, std::nullopt, comparable(std::move(after), manifest)};
  if (!before) return pair;
  pair.before = comparable(before->json(), manifest);
  pair.action = pair.before->json() == pair.after->json() ? Action::none : Action::changed;
  pair.daemon_pods = kube::wanted_pods(*before);
  return pair;
}

Json merged(const Json& previous, const Object& wanted, const Json& live, helm::Drift drift) {
  return helm::patched(with_encoded_data(previous), Object(with_encoded_data(wanted.json())),
                       with_encoded_data(live), drift);
}

ObjectPair compare_manifests(const Object* previous, const Object& manifest) {
  if (previous == nullptr) return pair_of(manifest, std::nullopt, manifest.json());
  return pair_of(manifest, *previous,
                 merged(previous->json(), manifest, previous->json(), helm::Drift::corrected));
}

class Comparer {
 public:
  explicit Comparer(const Change& change) : m_change(change) {}

  Comparison run() && {
    if (m_change.operation == checks::Operation::install) {
      // Helm creates the CRDs of crds/ that are absent, and never updates one.
      for (const Object& each : m_change.rendering.definitions) {
        if (!m_change.cluster.find_if_readable(each.key()))
          m_result.objects.push_back(compare_manifests(nullptr, each));
      }
    }
    for (const Object& each : m_change.next.objects) {
      if (!helm::is_prepare_hook(each)) m_result.objects.push_back(compare(each));
    }
    for (const Object& each : m_change.baseline.objects) {
      if (m_change.drops(each.key()) && !helm::is_prepare_hook(each)) add_dropped(each);
    }
    for (const Object& each : m_change.next.hooks) {
      if (!helm::is_prepare_hook(each)) m_result.hooks.push_back(compare_hook(each));
    }
    note_unknown_removals();
    return std::move(m_result);
  }

 private:
  bool has_stored_manifests() const { return m_change.baseline.source == checks::Baseline::Source::stored; }

  ObjectPair compare(const Object& manifest) {
    const Object* previous = m_change.find_previous(manifest.key());
    if (m_change.is_offline() || manifest.name().empty())
      return compare_manifests(manifest.name().empty() ? nullptr : previous, manifest);
    try {
      const auto live = m_change.cluster.find(manifest.key());
      auto pair = pair_of(manifest, live, live ? updated(manifest, *live) : created(manifest));
      if (!live && manifest.kind() == "DaemonSet") pair.daemon_pods = nodes_for(manifest);
      return pair;
    } catch (const kube::Unknown& unknown) {
      m_result.unknown.insert(
          fmt::format("Some objects were not compared with the cluster, because {}.", unknown.what()));
      return has_stored_manifests() ? compare_manifests(previous, manifest)
                                    : ObjectPair{manifest, Action::unknown};
    }
  }

  // Counts one node if the nodes cannot be read.
  std::int64_t nodes_for(const Object& daemon_set) const {
    const auto count = kube::Known<std::int64_t>::from([&] {
      return std::ranges::count_if(m_change.cluster.list(kube::kinds::node, ""), [&](const Object& node) {
        return !kube::why_node_excluded(node, kube::pod_spec(daemon_set), kube::TemporaryTaints::ignored);
      });
    });
    return count.is_known() ? count.value() : 1;
  }

  // Returns the server's answer to the dry run of this object, or null.
  Json dry_run_of(const Object& manifest) {
    if (m_denied_kinds.contains(manifest.kind())) return nullptr;
    try {
      const auto& answer = checks::dry_run(m_change, manifest);
      if (answer.denied()) m_denied_kinds.insert(manifest.kind());
      return answer.ok() && answer.body.contains("metadata") ? answer.body : Json();
    } catch (const kube::Unknown&) {
      return nullptr;
    }
  }

  Json created(const Object& manifest) {
    Json stored = dry_run_of(manifest);
    return stored.is_null() ? m_change.as_applied(manifest).json() : stored;
  }

  Json updated(const Object& manifest, const Object& live) {
    const bool is_sent = checks::is_changed(m_change, manifest);
    if (!is_sent && m_change.by_helm() && m_change.knows_previous()) return live.json();
    const auto wanted = m_change.as_applied(manifest);
    const Json& stored_manifest = m_change.previous_manifest(manifest.key());
    const Json previous = stored_manifest.is_null() ? m_change.last_applied(live) : stored_manifest;
    const auto method = checks::apply_method(m_change, live, manifest);

    const auto estimate = [&] {
      const bool is_two_way =
          method.kind == ApplyMethod::Kind::helm_patch && !helm::is_built_in(manifest) && !previous.is_null();
      return merged(previous, wanted, live.json(), is_two_way ? helm::Drift::kept : helm::Drift::corrected);
    };
    // The checks have made no dry run of an object that looks unchanged, and each one costs a request.
    if (!is_sent && method.kind != ApplyMethod::Kind::replace && estimate() == live.json())
      return live.json();
    Json stored = dry_run_of(manifest);
    if (method.kind == ApplyMethod::Kind::replace && (stored.is_null() || !m_change.by_helm()))
      m_result.unknown.insert(
          "Objects are replaced whole, which also removes any field that was added by hand.");
    if (stored.is_null() || util::text(stored, "metadata.uid") != live.uid()) return estimate();
    if (method.kind == ApplyMethod::Kind::server_side && method.takes_over_updates && !previous.is_null() &&
        has_stored_manifests() && merged(previous, manifest, stored, helm::Drift::kept) != stored) {
      if (const auto& answer = checks::dry_run_client_side(m_change, manifest, live); answer.ok())
        stored = answer.body;
    }
    // The dry run leaves out what the plugin's own steps will change.
    const auto tried = checks::as_tried(m_change, manifest);
    return tried.json() == wanted.json() ? stored : merged(tried.json(), wanted, stored, helm::Drift::kept);
  }

  void add_dropped(const Object& old) {
    // The objects of a HelmRelease or an Application are compared as a change of their own.
    const auto& rendered = m_change.rendering.gitops_objects;
    if (std::ranges::any_of(rendered,
                            [&](const auto& each) { return each.gitops_object.key() == old.key(); }))
      return;
    const auto found =
        kube::Known<std::optional<Object>>::from([&] { return m_change.cluster.find(old.key()); });
    const auto live = found.is_known() && !m_change.is_offline() ? found.value() : old;
    if (!live) return;
    const bool stays = m_change.spares(*live) || is_kept_in_use(old);
    m_result.objects.push_back({old, stays ? Action::kept : Action::removed, comparable(live->json(), old),
                                std::nullopt, kube::wanted_pods(*live),
                                kube::is_job(*live) && live->has_condition("Complete")});
  }

  bool is_kept_in_use(const Object& old) {
    if (!m_change.settings.keep_in_use) return false;
    if (!m_in_use) m_in_use = InUse::from([&] { return checks::dropped_in_use(m_change); });
    return std::ranges::any_of(m_in_use->value_or_empty(),
                               [&](const checks::InUse& each) { return each.definition.key() == old.key(); });
  }

  ObjectPair compare_hook(const Object& hook) const {
    if (!has_stored_manifests() && !m_change.is_first()) return {hook, Action::unknown};
    for (const Object& old : kube::with_namespaces(m_change.baseline.hooks, m_change.ns, m_change.cluster)) {
      if (old.key() == hook.key()) return compare_manifests(&old, hook);
    }
    return compare_manifests(nullptr, hook);
  }

  void note_unknown_removals() {
    if (has_stored_manifests() || m_change.operation == checks::Operation::install) return;
    m_result.unknown.insert(
        m_change.knows_previous()
            ? "More objects may be pruned, since only workloads, Services, ConfigMaps and PVCs were searched."
            : fmt::format("Objects may also be removed, because {}.", m_change.baseline.why_guessed));
  }

  using InUse = kube::Known<std::vector<checks::InUse>>;

  const Change& m_change;
  Comparison m_result;
  std::set<std::string>
      m_denied_kinds;  // so that a user who may only read is not refused once for each object
  std::optional<InUse> m_in_use;
};

}  // namespace

const char* name_of(Action action) {
  return std::array{"none", "removed", "kept", "changed", "added", "unknown"}.at(
      static_cast<std::size_t>(action));
}

Comparison compare_objects(const Change& change) {
  return Comparer(change).run();
}

}  // namespace plugin::changes
