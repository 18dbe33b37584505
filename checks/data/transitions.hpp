#pragma once

#include <functional>

#include "checks/context/change.hpp"
#include "checks/data/container.hpp"
#include "checks/engine/check.hpp"

// Which PVCs hold the data of an object.
//
// The workloads that have data, each beside what takes its place.
namespace checks {

// The Bound PVCs of a StatefulSet's volumeClaimTemplates.
std::vector<kube::Claim> bound_claims_of(const Change& change, const kube::StatefulSet& set);

// The Bound PVCs that an operator keeps for this resource, and leaves behind when the resource is deleted.
std::vector<std::string> claims_left_by_operator(const Change& change, const kube::Object& resource);

struct Transition {
  kube::Object manifest;  // for findings
  std::vector<Container> before;
  std::vector<Container> after;

  // The container that takes over from this old one, or null.
  const Container* replacement_of(const Container& old) const;
};

// Calls `judge` for each workload with a Bound PVC whose pods, Secrets or ConfigMaps change. One that is
// renamed, or of another kind now, is followed by its PVC.
void for_each_transition(const Change& change, Findings& findings,
                         const std::function<void(const Transition&)>& judge);

// The same with the pod templates that have written the data in place of the live one. They differ while a
// rollout is unfinished: a template whose pods never became ready has written nothing, so that the way back
// from it is open.
std::vector<Transition> from_what_has_run(const Change& change, const Transition& transition);

// Whether it mounts for writing a PVC that is Bound.
bool writes_data(const Change& change, const Container& container);

// Whether this PVC, or any of the volumeClaimTemplate that it stands for, is Bound.
bool has_data(const Change& change, const kube::Object& workload, const std::string& claim);

}  // namespace checks
