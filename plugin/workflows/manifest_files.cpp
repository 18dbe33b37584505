#include "plugin/workflows/manifest_files.hpp"

#include <algorithm>
#include <filesystem>

#include "kube/manifests.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

std::vector<std::string> manifest_files(const std::string& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::string> files;
  for (std::filesystem::recursive_directory_iterator each(path), end; each != end; ++each) {
    const auto& file = each->path();
    const auto extension = util::lowercase(file.extension().string());
    if (file.filename().string().starts_with('.')) {
      each.disable_recursion_pending();
    } else if (!each->is_directory() && file.stem() != "kustomization" &&
               (extension == ".yaml" || extension == ".yml" || extension == ".json")) {
      files.push_back(file.string());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

helm::Release read_manifests(const std::string& path, bool may_be_empty) {
  kube::Objects objects;
  for (const auto& file : manifest_files(path)) {
    std::ranges::move(
        kube::objects_in(yaml::Stream(util::read_file(file), file == "-" ? "standard input" : file)),
        std::back_inserter(objects));
  }
  if (objects.empty() && !may_be_empty) {
    throw util::Error("{} holds no manifests. Did the command that makes them fail?",
                      path == "-" ? "standard input" : path);
  }
  return helm::Release::of_manifests(objects);
}

}  // namespace plugin
