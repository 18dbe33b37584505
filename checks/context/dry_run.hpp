#pragma once

#include <functional>

#include "checks/context/change.hpp"
#include "checks/context/context.hpp"
#include "checks/engine/check.hpp"

// Asks the API server, by dry runs, about the requests that Helm's real run would send. It also says when
// Helm runs a hook, and which release records Helm stores and prunes.
namespace checks {

// Why a check could not run. The API server takes a dry run only from a user who may make the real write.
inline constexpr const char* no_permission_to_dry_run =
    "this user has no RBAC permission to dry-run every change";

// Whether any request would be sent for this object. Server-side, Helm sends even those that are unchanged.
bool is_changed(const Change& change, const kube::Object& object);

// Returns the server's answer to what Helm would send for this object, with Helm's verb. Except for hooks,
// conflicts between field managers are overridden, because the check field-conflict judges those.
const kube::Response& dry_run(const Change& change, const kube::Object& object);

// Returns the server's answer to the client-side patch for this object. Before Helm first applies an object
// server-side, it takes over the fields that it has set client-side, so that the apply can remove them. A dry
// run cannot do that, but the client-side patch removes the same fields.
const kube::Response& dry_run_client_side(const Change& change, const kube::Object& object,
                                          const kube::Object& live);

// Whether a dry run was possible, and succeeded.
bool server_accepts(const Change& change, const kube::Object& object);

// Returns the object as Helm sends it, adjusted so that a dry run can succeed before the plugin's steps have
// run. A StatefulSet that will be replaced keeps its live storage, a recreated workload its live selector,
// and a Deployment whose strategy the plugin changes its old strategy.
kube::Object as_tried(const Change& change, const kube::Object& object);

// Whether a hook of the chart deletes this StatefulSet, so that Helm creates it anew.
bool is_left_to_chart(const Change& change, const kube::Object& object);

// Whether the object is a hook that this operation runs before, or after, it applies the other objects.
bool runs_before(const Change& change, const kube::Object& object);
bool runs_after(const Change& change, const kube::Object& object);

// Whether an install finds none of its objects, so that Helm only creates and never updates.
bool only_creates(const Change& change);

// Whether the caller could store a release, and so may be the user who will run Helm. If such a caller lacks
// an RBAC permission, that is a finding. If a read-only caller lacks it, the check could not run.
bool is_deployer(const Change& change);

// Whether the caller may impersonate this ServiceAccount of kube-system.
bool may_impersonate(const Change& change, const std::string& account);

// Returns the cause that a refusal points to. `if_quota` is returned for an exceeded quota, since that cause
// depends on the request.
Cause cause_of(const kube::Response& answer, Cause if_quota);

// Returns the Secret or ConfigMap in which Helm stores this revision, with only its kind, namespace and name.
kube::Object record_of(const Change& change, std::int64_t revision);

// Returns the revisions that Helm deletes before it stores a new one: the oldest, but never the deployed one.
std::vector<std::int64_t> pruned_revisions(const Change& change);

// Warms the snapshot's cache while Helm renders. Most objects of an upgrade are those of the previous
// release, so this reads them and sends their dry runs. It stops once `is_time_up`, and at the first error,
// which the checks meet again if it matters.
void read_ahead(Context context, const std::function<bool()>& is_time_up);

}  // namespace checks
