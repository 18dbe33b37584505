#pragma once

#include "lib/operations/context.hpp"

// Restarts pods so that their volumes are unmounted in between, for a driver that grows only offline.
namespace operations {

// Throws an Error for a pod that no StatefulSet or Deployment would bring back.
void restart_to_remount(const Context& context, const kube::Objects& pods);

// Whether it is a Deployment that such a restart has scaled to 0, and not back yet.
bool is_in_mid_restart(const kube::Object& object);

// Gives it its replicas back, unless someone has scaled it since.
void finish_restart(const Context& context, const kube::Object& deployment);

}  // namespace operations
