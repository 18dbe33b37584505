#pragma once

#include <functional>

#include "checks/context/change.hpp"
#include "checks/context/context.hpp"
#include "checks/engine/check.hpp"

// Asks the API server about the requests that Helm's real run would send.
//
// Helm's record of the release.
namespace checks {

// Whether any request would be sent for this object. Server-side, Helm sends even those that are unchanged.
bool is_changed(const Change& change, const kube::Object& object);

// The server's answer to what Helm would send for it, with Helm's verb. For an ordinary object, conflicts
// between field managers are overridden, because field-conflict judges those.
const kube::Response& dry_run(const Change& change, const kube::Object& object);

// Whether a dry run was possible, and succeeded.
bool server_accepts(const Change& change, const kube::Object& object);

// The object as Helm sends it, in a form that can be tried now: a StatefulSet that will have been replaced by
// the time Helm sends it has its live storage instead of the wanted one, a recreated workload its live
// selector, and a Deployment whose strategy the plugin changes has the old one.
kube::Object as_tried(const Change& change, const kube::Object& object);

// Whether a hook of the chart deletes this StatefulSet, so that Helm creates it anew.
bool is_left_to_chart(const Change& change, const kube::Object& object);

// Whether it is a hook that this operation runs before the ordinary objects; and after them.
bool runs_before(const Change& change, const kube::Object& object);
bool runs_after(const Change& change, const kube::Object& object);

// Whether an install finds none of its objects, so that Helm only creates and never updates.
bool only_creates(const Change& change);

// Whether the caller could store a release, and so may be the account that will run Helm. If such a caller
// lacks a right, that is a finding. If a read-only caller lacks it, the check counts as not made.
bool is_deployer(const Change& change);

// Whether the server says that the caller may act as this account of kube-system.
bool may_impersonate(const Change& change, const std::string& account);

// The cause that a refusal points to. `if_quota` is the one for an exceeded quota, which depends on the
// request.
Cause cause_of(const kube::Response& answer, Cause if_quota);

// The Secret or ConfigMap in which Helm stores this revision, with only its identity.
kube::Object record_of(const Change& change, std::int64_t revision);

// The revisions that Helm deletes before it stores a new one: the oldest, but never the deployed one.
std::vector<std::int64_t> pruned_revisions(const Change& change);

// Uses the time while Helm renders. Most objects of an upgrade are those of the previous release, so this
// reads them and makes their dry runs, and the proposal's snapshot keeps the answers for the checks. It stops
// once `is_time_up`, and at the first error, which the checks meet again if it matters.
void read_ahead(Context context, const std::function<bool()>& is_time_up);

}  // namespace checks
