#include "plugin/manifest_files.hpp"

#include <algorithm>
#include <filesystem>

#include "kube/files.hpp"
#include "kube/hooks.hpp"
#include "kube/secrets.hpp"
#include "kube/stream.hpp"
#include "kube/text.hpp"
#include "renderers/hook.hpp"

namespace plugin {
namespace {

std::vector<std::string> manifest_files(const std::string& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::string> files;
  for (std::filesystem::recursive_directory_iterator each(path), end; each != end; ++each) {
    const auto& file = each->path();
    const auto extension = kube::lowercase(file.extension().string());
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

checks::Release sort_out_hooks(const kube::Objects& objects) {
  checks::Release release;
  for (const auto& object : objects) {
    kube::remember_secrets_of(object);
    (kube::is_hook(object) || renderers::is_prepare_hook(object) ? release.hooks : release.objects)
        .push_back(object);
  }
  return release;
}

checks::Release read_manifests(const std::string& path, bool may_be_empty) {
  kube::Objects objects;
  for (const auto& file : manifest_files(path)) {
    std::ranges::move(kube::Stream(kube::read_file(file), file == "-" ? "standard input" : file).objects(),
                      std::back_inserter(objects));
  }
  if (objects.empty() && !may_be_empty) {
    throw kube::Error("{} holds no manifests. Did the command that makes them fail?",
                      path == "-" ? "standard input" : path);
  }
  return sort_out_hooks(objects);
}

}  // namespace plugin
