#pragma once

#include "checks/engine/check.hpp"
#include "lib/milvus/instance.hpp"
#include "lib/milvus/last_run.hpp"

// How Milvus's settings differ between two sides of a change.
namespace checks {

using milvus::LastRun;
using milvus::Milvus;

// Calls `judge` with each Milvus of the change: what last ran on its data, and what will. `past` is null if
// it starts on no data.
void for_each_milvus(const Change& change, Findings& findings,
                     const std::function<void(const LastRun* last_run, const Milvus& after)>& judge);

// "Keep the old queue with --set a=b,c=d". `text` is all that comes before the flag.
Remedy setting_values(const std::string& text, const helm::Values& values, const std::string& more = "");

// Those of milvus::claims_left_out, if the change is an install and they can be read.
kube::Objects claims_left_by_reinstall(const Change& change, const Milvus& after);

// The workloads and PVCs of the bundled queues that only one of the two has. Whatever is found on them is an
// effect of the change of queue.
std::vector<Effect> effects_on_queues(const Change& change, const Milvus& before, const Milvus& after);

// Where the addresses in this setting lead.
std::vector<milvus::Backend> backends_of(const Milvus& milvus, const char* key, const kube::Objects& objects);

struct BackendChange {
  milvus::Backend from;
  milvus::Backend to;
};

// Returns nothing if an old and a new address lead to the same backend.
std::optional<BackendChange> backend_change(const Change& change, const Milvus& before, const Milvus& after,
                                            const char* key);

using milvus::Setting;

// Says how the setting changes. Returns nothing if it does not.
std::optional<std::string> setting_change(const Milvus& before, const Milvus& after, const Setting& setting);

}  // namespace checks
