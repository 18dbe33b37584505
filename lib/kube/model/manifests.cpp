#include "lib/kube/model/manifests.hpp"

#include <algorithm>

#include "lib/util/secrets.hpp"

// Turns YAML documents into Kubernetes objects, and flattens each List into its items. It also registers an
// object's values, so that they are hidden in the messages that the plugin relays.
namespace kube {

Objects objects_in(util::Json value, const yaml::Source& source) {
  if (value.is_null() || value == util::Json::object()) return {};
  if (!util::at(value, "kind").is_string())
    throw util::Error("{}: this is not a Kubernetes object: it has no kind", source.str());
  Objects objects;
  if (util::text(value, "kind").ends_with("List") && value.contains("items")) {
    for (util::Json& item : value["items"])
      std::ranges::move(objects_in(std::move(item), source), std::back_inserter(objects));
  } else if (!util::at(value, "apiVersion").is_string()) {
    throw util::Error("{}: this {} has no apiVersion", source.str(), util::text(value, "kind"));
  } else {
    objects.emplace_back(std::move(value), source);
  }
  return objects;
}

Objects objects_in(const yaml::Stream& stream, const yaml::Document& document) {
  return objects_in(stream.value(document), stream.source_of(document));
}

Objects objects_in(const yaml::Stream& stream) {
  Objects all;
  for (const yaml::Document& document : stream.documents())
    std::ranges::move(objects_in(stream, document), std::back_inserter(all));
  return all;
}

void remember_secrets_of(const Object& object) {
  // Skips the plugin's own hook: hiding the words of its script would garble the messages that we relay.
  if (object.label(prepare_hook_label) == "prepare" && object.kind() != "Secret") return;
  // These kinds contain no user values, only the very messages that are relayed.
  if (object.kind() == "CustomResourceDefinition" || object.kind() == "Event" ||
      object.kind() == "ValidatingAdmissionPolicy")
    return;
  const auto holder = std::make_shared<const Object>(object);
  util::remember_values(std::shared_ptr<const util::Json>(holder, &holder->json()));
}

}  // namespace kube
