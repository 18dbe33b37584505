#pragma once

#include <set>

#include "checks/context/context.hpp"
#include "lib/kube/model/object.hpp"

// What stands in for the previous release where no record of it can be read: the live objects.
//
// What the cluster must hold, judging only by manifests. --offline checks against this.
namespace checks {

// A guess: the live workloads and Services of these objects' names, and those that have the same applier or
// release label.
kube::Objects live_counterparts(const kube::Objects& objects, const kube::Snapshot& cluster);

// Who has applied most of the live workloads, Services and PVCs that have these objects' names. With a tool,
// only its marks count. The result has no name if none has marks.
gitops::Applier applier_among(const kube::Objects& objects, const kube::Snapshot& cluster, gitops::Tool tool);

// Takes the live objects of the proposal's applier for its previous release, so that what a prune would
// delete is known. It looks in these namespaces at the kinds that hold or mount data, at what the new pods
// need, and at `tracked`.
void read_live_application(Context& context, const std::set<std::string>& namespaces,
                           const std::set<kube::Key>& tracked = {});

// The namespaces of the workloads, PVCs and operators' resources among these objects.
std::set<std::string> namespaces_with_data(const kube::Objects& objects);

// The objects that applying these manifests would have made: themselves, and Bound PVCs for their
// StatefulSets. If that is too many PVCs, only those are made that a verdict on the change to `next` can
// depend on.
kube::Objects implied_cluster(const kube::Objects& objects, const kube::Objects& next = {});
bool implies_too_many_claims(const kube::Objects& objects);

// The PVCs that the previous workloads mount and that neither side declares. They must exist, at some size.
kube::Objects outside_claims(const kube::Objects& previous, const kube::Objects& next);

}  // namespace checks
