#pragma once

#include "checks/change.hpp"

namespace checks {

// Whether applying this object of the release would create or change anything.
bool is_changed(const Change& change, const kube::Object& object);

// The server's answer to what Helm would send for it. A StatefulSet is tried with its live storage, which the
// plan judges. Conflicts between field managers are overridden, because field-conflict judges those.
const kube::Response& dry_run(const Change& change, const kube::Object& object);

// Whether Helm would run this hook without first deleting what an earlier run left of it.
bool meets_its_leftover(const Change& change, const kube::Object& hook);

// Whether the caller could store a release, and so may be who will make the change. What such a caller may
// not do is a finding; what a mere reader may not do is only unchecked.
bool is_deployer(const Change& change);

// Whether a dry run was possible, and succeeded.
bool server_accepts(const Change& change, const kube::Object& object);

// With the ownership metadata that Helm adds.
kube::Object as_applied(const Change& change, const kube::Object& object);

}  // namespace checks
