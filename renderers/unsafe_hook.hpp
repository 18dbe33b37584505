// Recognizes the prepare hook of release 0.1.0 in what Helm has stored. That hook deletes a StatefulSet
// without suspending its retention policy first, which can delete PVCs, and a rollback runs it again.
#pragma once

#include <optional>
#include <string>

namespace renderers {

// The JSON text of a stored revision without that hook, and with every other value as it was. Returns nothing
// if the revision does not have the hook, or is damaged.
std::optional<std::string> without_unsafe_hook(const std::string& revision);

}  // namespace renderers
