#include <algorithm>
#include <array>

#include "checks/context/members.hpp"
#include "checks/context/rollouts.hpp"
#include "checks/context/stores.hpp"
#include "checks/data/data_folders.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// The check data-not-persistent, which reports a container whose data folder is in its own filesystem or on
// an emptyDir, when its workload is created or its pods are replaced.
namespace checks {
namespace {

enum class Backing : std::uint8_t { container, pod, lasting };

// Returns how long the files of a mounted volume last. A name that the pod lacks is a volumeClaimTemplate's.
Backing backing_of_mount(const Container& container, const util::Json& mount) {
  for (const util::Json& volume : util::at(kube::pod_spec(container.workload()), "volumes")) {
    if (util::at(volume, "name") != util::at(mount, "name") ||
        kube::Workload(container.workload()).find_template(util::text(volume, "name")))
      continue;
    if (volume.size() == 1 || volume.contains("emptyDir") || volume.contains("ephemeral"))
      return Backing::pod;
    for (const char* field : {"configMap", "secret", "projected", "downwardAPI"}) {
      if (volume.contains(field)) return Backing::container;
    }
  }
  return Backing::lasting;
}

// A lasting volume within the folder counts for it, since the data may all be there.
Backing backing_of_folder(const Container& container, const std::string& folder) {
  std::size_t longest = 0;
  auto backing = Backing::container;
  for (const util::Json& mount : util::at(container.spec(), "volumeMounts")) {
    const auto path = clean_path(util::text(mount, "mountPath"));
    const auto own = backing_of_mount(container, mount);
    if (own == Backing::lasting && is_within(path, folder)) return own;
    if (!is_within(folder, path) || path.size() < longest) continue;
    longest = path.size();
    backing = own;
  }
  return backing;
}

bool has_lasting_mount(const Container& container) {
  return backing_of_folder(container, "/") == Backing::lasting || container.spec().contains("volumeDevices");
}

// A data folder that goes with its pod.
struct LooseData {
  std::string folder;  // "" if the store's folder is not known
  Backing backing = Backing::container;
  bool is_certain = false;  // it is a store's, and the manifest names it or mounts an emptyDir there
};

// Whether a program that no rule knows can only mean its data by this option.
bool is_plainly_data(const DataFolder& folder) {
  constexpr std::array endings = {"datadir",    "datadirectory",      "datafolder",       "datapath",
                                  "dbpath",     "databasepath",       "storagepath",      "tsdbpath",
                                  "storagedir", "journaldirectories", "ledgerdirectories"};
  const auto name = plain_name(folder.option);
  return folder.source <= DataFolder::Source::variable && !is_expendable(folder.path) &&
         !folder.path.starts_with("/usr/") && !folder.path.starts_with("/etc/") &&
         !util::contains(name, "metadata") &&
         std::ranges::any_of(endings, [&](const char* each) { return name.ends_with(each); });
}

// Other builds of a store may have another default folder, and a script may link it to the volume.
bool has_known_default(const Container& container) {
  const auto repository = container.image().repository;
  return (repository.starts_with("library/") || repository.starts_with("bitnami")) &&
         !container.spec().contains("command") && container.config_map_files().empty();
}

std::optional<LooseData> loose_data_of(const Container& container, bool owns_data) {
  const bool is_store = store_of(container) != nullptr;
  if (!is_store && store_of(container.image()) != nullptr) return std::nullopt;
  const bool has_volume = has_lasting_mount(container);
  // A store that is often a cache is judged only if its PVC shows that the data is meant to last.
  if (is_store && !owns_data &&
      std::ranges::none_of(container.mounts(), [](const Mount& each) { return each.location.has_value(); }))
    return std::nullopt;
  std::optional<LooseData> loose;
  for (const DataFolder& folder : data_folders_of(container)) {
    if (is_store ? !folder.is_primary : !is_plainly_data(folder)) continue;
    const auto backing = backing_of_folder(container, folder.path);
    const bool is_guess = folder.source == DataFolder::Source::image && backing == Backing::container;
    if (backing == Backing::lasting || util::contains(folder.path, "$") ||
        (is_guess && has_volume && !has_known_default(container)))
      return std::nullopt;
    if (!loose || backing > loose->backing)
      loose = {folder.source == DataFolder::Source::secret ? "" : folder.path, backing,
               owns_data && !is_guess};
  }
  if (!loose && owns_data && !has_volume) return LooseData();
  return loose;
}

// RocksMQ has only what is not yet flushed, and milvus-setting warns of that.
std::optional<LooseData> loose_data_of_milvus(const Change& change, const Container& container,
                                              const kube::Objects& release) {
  for (const DataFolder& folder : milvus_folders(change, container, release)) {
    const auto path =
        folder.path.starts_with('/') ? clean_path(folder.path) : clean_path("milvus/" + folder.path);
    const auto backing = backing_of_folder(container, path);
    if (folder.option != "rocksmq.path" && backing != Backing::lasting)
      return LooseData{path, backing, folder.option != "woodpecker.storage.rootPath"};
  }
  return std::nullopt;
}

std::string loose_data_in_words(const Container& container, const LooseData& data) {
  const bool may_name = !data.folder.empty() && util::may_show_at("path", data.folder);
  return fmt::format(
      "Container {} keeps its data{} {}", container.name(), may_name ? " (" + data.folder + ")" : "",
      data.backing == Backing::pod ? "on a volume that is deleted with its pod" : "on no persistent volume");
}

// `release` has the objects that go with the container.
std::optional<LooseData> loose_data_in(const Change& change, const Container& container,
                                       const kube::Objects& release) {
  if (util::contains(container.command(), "milvus run "))
    return loose_data_of_milvus(change, container, release);
  const bool owns_data = std::ranges::any_of(
      change.derived<Membership>().roles_of(container.workload()), [&](const Members* each) {
        return each->container.name() == container.name() && each->kind->owns_data;
      });
  // A sidecar often gets the environment variables of the main container, without its volume.
  const bool is_judged =
      owns_data || container.spec() == util::at(kube::pod_spec(container.workload()), "containers").front();
  return is_judged ? loose_data_of(container, owns_data) : std::nullopt;
}

void judge_persistence(const Change& change, const kube::Object& manifest, const Rollout& rollout,
                       Findings& findings) {
  // data-path and data-detached report data that leaves its PVC, so only the running pods count if there are
  // any.
  const auto containers = rollout.live ? containers_of(ClusterAtPodStart(change), *rollout.live)
                                       : containers_of(ClusterAtPodStart(change, manifest), rollout.workload);
  for (const Container& container : containers) {
    const auto data =
        loose_data_in(change, container, rollout.live ? change.baseline.objects : change.next.objects);
    if (!data) continue;
    const auto lead = loose_data_in_words(container, *data);
    if (!rollout.live) {
      findings
          .add(manifest, lead + ". The data is lost whenever a pod is replaced.",
               "Turn on the chart's persistence, or mount a PVC on that folder, unless the data is "
               "disposable.")
          .severity = Severity::warning;
      return;
    }
    const bool has_replicas = kube::wanted_pods(*rollout.live) > 1;
    const bool gets_volume = kube::claims_named_by(rollout.workload) != kube::claims_named_by(*rollout.live);
    const bool is_lost = data->is_certain && !has_replicas && !gets_volume;
    findings
        .add(manifest,
             fmt::format("{}, and this change replaces its {}", lead,
                         has_replicas
                             ? "pods. Each starts empty, and only what it can copy from the others survives."
                             : "pod. It would start empty."),
             fmt::format("Back the data up, and restore it onto a PVC. If it is disposable, give --skip "
                         "data-not-persistent:{}/{}.",
                         manifest.kind(), manifest.name()))
        .severity = is_lost ? Severity::blocker : Severity::warning;
    return;
  }
}

void standing_loose_data(const Change& change, Findings& findings) {
  findings.for_each(change.next.objects, [&](const kube::Object& workload) {
    if (!kube::is_stateful_set(workload) && !kube::is_deployment(workload)) return;
    for (const Container& container : containers_of(ClusterAtPodStart(change), workload)) {
      const auto data = loose_data_in(change, container, change.next.objects);
      if (!data) continue;
      findings.add(
          workload,
          fmt::format("The data of {} is lost whenever a pod is replaced.\n{}.", workload.name(),
                      loose_data_in_words(container, *data)),
          "Unless it is disposable, back it up before anything restarts a pod, and restore it onto a PVC.");
      return;
    }
  });
}

void data_not_persistent(const Change& change, Findings& findings) {
  const auto restarts = restarts_of(change);
  findings.for_each(change.next.objects, [&](const kube::Object& manifest) {
    if (!kube::is_stateful_set(manifest) && !kube::is_deployment(manifest)) return;
    const auto rollout = rollout_of(change, manifest);
    const bool restarts_pods = std::ranges::any_of(restarts, [&](const Restart& each) {
      return each.workload.key() == manifest.key() && each.pods > 0;
    });
    if (rollout && (!rollout->live || restarts_pods)) judge_persistence(change, manifest, *rollout, findings);
  });
}

}  // namespace

std::vector<Check> volume_checks() {
  return {
      {.id = "data-not-persistent",
       .severity = Severity::blocker,
       .cause = Cause::data_loss,
       .rule = "A container's data folder is on no persistent volume. It blocks if the change replaces the "
               "only pod of a known store, and otherwise warns when the workload is created or restarted.",
       .run = data_not_persistent,
       .standing = standing_loose_data,
       .needs = Check::manifests,
       .explanation = {
           "A store, or a program that is given a data folder, keeps its data on an emptyDir or in the "
           "container's own filesystem. Kubernetes deletes those with the pod, so each restart starts it "
           "empty.",
           "Turn on the chart's persistence before there is data to lose. If there is some, back it up first "
           "and restore it afterwards. If the data is disposable, skip the check for that workload.",
           "A test installation has etcd.persistence.enabled=false, and you accept that it starts empty:",
           "helm milvus upgrade my zilliztech/milvus -f values.yaml --skip "
           "data-not-persistent:StatefulSet/my-etcd"}}};
}

}  // namespace checks
