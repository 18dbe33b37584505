#include "lib/rules/connections.hpp"
#include "lib/rules/members.hpp"
#include "lib/rules/memory.hpp"
#include "lib/rules/reloading.hpp"
#include "lib/rules/rules.hpp"
#include "lib/rules/settings.hpp"
#include "lib/rules/stores.hpp"
#include "lib/rules/versions.hpp"

// Lists the tables of rules.
namespace rules {

void read_every_table() {
  all<Scheme>();
  all<Listener>();
  all<Client>();
  all<MetadataRoot>();
  all<Store>();
  all<StoreStep>();
  all<StoreSetting>();
  all<MilvusSeries>();
  all<MilvusStep>();
  all<MilvusSetting>();
  all<MilvusKeys>();
  all<ResourceKeys>();
  all<MilvusFault>();
  all<RemovedApi>();
  all<DefaultPassword>();
  all<WithdrawnImage>();
  all<MemberKind>();
  all<Replication>();
  all<MemorySetting>();
  all<Reloading>();
}

}  // namespace rules
