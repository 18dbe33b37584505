#pragma once

#include "checks/proposal.hpp"

namespace checks {

// What follows "helm milvus" in the command that changes a selector; "" where no such command applies it.
std::string command_to_recreate(const Proposal& proposal);

// What follows "helm milvus" in the command that makes such a change by a move.
std::string command_to_move(const Proposal& proposal);

// Compares each StatefulSet of the proposal with the live one. May throw Unknown. Change::diffs() keeps the
// result.
std::vector<storage::Diff> diff_stateful_sets(const Proposal& proposal);

// Compares each PVC of the proposal that exists with the live one. May throw Unknown.
std::vector<storage::ClaimDiff> diff_claims(const Proposal& proposal);

}  // namespace checks
