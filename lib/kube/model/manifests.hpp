#pragma once

#include "lib/kube/model/object.hpp"
#include "lib/yaml/stream.hpp"

// From YAML documents to Kubernetes objects.
namespace kube {

// The objects of a value that is one object or a List of them. Throws an Error for any other value.
Objects objects_in(util::Json value, const yaml::Source& source);

// The same for one document of a stream, and for all of them.
Objects objects_in(const yaml::Stream& stream, const yaml::Document& document);
Objects objects_in(const yaml::Stream& stream);

// Hides its values from all relayed messages, except for those that may be shown.
void remember_secrets_of(const Object& object);

}  // namespace kube
