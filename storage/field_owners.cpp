#include "storage/field_owners.hpp"

#include "storage/journal.hpp"

namespace storage {

void restore_field_owners(const Context& context, const kube::Resource& resource,
                          const kube::Object& before) {
  util::Json owners = util::Json::array();
  for (const util::Json& entry : before.at("metadata.managedFields")) {
    if (util::text(entry, "manager") != field_manager) owners.push_back(entry);
  }
  if (owners.empty()) owners.push_back(util::Json::object());  // an empty list would leave them as they are
  kube::require(context.client.patch(resource, before, {{"metadata", {{"managedFields", owners}}}}),
                "restore the field managers of " + before.title());
}

}  // namespace storage
