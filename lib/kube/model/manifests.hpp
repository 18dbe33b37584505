#pragma once

#include "lib/kube/model/object.hpp"
#include "lib/yaml/stream.hpp"

// Turns YAML documents into Kubernetes objects.
namespace kube {

// Returns the objects in a value that is one object or a List of them. Throws an Error for any other value.
Objects objects_in(util::Json value, const yaml::Source& source);

// These return the objects in one document of a stream, and in all of its documents.
Objects objects_in(const yaml::Stream& stream, const yaml::Document& document);
Objects objects_in(const yaml::Stream& stream);

// Hides the object's values from all relayed messages, except for the values that may be shown.
void remember_secrets_of(const Object& object);

}  // namespace kube
