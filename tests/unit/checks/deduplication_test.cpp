#include <algorithm>
#include <set>

#include "checks/engine/deduplication.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

using checks::Basis;
using checks::Cause;
using checks::Severity;

checks::Finding finding(const char* check, const char* object, Basis basis, Cause cause,
                        Severity severity = Severity::blocker) {
  return {{kube::Object::named("v1", "Service", "ns", object)},
          check,
          severity,
          cause,
          checks::Capability::none,
          basis};
}

// The checks whose findings remain, which must be the same in whatever order they ran.
std::set<std::string> remaining(std::vector<checks::Finding> findings) {
  std::set<std::set<std::string>> results;
  std::ranges::sort(findings, {}, &checks::Finding::check);
  do {
    std::set<std::string> ids;
    for (const auto& each : checks::deduplicated(findings)) ids.insert(each.check);
    results.insert(ids);
  } while (std::ranges::next_permutation(findings, {}, &checks::Finding::check).found);
  REQUIRE(results.size() == 1);
  return *results.begin();
}

}  // namespace

TEST_CASE("a diagnosis replaces the refusals that it explains, and no others") {
  CHECK(remaining({finding("immutable", "a", Basis::diagnosis, Cause::invalid_update),
                   finding("refused a", "a", Basis::refusal, Cause::refused),
                   finding("refused b", "b", Basis::refusal, Cause::refused)}) ==
        std::set<std::string>{"immutable", "refused b"});
  CHECK(remaining({finding("webhook", "a", Basis::diagnosis, Cause::webhook_down),
                   finding("same cause", "b", Basis::refusal, Cause::webhook_down),
                   finding("other cause", "c", Basis::refusal, Cause::object_quota)}) ==
        std::set<std::string>{"webhook", "other cause"});
}

TEST_CASE("two faults of one object are both reported") {
  CHECK(remaining({finding("loss", "a", Basis::diagnosis, Cause::data_loss),
                   finding("refused", "a", Basis::refusal, Cause::refused)})
            .size() == 2);
}

TEST_CASE("a warning never replaces a blocker") {
  CHECK(remaining({finding("webhook", "a", Basis::diagnosis, Cause::webhook_down, Severity::warning),
                   finding("refused", "a", Basis::refusal, Cause::webhook_down)})
            .size() == 2);
}
