#pragma once

#include <map>
#include <optional>
#include <string>

#include "lib/yaml/stream.hpp"
#include "renderers/options.hpp"

// Pure functions from a stream of manifests to what is applied. Rendering their output again changes nothing.
namespace renderers {

// Argo CD and Flux prune an object in spite of Helm's keep policy. Returns such an object with the target's
// own protection, or nothing if it needs none.
std::optional<kube::Object> protected_from_pruning(const kube::Object& object, Target target);

// Throws an Error unless the user has said that input with no manifests is meant.
void require_empty_is_allowed(const Options& options);

// Returns the manifests to apply, for any target but flux. Documents of the input come out byte for byte,
// unless they need protection from pruning.
std::string render(const yaml::Stream& stream, const Options& options);

// Returns the files of Flux's two Kustomizations, prepare/ and release/, by relative path.
std::map<std::string, std::string> render_for_flux(const yaml::Stream& stream, const Options& options);

}  // namespace renderers
