#pragma once

#include "checks/check.hpp"
#include "milvus/past.hpp"

namespace checks {

using milvus::Milvus;
using milvus::Past;

// Calls `judge` with each Milvus of the change: what last ran on its data, and what will. `past` is null if
// it starts on no data.
void for_each_milvus(const Change& change, Findings& findings,
                     const std::function<void(const Past* past, const Milvus& after)>& judge);

// "Keep the old queue with --set a=b,c=d". `text` is all that comes before the flag.
Remedy setting_values(const std::string& text, const helm::Values& values, const std::string& more = "");

// Those of milvus::claims_left_out, if the change is an install and they can be read.
kube::Objects claims_left_by_reinstall(const Change& change, const Milvus& after);

// The workloads and PVCs of the bundled queues that only one of the two has. Whatever is found on them is an
// effect of the change of queue.
std::vector<Effect> effects_on_queues(const Change& change, const Milvus& before, const Milvus& after);

}  // namespace checks
