#pragma once

#include "lib/operations/move/journal.hpp"

// Runs the pods that measure and copy a volume.
namespace operations {

// Whether a second pod may mount the PVC now.
bool can_be_measured(const kube::Claim& live, const plan::ClaimUse& use);

// Measures the data of a live PVC from a pod on the same node as the pod that uses it. Returns the helper pod
// that can copy it. Throws Refused if the data cannot be read, cannot keep its owners, or will not fit in
// `wanted`.
kube::Object measure(const Context& context, const kube::Claim& live, const kube::Claim& wanted,
                     const std::string& image);

// Runs a pod from with_check(), and calls `watch` while it waits. Throws an Error unless the volume is empty.
void check_is_empty(const Context& context, const kube::Object& pod, const std::function<void()>& watch);

// Reports the progress of a copy pod until it ends. Throws an Error unless the pod has verified the copy.
// Meanwhile it calls `watch` with whether the pod is known to have seen the new volume empty.
void follow_copy(const Context& context, const kube::Object& pod, const std::string& claim,
                 const std::function<void(bool)>& watch);

// Returns what the copy pod has found on the new volume, if the pod exists and has got that far.
std::optional<Contents> contents_seen_by(const Context& context, const kube::Object& pod);

// Deletes the pods that check and fill the new volume.
void remove_pods_of(const Context& context, const VolumeTransfer& transfer);

// Deletes the finished pods that a run left when it was killed while it measured.
void remove_stale_measurers(const Context& context, const std::string& ns);

}  // namespace operations
