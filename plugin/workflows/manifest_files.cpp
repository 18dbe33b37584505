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
    } else if (!each->is_directory() &&
               (extension == ".yaml" || extension == ".yml" || extension == ".json")) {
      files.push_back(file.string());
    }
  }
  std::ranges::sort(files);
  return files;
}

bool is_kustomization(const std::string& file) {
  return std::filesystem::path(file).stem() == "kustomization";
}

}  // namespace

std::optional<std::string> transforming_kustomization(const std::string& path) {
  for (const auto& file : manifest_files(path)) {
    if (file == path || !is_kustomization(file)) continue;
    const yaml::Stream stream(util::read_file(file), file);
    for (const auto& document : stream.documents()) {
      const auto value = stream.value(document);
      // A Flux Kustomization may have this file name too, and has a spec.
      for (const auto& field : value.items()) {
        if (!value.contains("spec") &&
            !util::holds({"apiVersion", "kind", "metadata", "resources"}, field.key()))
          return file;
      }
    }
  }
  return std::nullopt;
}

helm::Release read_manifests(const std::string& path, bool may_be_empty) {
  kube::Objects objects;
  for (const auto& file : manifest_files(path)) {
    if (file != path && is_kustomization(file)) continue;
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
