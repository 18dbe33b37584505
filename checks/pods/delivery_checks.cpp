#include <algorithm>
#include <ctime>

#include "checks/context/container.hpp"
#include "checks/context/rollouts.hpp"
#include "checks/context/stores.hpp"
#include "lib/kube/model/pod_inputs.hpp"
#include "lib/operations/stages/journal.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/plan/stages.hpp"
#include "lib/rules/reloading.hpp"
#include "lib/util/text.hpp"
#include "lib/util/time.hpp"

// Checks that a change reaches the running pods. pods-not-updated finds what Kubernetes does not deliver by
// design, and rollout-blocked a StatefulSet that waits for an unready pod.
namespace checks {
namespace {

using Behaviour = rules::Reloading::Behaviour;

bool any_reloading_rule(Behaviour behaviour, const std::function<bool(const rules::Reloading&)>& applies) {
  return std::ranges::any_of(rules::all<rules::Reloading>(), [&](const rules::Reloading& each) {
    return each.behaviour == behaviour && applies(each);
  });
}

// Whether a controller, or a Job of the release, restarts the workload when its configuration changes.
bool is_restarted_by_others(const Change& change, const kube::Object& workload) {
  const auto is_annotated = [&](const rules::Reloading& rule) {
    for (const util::Json* holder : {&workload.json(), &kube::pod_template(workload)}) {
      for (const auto& each : util::at(*holder, "metadata.annotations").items()) {
        const auto is_its = [&](const std::string& start) { return each.key().starts_with(start); };
        if (util::text(each.value()) != "false" && std::ranges::any_of(rule.annotations, is_its)) return true;
      }
    }
    return false;
  };
  return any_reloading_rule(Behaviour::restarts_pods, is_annotated) ||
         std::ranges::any_of(change.next.hooks, [&](const kube::Object& hook) {
           const auto text = kube::pod_spec(hook).dump();
           return util::contains(text, "rollout") && util::contains(text, "restart") &&
                  util::contains(text, workload.name());
         });
}

bool watches_files(const kube::Object& workload) {
  return std::ranges::any_of(kube::all_containers(kube::pod_spec(workload)), [](const util::Json* container) {
    const auto image = kube::Image::parse(util::text(*container, "image")).short_name();
    auto text = image;
    for (const char* field : {"name", "command", "args"}) text += " " + util::text(*container, field);
    for (const util::Json& each : util::at(*container, "env")) text += " " + util::text(each, "name");
    text = util::lowercase(text);
    return any_reloading_rule(Behaviour::watches, [&](const rules::Reloading& rule) {
      return std::ranges::count(rule.images, image) > 0 ||
             std::ranges::any_of(rule.words, [&](const std::string& word) {
               return util::contains(text, util::lowercase(word));
             });
    });
  });
}

bool reads_file_once(const Container& container, const std::string& path) {
  // Servers often load a certificate again, and a script is often run again, by a probe for example.
  for (const char* ending : {".crt", ".key", ".pem"}) {
    if (path.ends_with(ending)) return false;
  }
  const auto image = container.image().short_name();
  return util::contains(container.command(), path) ||
         (!path.ends_with(".sh") && util::contains(container.variable_lines(), path)) ||
         any_reloading_rule(Behaviour::reads_once, [&](const rules::Reloading& rule) {
           return (rule.images.empty() || std::ranges::count(rule.images, image) > 0) &&
                  std::ranges::any_of(rule.files,
                                      [&](const std::string& ending) { return path.ends_with(ending); });
         });
}

// Returns the name that a key of the ConfigMap or Secret has in this volume, or "".
std::string file_of_key(const util::Json& volume, const kube::Key& source, const std::string& key) {
  const util::Json& projected = util::at(volume, "projected.sources");
  for (const util::Json& each : projected.is_array() ? projected : util::Json::array({volume})) {
    const util::Json& from = util::at(each, source.kind == "Secret" ? "secret" : "configMap");
    if (util::text(from, "name") + util::text(from, "secretName") != source.name) continue;
    if (util::at(from, "items").empty()) return key;
    for (const util::Json& item : util::at(from, "items")) {
      if (util::text(item, "key") == key) return util::text(item, "path");
    }
  }
  return "";
}

// Returns the environment variable that this key of a ConfigMap or a Secret becomes, or "".
std::string variable_of_key(const util::Json& container, const kube::Key& source, const std::string& key) {
  const std::string field = source.kind == "Secret" ? "secret" : "configMap";
  std::set<std::string> overridden;
  for (const util::Json& variable : util::at(container, "env")) {
    const util::Json& from = util::at(variable, "valueFrom." + field + "KeyRef");
    if (util::text(from, "name") == source.name && util::text(from, "key") == key)
      return util::text(variable, "name");
    overridden.insert(util::text(variable, "name"));
  }
  for (const util::Json& each : util::at(container, "envFrom")) {
    auto name = util::text(each, "prefix") + key;
    if (util::text(each, field + "Ref.name") == source.name && !overridden.contains(name)) return name;
  }
  return "";
}

// No restart makes a store take such a value, as first-start-value says.
bool is_for_first_start(const Container& container, const std::string& variable) {
  const Store* store = store_of(container);
  return store != nullptr && std::ranges::any_of(store->first_start, [&](const std::string& names) {
           return std::ranges::count(util::split(names, '|'), variable) > 0;
         });
}

// Says why the running container does not see a new value of this key, in words that follow "reads it".
const char* why_key_is_stale(const Container& container, bool runs_once, const kube::Key& source,
                             const std::string& key) {
  if (const auto variable = variable_of_key(container.spec(), source, key); !variable.empty())
    return is_for_first_start(container, variable) ? nullptr : "as an environment variable";
  for (const util::Json& mount : util::at(container.spec(), "volumeMounts")) {
    for (const util::Json& volume : util::at(kube::pod_spec(container.workload()), "volumes")) {
      const auto file =
          util::at(volume, "name") == util::at(mount, "name") ? file_of_key(volume, source, key) : "";
      if (file.empty()) continue;
      if (const auto only = util::text(mount, "subPath"); !only.empty()) {
        if (is_within(file, only)) return "through a subPath, which the kubelet never updates";
      } else if (!watches_files(container.workload()) &&
                 (runs_once ||
                  reads_file_once(container, clean_path(util::text(mount, "mountPath") + "/" + file)))) {
        return "when it starts";
      }
    }
  }
  return nullptr;
}

// Returns the keys whose values the change adds, alters or removes.
std::vector<std::string> changed_keys(const Change& change, const ClusterAtPodStart& at_start,
                                      const kube::Key& key) {
  const kube::Object* manifest = at_start.written(key);
  if (manifest == nullptr || manifest->json() == change.previous_manifest(key)) return {};
  const auto live = change.cluster.find(key);
  const auto next = at_start.find(key);
  if (!live || !next) return {};
  auto before = kube::entries_of(*live);
  std::vector<std::string> keys;
  for (const auto& [name, value] : kube::entries_of(*next)) {
    const auto old = before.extract(name);
    if (!old || old.mapped() != value) keys.push_back(name);
  }
  for (const auto& [name, value] : before) keys.push_back(name);
  return keys;
}

void report_stale_source(const kube::Object& manifest, const Container& container, bool runs_once,
                         const kube::Key& source, const std::vector<std::string>& keys, Findings& findings) {
  const char* how = nullptr;
  std::vector<std::string> stale;
  for (const auto& key : keys) {
    const char* why = why_key_is_stale(container, runs_once, source, key);
    if (how == nullptr) how = why;
    if (why != nullptr && why == how) stale.push_back(key);
  }
  if (how == nullptr) return;
  const auto restart =
      util::Command("kubectl rollout restart {}/{}", util::lowercase(manifest.kind()), manifest.name());
  const auto lead = fmt::format("{} {} changes ({}), but no pod restarts.", source.kind, source.name,
                                util::listed(stale, 3));
  findings
      .add(manifest,
           fmt::format("{} Container {} reads that {}, so it keeps the old value until some later restart.",
                       lead, container.name(), how),
           util::Message(
               "Put a checksum of it in the pod template's annotations, or run this after the upgrade: ") +
               restart.in(manifest.ns()))
      .common = CommonCause{lead,
                            {},
                            lead + " Their containers keep the old value until some later restart.",
                            "container " + container.name(),
                            "Put a checksum of it in the pod templates' annotations, or run kubectl rollout "
                            "restart on each after the upgrade."};
}

void report_stale_configuration(const Change& change, const kube::Object& manifest,
                                const kube::Object& workload, Findings& findings) {
  const ClusterAtPodStart at_start(change, manifest);
  std::set<kube::Key> sources;
  for (const auto& each : kube::references_of_pods(workload, kube::Optional::included)) {
    if (each.object.kind == "ConfigMap" || each.object.kind == "Secret") sources.insert(each.object);
  }
  const util::Json& spec = kube::pod_spec(workload);
  for (const kube::Key& source : sources) {
    const auto keys = changed_keys(change, at_start, source);
    if (keys.empty() || is_restarted_by_others(change, workload)) continue;
    for (const std::string field : {"containers", "initContainers"}) {
      for (const util::Json& each : util::at(spec, field)) {
        const bool runs_once = field == "initContainers" && util::text(each, "restartPolicy") != "Always";
        report_stale_source(manifest, Container(at_start, workload, each), runs_once, source, keys, findings);
        if (findings.has(manifest)) return;
      }
    }
  }
}

// A pod template whose labels alone differ, as with each new version of a chart, changes nothing in its pods.
bool changes_more_than_labels(const Change& change, const kube::Object& manifest) {
  const kube::Object previous(change.previous_manifest(manifest.key()));
  return kube::pod_spec(previous) != kube::pod_spec(manifest) ||
         util::at(kube::pod_template(previous), "metadata.annotations") !=
             util::at(kube::pod_template(manifest), "metadata.annotations");
}

void report_deferred_pods(const Change& change, const Restart& restart, Findings& findings) {
  const PredictedWorkload& predicted = change.predicted(restart.workload);
  const auto& workload = predicted.workload;
  if (restart.deferred_pods == 0 || !predicted.live || plan::is_paused(*predicted.live) ||
      plan::is_staged(*predicted.live) || !kube::is_replaceable(workload) ||
      !changes_more_than_labels(change, restart.workload))
    return;
  const auto report = [&](const std::string& why, const char* remedy) {
    findings.add(restart.workload,
                 fmt::format("Its pod template changes, but {}, so {} would keep the old one.", why,
                             util::counted(static_cast<std::size_t>(restart.deferred_pods), "pod")),
                 remedy);
  };
  const char* partition = "spec.updateStrategy.rollingUpdate.partition";
  if (workload.at("spec.paused") == true) {
    report("its rollout is paused",
           "Resume it with kubectl rollout resume, and take paused out of the manifest.");
  } else if (workload.text("spec.updateStrategy.type") == "OnDelete") {
    report("its update strategy is OnDelete",
           "Delete its pods one at a time after the upgrade, or use RollingUpdate.");
  } else if (restart.pods == 0 || workload.at(partition) == predicted.live->at(partition)) {
    // A partition that this change sets, and that lets some pods through, is a canary.
    report("its partition is " + workload.text(partition),
           "Set the partition to 0 when all pods should follow.");
  }
}

void report_pinned_images(const PredictedWorkload& predicted, const kube::Object& live, Findings& findings) {
  for (const util::Json* container : kube::all_containers(kube::pod_spec(predicted.workload))) {
    const auto image = kube::Image::parse(util::text(*container, "image"));
    if (image.digest.empty() || image.tag.empty()) continue;
    for (const util::Json* old : kube::all_containers(kube::pod_spec(live))) {
      const auto had = kube::Image::parse(util::text(*old, "image"));
      if (util::at(*old, "name") != util::at(*container, "name") || had.digest != image.digest ||
          had.tag.empty() || had.tag == image.tag)
        continue;
      findings.add(predicted.manifest,
                   fmt::format("The image tag of container {} changes, but its digest does not. The digest "
                               "decides, so the new pods would run the old image.",
                               util::text(*container, "name")),
                   "Give the digest of the new tag, or remove the digest.");
    }
  }
}

// Whether a container of this workload gets the key, as an environment variable or as a file.
bool gets_key(const kube::Object& workload, const kube::Key& source, const std::string& key) {
  return std::ranges::any_of(
      kube::all_containers(kube::pod_spec(workload)), [&](const util::Json* container) {
        for (const util::Json& mount : util::at(*container, "volumeMounts")) {
          for (const util::Json& volume : util::at(kube::pod_spec(workload), "volumes")) {
            const auto file =
                util::at(volume, "name") == util::at(mount, "name") ? file_of_key(volume, source, key) : "";
            if (!file.empty() &&
                (util::text(mount, "subPath").empty() || is_within(file, util::text(mount, "subPath"))))
              return true;
          }
        }
        return !variable_of_key(*container, source, key).empty();
      });
}

// Reports a new file in a ConfigMap of which the pods mount only other keys.
void report_unmounted_key(const Change& change, const kube::Object& config_map, Findings& findings) {
  const kube::Object* old = change.find_previous(config_map.key());
  if (old == nullptr || change.next.chart_version != change.baseline.chart_version) return;
  for (const auto& entry : config_map.at("data").items()) {
    if (old->at("data").contains(entry.key()) || !util::contains(entry.key(), ".")) continue;
    const auto is_given = [&](const std::string& key) {
      return std::ranges::any_of(change.objects_and_hooks(), [&](const kube::Object& each) {
        return each.ns() == config_map.ns() && gets_key(each, config_map.key(), key);
      });
    };
    const auto& others = old->at("data").items();
    if (is_given(entry.key()) ||
        std::none_of(others.begin(), others.end(), [&](const auto& each) { return is_given(each.key()); }))
      continue;
    findings.add(config_map,
                 fmt::format("It gets the key {}, but the pods mount only other keys of it.", entry.key()),
                 "Put the settings under a key that is mounted, or mount this one too.");
  }
}

void pods_not_updated(const Change& change, Findings& findings) {
  findings.for_each(restarts_of(change),
                    [&](const Restart& each) { report_deferred_pods(change, each, findings); });
  findings.for_each(change.next.objects, [&](const kube::Object& manifest) {
    if (manifest.is("", "ConfigMap")) report_unmounted_key(change, manifest, findings);
    if (!kube::is_replaceable(manifest)) return;
    const PredictedWorkload& predicted = change.predicted(manifest);
    if (!predicted.live || kube::wanted_pods(*predicted.live) == 0 ||
        kube::wanted_pods(predicted.workload) == 0)
      return;
    report_pinned_images(predicted, *predicted.live, findings);
    if (const auto rollout = rollout_of(change, manifest); !rollout || !rollout->replaces_pods)
      report_stale_configuration(change, manifest, predicted.workload, findings);
  });
}

// Whether the pod has failed to start, and is not just starting.
bool is_stuck_unready(const kube::Object& pod) {
  if (kube::is_ready_pod(pod) || pod.is_terminating()) return false;
  constexpr std::int64_t seconds_to_start = 120;
  const auto created = util::parse_timestamp(pod.text("metadata.creationTimestamp"));
  if (created && std::time(nullptr) - *created > seconds_to_start) return true;
  if (util::text(pod.condition("PodScheduled"), "reason") == "Unschedulable" ||
      pod.text("status.phase") == "Running")
    return true;
  for (const char* field : {"status.initContainerStatuses", "status.containerStatuses"}) {
    for (const util::Json& status : pod.at(field)) {
      if (!util::holds({"", "ContainerCreating", "PodInitializing"},
                       util::text(status, "state.waiting.reason")))
        return true;
    }
  }
  return false;
}

// The command that takes a staged rollout over evicts such a pod itself.
bool is_left_by_failed_stage(const Change& change, const kube::Object& live, const kube::Object& pod) {
  if (pod.label("controller-revision-hash") == live.text("status.currentRevision")) return false;
  const auto stages = operations::find_stages_if_readable(change.cluster, change.ns, change.release);
  return stages && stages->find(live.key()) != nullptr;
}

void rollout_blocked(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects, [&](const kube::Object& manifest) {
    if (!kube::is_stateful_set(manifest) || change.helm.recreate_pods) return;
    const PredictedWorkload& predicted = change.predicted(manifest);
    const kube::StatefulSet set(predicted.workload);
    if (!predicted.live || !predicted.changes_template || set.pod_management_policy() != "OrderedReady" ||
        set.text("spec.updateStrategy.type") == "OnDelete" ||
        kube::ready_pods(*predicted.live) >= kube::wanted_pods(*predicted.live))
      return;
    for (const auto& pod : pods_of(change, *predicted.live)) {
      if (!is_stuck_unready(pod) || !set.runs_ordinal(set.ordinal_of(pod).value_or(-1))) continue;
      if (is_left_by_failed_stage(change, *predicted.live, pod)) continue;
      findings.add(
          manifest,
          fmt::format("Pod {} is not Ready. With podManagementPolicy OrderedReady, the StatefulSet replaces "
                      "no pod until it is, so the new template does not reach even that pod.",
                      pod.name()),
          util::Message("If this change is the fix, delete the pod once the change has been applied: ") +
              util::Command("kubectl delete pod {}", pod.name()).in(pod.ns()));
      return;
    }
  });
}

}  // namespace

std::vector<Check> delivery_checks() {
  return {
      {.id = "pods-not-updated",
       .severity = Severity::warning,
       .cause = Cause::bad_input,
       .rule =
           "A change does not reach the running pods: a ConfigMap or a Secret changes and nothing restarts, "
           "the rollout is held by OnDelete, a partition or a pause, or a digest overrides a new tag.",
       .run = pods_not_updated,
       .needs = Check::manifests,
       .explanation =
           {"The upgrade succeeds, and the pods go on as before. Environment variables and subPath mounts "
            "are set only when a container starts, and most programs read their config file only then. "
            "OnDelete, a partition and a pause keep old pods, and an image's digest wins over its tag.",
            "Restart the workload after the upgrade, or have the chart put a checksum of the configuration "
            "in the pod template. Lift the partition or the pause, and change a digest together with its "
            "tag.",
            "You changed pulsarv3.broker.configData, which the brokers read as environment variables. "
            "Restart them:",
            "kubectl rollout restart statefulset/my-pulsarv3-broker -n milvus"}},
      {.id = "rollout-blocked",
       .severity = Severity::warning,
       .cause = Cause::will_not_start,
       .rule = "An OrderedReady StatefulSet gets a new pod template while one of its pods is not Ready.",
       .run = rollout_blocked,
       .explanation = {
           "A StatefulSet with podManagementPolicy OrderedReady replaces no pod while one is not Ready. A "
           "change that would fix that pod never reaches it.",
           "Apply the change, and then delete the unready pod. It is created again from the new template.",
           "The pod db-1 is in CrashLoopBackOff, and your upgrade corrects its arguments. Afterwards, run:",
           "kubectl delete pod db-1 -n milvus"}}};
}

}  // namespace checks
