#pragma once

#include "checks/context/store_health.hpp"
#include "plugin/status/inspection.hpp"

// Reports an etcd that is near its backend quota or has hit it, with the commands that give it room.
namespace status {

// Does nothing for another store.
void report_etcd_quota(const Inspection& inspection, const checks::StoreHealth& etcd);

}  // namespace status
