#pragma once

#include "lib/gitops/invocation.hpp"

// A HelmRelease's values, put together as Flux does.
namespace gitops {

// Merges the text of a values file into `values`. `name` is for errors.
void merge_values(util::Json& values, const std::string& text, const std::string& name);

// From its valuesFrom and its values.
util::Json values_of(const kube::Object& helm_release, const RenderContext& render_context, Inputs& inputs);

}  // namespace gitops
