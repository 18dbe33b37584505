#include "checks/read_ahead.hpp"

#include "checks/dry_run.hpp"

namespace checks {

void read_ahead(Proposal proposal, const std::function<bool()>& is_time_up) {
  if (is_time_up()) return;
  proposal.next = {.objects = proposal.previous.objects};
  proposal.helm.server_side = proposal.previous.server_side;
  try {
    const Change unchanged(std::move(proposal));
    for (const auto& object : unchanged.next().objects) {
      if (is_time_up()) return;
      // Client-side, Helm sends nothing for an object that does not change.
      if (unchanged.cluster().find(object.key()) && unchanged.helm().server_side) dry_run(unchanged, object);
    }
  } catch (const util::Error&) {  // NOLINT(bugprone-empty-catch): see the contract
  }
}

}  // namespace checks
