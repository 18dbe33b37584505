#include "lib/operations/move/new_volume.hpp"
#include "lib/yaml/reader.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

kube::Object volume_with(const std::string& spec) {
  return kube::Object(yaml::parse("{spec: {" + spec + "}}"));
}

}  // namespace

TEST_CASE("the specs of two volumes tell whether they overlap") {
  using operations::Overlap;
  const auto nfs = [](const std::string& path) { return "nfs: {server: a, path: '" + path + "'}"; };
  const auto csi = [](const std::string& driver, const std::string& handle) {
    return "csi: {driver: " + driver + ", volumeHandle: '" + handle + "'}";
  };
  const std::string efs = "efs.csi.aws.com";
  const std::vector<std::tuple<std::string, std::string, std::optional<Overlap>>> cases = {
      {nfs("/x/db/"), nfs("/x/./y/..//db"), Overlap::same},
      {nfs("/"), nfs("/x"), Overlap::contains},
      {nfs("/x/db/new"), nfs("/x/db"), Overlap::inside},
      {nfs("/x/db"), nfs("/x/db-1"), std::nullopt},
      {nfs("/x"), "nfs: {server: b, path: /x}", std::nullopt},
      {nfs("/x"), "hostPath: {path: /x}", std::nullopt},
      {"local: {path: /mnt}", "hostPath: {path: /mnt/db}", Overlap::contains},
      {nfs("/x"), "csi: {driver: nfs.csi.k8s.io, volumeAttributes: {server: A, share: /x, subDir: db}}",
       Overlap::contains},
      {csi("d", "h"), csi("d", "h"), Overlap::same},
      {csi("d", "h"), csi("e", "h"), std::nullopt},
      {csi("d", "h"), csi("d", "h/1"), std::nullopt},
      {csi(efs, "fs-1"), csi(efs, "fs-1:/db"), Overlap::contains},
      {csi(efs, "fs-1::fsap-1"), csi(efs, "fs-1::fsap-2"), std::nullopt},
      {"iscsi: {lun: 1}", "iscsi: {lun: 2}", std::nullopt}};
  for (const auto& [first, second, expected] : cases) {
    INFO(first << " and " << second);
    CHECK(operations::overlap_of(volume_with(first), volume_with(second)) == expected);
  }
  const auto on_node = volume_with("local: {path: /mnt}, nodeAffinity: {required: one}");
  CHECK(operations::are_on_different_nodes(
      on_node, volume_with("local: {path: /mnt}, nodeAffinity: {required: two}")));
  CHECK(!operations::are_on_different_nodes(on_node, on_node));
}

TEST_CASE("a pathPattern gives a copy no folder if it rests on labels or annotations") {
  const auto has_none = [](const char* pattern) {
    return operations::has_no_folder_for_a_copy(
        kube::Object(util::Json{{"parameters", {{"pathPattern", pattern}}}}));
  };
  CHECK(has_none("${.PVC.namespace}/${.PVC.annotations.nfs.io/storage-path}"));
  CHECK(has_none("apps/${.PVC.labels.app}"));
  CHECK(!has_none("${.PVC.labels.app}/${.PVC.name}"));
  CHECK(!has_none("${.PVC.annotations.path}"));
  CHECK(!has_none("{{ .PVC.Namespace }}/{{ .PVC.Name }}"));
}
