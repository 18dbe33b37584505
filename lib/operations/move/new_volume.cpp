#include "lib/operations/move/new_volume.hpp"

#include <algorithm>
#include <regex>

#include "lib/operations/move/binding.hpp"
#include "lib/operations/move/copying.hpp"
#include "lib/util/text.hpp"

// Tracks the volume that a move copies to, and cleans up after an aborted copy without deleting anyone's
// data. It detects overlapping volumes by comparing CSI handles and the paths of NFS, EFS, hostPath and local
// volumes.
namespace operations {
namespace {

constexpr const char* node_filesystem = "node";

struct VolumeLocation {
  std::string filesystem;
  std::vector<std::string> folders;
};

VolumeLocation location_in(std::string filesystem, const std::string& path) {
  VolumeLocation location{std::move(filesystem), {}};
  for (auto& part : util::split(path, '/')) {
    if (part == ".." && !location.folders.empty()) location.folders.pop_back();
    if (part != "." && part != "..") location.folders.push_back(std::move(part));
  }
  return location;
}

VolumeLocation location_on_nfs(const std::string& server, const std::string& path) {
  return location_in("nfs " + util::lowercase(server), path);
}

std::optional<VolumeLocation> location_by_driver(const util::Json& csi) {
  const auto driver = util::text(csi, "driver");
  const auto handle = util::text(csi, "volumeHandle");
  if (driver == "nfs.csi.k8s.io") {
    std::map<std::string, std::string> attributes;  // The driver ignores the case of their names.
    for (const auto& each : util::at(csi, "volumeAttributes").items())
      attributes[util::lowercase(each.key())] = util::text(each.value());
    // The driver fills in variables such as ${pvc.metadata.name} only when it mounts the volume.
    if (!attributes["server"].empty() && !util::contains(attributes["subdir"], "${"))
      return location_on_nfs(attributes["server"], attributes["share"] + '/' + attributes["subdir"]);
  }
  // A handle of EFS is FILESYSTEM:PATH:ACCESS_POINT, and the path starts at the access point if there is one.
  static const std::regex efs_handle("([^:]+)(?::([^:]*))?(?::(.*))?");
  if (std::smatch parts; driver == "efs.csi.aws.com" && std::regex_match(handle, parts, efs_handle))
    return location_in("efs " + parts.str(1) + ' ' + parts.str(3), parts.str(2));
  return std::nullopt;
}

std::optional<VolumeLocation> location_of(const kube::Object& volume) {
  if (!volume.at("spec.nfs").is_null())
    return location_on_nfs(volume.text("spec.nfs.server"), volume.text("spec.nfs.path"));
  for (const char* field : {"spec.hostPath.path", "spec.local.path"}) {
    if (!volume.at(field).is_null()) return location_in(node_filesystem, volume.text(field));
  }
  return location_by_driver(volume.at("spec.csi"));
}

constexpr const char* bound_by_controller = "pv.kubernetes.io/bound-by-controller";

// Returns nothing if the user has no RBAC permission to list PersistentVolumes, which a move does not
// require.
std::optional<kube::Objects> list_volumes(const Context& context) {
  try {
    return context.client.list(kube::resources::volumes, "");
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
    return std::nullopt;
  }
}

std::optional<kube::Object> find_volume(const Context& context, const std::string& name) {
  return name.empty() ? std::nullopt : context.client.get(kube::resources::volumes, "", name);
}

bool was_provisioned_for(const kube::Object& volume, const kube::Object& claim) {
  return !volume.annotation("pv.kubernetes.io/provisioned-by").empty() &&
         (util::contains(volume.name(), claim.uid()) ||
          volume.text("metadata.creationTimestamp") > claim.text("metadata.creationTimestamp"));
}

bool record_volume(OpenJournal& journal, VolumeTransfer& transfer, const kube::Claim& target,
                   const std::string& name) {
  // A volume that is already recorded may have been set to Retain since, so its policy is not read again.
  const auto volume = name == transfer.new_volume.name ? std::nullopt : find_volume(journal.context(), name);
  if (!volume) return false;
  transfer.new_volume = {name, volume->text("spec.persistentVolumeReclaimPolicy")};
  transfer.existed_before = !was_provisioned_for(*volume, target);
  transfer.contents = Contents::unknown;
  journal.save();
  retain(journal, transfer.new_volume);
  return true;
}

// Kubernetes binds in two writes, of which the first is to the volume. So a PVC that is still Pending may
// have a volume, which would be reclaimed with it.
void record_half_bound_volume(OpenJournal& journal, VolumeTransfer& transfer, const kube::Claim& target) {
  const Context& context = journal.context();
  const bool is_provisioning = !target.annotation("volume.kubernetes.io/storage-provisioner").empty();
  if (is_provisioning || !list_volumes(context)) {
    const auto is_recorded = [&] { return record_new_volume(journal, transfer); };
    if (context.within(std::min<std::chrono::milliseconds>(context.timeout, std::chrono::seconds(10)))
            .wait_until(is_recorded))
      return;
  }
  for (const auto& volume : list_volumes(context).value_or(kube::Objects())) {
    if (volume.text("spec.claimRef.uid") == target.uid())
      record_volume(journal, transfer, target, volume.name());
  }
}

std::string describe_overlap(Overlap overlap, const kube::Object& other) {
  const char* relation = overlap == Overlap::contains ? "contains" : "lies inside";
  return fmt::format("{} PersistentVolume {}, which holds the data of PVC {}/{}",
                     overlap == Overlap::same ? "is the same storage as" : relation, other.name(),
                     other.text("spec.claimRef.namespace"), other.text("spec.claimRef.name"));
}

std::optional<std::string> find_overlap(const OpenJournal& journal, const VolumeTransfer& transfer) {
  const Context& context = journal.context();
  const auto volume = find_volume(context, transfer.new_volume.name);
  if (!volume) return std::nullopt;
  for (const VolumeTransfer& each : journal.state.transfer.volumes) {
    for (const auto& name : {each.old_volume.name, &each == &transfer ? "" : each.new_volume.name}) {
      const auto other = find_volume(context, name);
      if (const auto overlap = other ? overlap_of(*volume, *other) : std::nullopt)
        return describe_overlap(*overlap, *other);
    }
  }
  for (const auto& other : list_volumes(context).value_or(kube::Objects())) {
    if (other.name() == volume->name() || other.at("spec.claimRef").is_null()) continue;
    // A provisioner may mount its whole export through a PersistentVolume, inside which all others lie.
    const auto overlap = overlap_of(*volume, other);
    if (overlap && overlap != Overlap::inside && !are_on_different_nodes(*volume, other))
      return describe_overlap(*overlap, other);
  }
  return std::nullopt;
}

bool may_be_deleted(const VolumeTransfer& transfer) {
  return transfer.contents == Contents::empty || transfer.contents == Contents::copied;
}

void set_policy_for_discarding(OpenJournal& journal, VolumeTransfer& transfer, const kube::Claim& target) {
  if (transfer.contents != Contents::shared && find_overlap(journal, transfer)) {
    transfer.contents = Contents::shared;
    journal.save();
  }
  if (!may_be_deleted(transfer)) {
    if (find_volume(journal.context(), transfer.new_volume.name)) retain(journal, transfer.new_volume);
  } else if (target.is_bound() && !target.is_terminating()) {
    restore_policy(journal, transfer.new_volume, target.name());
  }
}

// Unbinds the volume, and only then restores its reclaim policy, because a Released volume is reclaimed as
// soon as its policy is Delete. Returns false at the timeout.
bool make_available(const OpenJournal& journal, const VolumeTransfer& transfer) {
  const Context& context = journal.context();
  const auto target = transfer.target_name();
  if (!context.wait_until([&] { return !read_claim(journal, target); })) return false;
  const auto is_ours = [&](const kube::Object& volume) {
    return volume.text("spec.claimRef.name") == target && !volume.text("spec.claimRef.uid").empty() &&
           volume.text("spec.claimRef.namespace") == transfer.claim.ns();
  };
  patch_for_move(journal, kube::resources::volumes, transfer.new_volume.name, [&](const kube::Object& live) {
    if (!is_ours(live)) return util::Json();
    if (live.annotation(bound_by_controller).empty())  // Someone has reserved it for this PVC by name.
      return util::Json{{"spec", {{"claimRef", {{"uid", nullptr}, {"resourceVersion", nullptr}}}}}};
    return util::Json{{"metadata", {{"annotations", {{bound_by_controller, nullptr}}}}},
                      {"spec", {{"claimRef", nullptr}}}};
  });
  bool is_free = false;
  return context.wait_until([&] {
    patch_for_move(
        journal, kube::resources::volumes, transfer.new_volume.name, [&](const kube::Object& live) {
          const auto phase = live.text("status.phase");
          is_free = !is_ours(live) &&
                    (phase == "Available" || (phase == "Bound" && !live.text("spec.claimRef.uid").empty()));
          return is_free ? policy_patch(live, transfer.new_volume.policy) : util::Json();
        });
    return is_free;
  });
}

}  // namespace

std::optional<Overlap> overlap_of(const kube::Object& volume, const kube::Object& other) {
  const auto is_equal = [&](const char* field) {
    return !volume.text(field).empty() && volume.text(field) == other.text(field);
  };
  if (is_equal("spec.csi.driver") && is_equal("spec.csi.volumeHandle")) return Overlap::same;
  const auto first = location_of(volume);
  const auto second = location_of(other);
  if (!first || !second || first->filesystem != second->filesystem) return std::nullopt;
  const auto [rest, other_rest] = std::ranges::mismatch(first->folders, second->folders);
  const bool other_has_ended = other_rest == second->folders.end();
  if (rest == first->folders.end()) return other_has_ended ? Overlap::same : Overlap::contains;
  return other_has_ended ? std::optional(Overlap::inside) : std::nullopt;
}

bool are_on_different_nodes(const kube::Object& volume, const kube::Object& other) {
  const auto location = location_of(volume);
  return location && location->filesystem == node_filesystem &&
         volume.at("spec.nodeAffinity") != other.at("spec.nodeAffinity");
}

bool has_no_folder_for_a_copy(const kube::Object& storage_class) {
  static const std::regex metadata(R"(\$\{\.PVC\.(labels|annotations)\.[^}]*\})");
  const auto pattern = storage_class.text("parameters.pathPattern");
  const auto rest = std::regex_replace(pattern, metadata, "");
  // If the pattern comes out empty, the provisioner falls back on a folder named after the PersistentVolume.
  return rest != pattern && !rest.empty() && !util::contains(rest, "${.PVC.name}");
}

bool record_new_volume(OpenJournal& journal, VolumeTransfer& transfer) {
  const auto target = read_claim(journal, transfer.target_name());
  return target && record_volume(journal, transfer, *target, target->text("spec.volumeName"));
}

void require_separate_volume(OpenJournal& journal, VolumeTransfer& transfer) {
  const auto overlap = find_overlap(journal, transfer);
  if (!overlap) return;
  transfer.contents = Contents::shared;
  throw util::Error("the new volume {}. Choose a StorageClass that gives each PVC its own storage.",
                    *overlap);
}

bool may_get_existing_volume(const OpenJournal& journal, const VolumeTransfer& transfer) {
  if (!transfer.new_volume.name.empty()) return transfer.existed_before;
  const auto target = read_claim(journal, transfer.target_name());
  const auto volumes = list_volumes(journal.context());
  return target && (!volumes || std::ranges::any_of(*volumes, [&](const kube::Object& each) {
           return each.text("status.phase") == "Available" &&
                  kube::Claim(each).storage_class() == target->storage_class();
         }));
}

void discard_copy(OpenJournal& journal, VolumeTransfer& transfer) {
  const Context& context = journal.context();
  record_new_volume(journal, transfer);
  if (const auto seen = contents_seen_by(context, transfer.copy_pod());
      seen && transfer.contents != Contents::shared) {
    transfer.contents = *seen;
    journal.save();
  }
  // Without these pods, the scheduler binds no volume to a PVC that waits for its first consumer.
  remove_pods_of(context, transfer);
  const auto is_deleted = [&] {
    const auto target = read_claim(journal, transfer.target_name());
    if (!target || target->label(plan::move_helper_label).empty()) return true;
    if (target->text("spec.volumeName").empty()) record_half_bound_volume(journal, transfer, *target);
    record_new_volume(journal, transfer);
    set_policy_for_discarding(journal, transfer, *target);
    delete_claim(journal, target->name(), [&](const kube::Claim& live) {
      return util::holds({"", transfer.new_volume.name}, live.text("spec.volumeName"));
    });
    const auto left = read_claim(journal, target->name());
    return !left || left->is_terminating();
  };
  if (!context.wait_until(is_deleted))
    throw util::Error("PVC {} could not be deleted.", transfer.target_name());
}

std::string release_new_volume(const OpenJournal& journal, const VolumeTransfer& transfer) {
  const auto& name = transfer.new_volume.name;
  const auto volume = find_volume(journal.context(), name);
  if (!volume || (may_be_deleted(transfer) && volume->text("spec.persistentVolumeReclaimPolicy") != "Retain"))
    return "";
  if (may_be_deleted(transfer))
    return fmt::format(
        "PersistentVolume {} has the reclaim policy Retain, so it stays, with what was copied.", name);
  if (transfer.contents == Contents::shared) {
    return fmt::format(
        "PersistentVolume {} is left Released with the reclaim policy Retain, because deleting its storage "
        "would delete data that is in use. This removes only the object: {}",
        name, util::Command("kubectl delete pv {}", name).str(journal.context().cluster));
  }
  if (transfer.existed_before && make_available(journal, transfer)) {
    return fmt::format(
        "PersistentVolume {} existed before the move, and was not deleted. It is Available again with the "
        "reclaim policy {}, so the next PVC of its StorageClass may get it.",
        name, transfer.new_volume.policy);
  }
  if (transfer.contents == Contents::foreign) {
    return fmt::format(
        "PersistentVolume {} holds files that the move did not write, so it is left Released with the "
        "reclaim policy Retain. They may be in use: find out whose they are.",
        name);
  }
  return fmt::format(
      "PersistentVolume {} was not seen empty, so it is left Released with the reclaim policy Retain. If it "
      "holds nothing of value, delete it with its storage: {}",
      name,
      util::Command("kubectl patch pv {} -p {}", name,
                    R"({"spec":{"persistentVolumeReclaimPolicy":"Delete"}})")
          .str(journal.context().cluster));
}

}  // namespace operations
