#include "storage/move/overlap.hpp"

#include <algorithm>
#include <regex>

#include "util/text.hpp"

namespace storage {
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

}  // namespace storage
