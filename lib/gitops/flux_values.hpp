#pragma once

#include "lib/gitops/invocation.hpp"

// Computes the values of a Flux HelmRelease, as helm-controller does.
namespace gitops {

// Merges the text of a values file into `values`. `name` is for errors.
void merge_values(util::Json& values, const std::string& text, const std::string& name);

// Returns the result of merging spec.valuesFrom and spec.values.
util::Json values_of(const kube::Object& helm_release, const RenderContext& render_context, Inputs& inputs);

}  // namespace gitops
