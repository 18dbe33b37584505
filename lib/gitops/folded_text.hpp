#pragma once

#include "lib/kube/model/object.hpp"

// Flux passes every manifest through kustomize, whose YAML writer has a fault: in a folded string (>), it
// adds a blank line before each indented line that follows an unindented one. The live object then differs
// from its manifest for ever, as the Milvus chart's Pulsar does, although applying that manifest again
// changes nothing.
namespace gitops {

// Returns the manifest with the live object's text wherever the two differ only by those blank lines.
kube::Object with_kustomized_text(const kube::Object& manifest, const kube::Object& live);

// Whether the manifest has any text that kustomize may change in this way.
bool has_indented_text(const util::Json& manifest);

}  // namespace gitops
