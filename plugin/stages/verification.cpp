#include "plugin/stages/verification.hpp"

#include "lib/util/text.hpp"
#include "plugin/stages/watch.hpp"

// A coordinator reads all collections before it is healthy, so a lower count is final after a short time.
// Loading them again takes as long as their size demands, and has the whole timeout.
namespace plugin {
namespace {

using State = milvus::Health::State;

std::string counts_in_words(const operations::Collections& counts) {
  const auto all = util::counted(static_cast<std::size_t>(counts.all.value_or(0)), "collection");
  if (!counts.all) return "does not say how many collections it has";
  return counts.loaded ? fmt::format("has {}, with {} loaded", all, *counts.loaded) : "has " + all;
}

std::string state_in_words(const milvus::Health& health) {
  if (health.state == State::healthy) return "is healthy, and " + counts_in_words(health.collections);
  return (health.state == State::unhealthy ? "is not healthy: " : "cannot be asked: ") + health.why;
}

bool is_fewer(const std::optional<std::int64_t>& now, const std::optional<std::int64_t>& before) {
  return now && before && *now < *before;
}

}  // namespace

operations::Collections ask_before_stages(const Scope& scope, const milvus::Milvus& milvus) {
  const auto health = milvus::ask_health(scope.snapshot(), milvus);
  scope.say(fmt::format("{}Milvus {} {}.", health.state == State::unhealthy ? "WARNING  " : "", milvus.name,
                        state_in_words(health)));
  return health.collections;
}

std::optional<std::string> verify_after_stages(const Scope& scope, const milvus::Milvus& milvus,
                                               const operations::Collections& before,
                                               const std::function<void()>& check_in) {
  auto& clock = scope.session.clock;
  milvus::Health health;
  const operations::Collections& now = health.collections;
  std::string shown;
  auto last_whole = clock.now();
  const auto is_settled = [&] {
    check_in();
    health = milvus::ask_health(scope.snapshot(), milvus);
    if (health.state == State::forbidden || (health.state == State::unreachable && !before.all)) return true;
    if (health.state == State::healthy && now.all >= before.all && now.loaded >= before.loaded) return true;
    if (health.state != State::healthy || !is_fewer(now.all, before.all)) last_whole = clock.now();
    if (const auto state = state_in_words(health); state != std::exchange(shown, state))
      scope.say(fmt::format("Waiting for Milvus {}, which {}.", milvus.name, state));
    clock.sleep(std::chrono::seconds(1));  // its metrics may be megabytes
    return clock.now() - last_whole >= stage_patience;
  };
  scope.context().wait_until(is_settled);

  if (is_fewer(now.all, before.all)) {
    return fmt::format(
        "Collections have gone: Milvus {} had {}, and has {} now. Unless someone has dropped them meanwhile, "
        "stop its clients from writing, and check that it uses the same etcd and root path as before.",
        milvus.name, *before.all, *now.all);
  }
  if (health.state == State::unhealthy)
    return fmt::format("Milvus {} {}.", milvus.name, state_in_words(health));
  if (is_fewer(now.loaded, before.loaded)) {
    return fmt::format(
        "Milvus {} had {} loaded, and has {} after {}. Unless someone has released them meanwhile, see the "
        "logs of its coordinator and its query nodes.",
        milvus.name, util::counted(static_cast<std::size_t>(*before.loaded), "collection"), *now.loaded,
        util::duration_text(scope.timeout));
  }
  if (health.state != State::healthy || !now.all || !now.loaded) {
    scope.say(
        fmt::format("WARNING  Milvus {} was not verified. It {}.", milvus.name, state_in_words(health)));
  } else if (!before.all || !before.loaded) {
    scope.say(fmt::format("WARNING  Milvus {} {}. That was not verified, since it gave no counts beforehand.",
                          milvus.name, state_in_words(health)));
  } else {
    scope.say(fmt::format("Milvus {} {}.", milvus.name, state_in_words(health)));
  }
  return std::nullopt;
}

}  // namespace plugin
