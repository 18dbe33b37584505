#pragma once

#include "lib/operations/context.hpp"

// Restarts pods so that their volumes are unmounted in between, for a driver that grows only offline.
namespace operations {

// Throws an Error for a pod that no StatefulSet or Deployment would bring back.
void restart_to_remount(const Context& context, const kube::Objects& pods);

// Whether the object is a Deployment that restart_to_remount() has scaled to 0, and not yet scaled back up.
bool is_in_mid_restart(const kube::Object& object);

// Scales such a Deployment back up, unless someone has scaled it since.
void finish_restart(const Context& context, const kube::Object& deployment);

}  // namespace operations
