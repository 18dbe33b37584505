#pragma once

#include <set>

#include "checks/context/context.hpp"
#include "lib/kube/model/object.hpp"

// Fills in what a check cannot read directly. Where there is no record of the previous release, live objects
// stand in for it. Where there is no cluster, as with --offline, the objects that the previous manifests
// imply stand in for that.
namespace checks {

// Guesses the previous release: returns the live workloads and Services that have the names of these objects,
// and others with the same applier or release label.
kube::Objects live_counterparts(const kube::Objects& objects, const kube::Snapshot& cluster);

// Returns who has applied most of the live workloads, Services and PVCs that have these objects' names. If
// `tool` is known, only that tool's tracking labels and annotations count. The result has no name if no
// object has any.
gitops::Applier applier_among(const kube::Objects& objects, const kube::Snapshot& cluster, gitops::Tool tool);

// Sets the baseline to the live objects of the context's applier, so that the checks know what a prune would
// delete. It looks in these namespaces at the kinds that hold or mount data, at what the new pods need, and
// at `tracked`.
void read_live_application(Context& context, const std::set<std::string>& namespaces,
                           const std::set<kube::Key>& tracked = {});

// Returns the namespaces of the workloads, PVCs and operators' resources among these objects.
std::set<std::string> namespaces_with_data(const kube::Objects& objects);

// Returns the objects that applying these manifests would have created: the manifests themselves, and Bound
// PVCs for their StatefulSets. If that is too many PVCs, it returns only those that can affect the verdict on
// a change to `next`.
kube::Objects implied_cluster(const kube::Objects& objects, const kube::Objects& next = {});
bool implies_too_many_claims(const kube::Objects& objects);

// Returns the PVCs that the previous workloads mount and that neither set of manifests declares. They must
// exist, but their size is unknown.
kube::Objects outside_claims(const kube::Objects& previous, const kube::Objects& next);

}  // namespace checks
