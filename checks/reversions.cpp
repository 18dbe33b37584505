#include "checks/reversions.hpp"

#include <algorithm>
#include <set>

#include "util/secrets.hpp"
#include "util/shown_values.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

using util::Json;

// One side's values at one path.
struct Side {
  const Json& given;
  const Json& defaults;

  Side operator[](const std::string& key) const {
    return {util::member(given, key), util::member(defaults, key)};
  }
  const Json& value() const { return given.is_null() ? defaults : given; }
};

struct Collector {
  Reversions found;

  // A secret may also stand under a harmless key.
  static bool may_show(const std::string& path, const Json& value) {
    const auto text = util::text(value);
    return util::may_show_at(path, text) && util::without_secrets(text) == text;
  }

  void collect(const std::string& path, const Side& old, const Side& now) {
    std::set<std::string> keys;
    for (const Json* given : {&old.given, &now.given}) {
      for (auto each = given->begin(); given->is_object() && each != given->end(); ++each)
        keys.insert(each.key());
    }
    for (const auto& key : keys) {
      const auto here = path + helm::path_part(key);
      const Json& was = old[key].value();
      const Json& is = now[key].value();
      if (was == is && !was.is_object()) continue;
      const bool is_dropped = now[key].given.is_null();
      const bool is_opaque = was.is_array() || is.is_array();
      if (!is_opaque && (was.is_object() || is.is_object())) {
        collect(here + ".", old[key], now[key]);
      } else if (!is_opaque && may_show(here, was)) {
        found.all.emplace_back(here, was.is_null() ? "null" : util::text(was));
        if (is_dropped) found.dropped.push_back(found.all.back());
      } else if (is_dropped) {
        found.hides_dropped = true;
      }
    }
  }
};

bool repeats_any(const Json& old, const Json& now) {
  if (!old.is_object()) return old == now;
  const auto entries = old.items();
  return std::any_of(entries.begin(), entries.end(), [&](const auto& each) {
    return repeats_any(each.value(), util::member(now, each.key()));
  });
}

}  // namespace

bool forgets_all_values(const Change& change) {
  return !change.previous().values.empty() && !repeats_any(change.previous().values, change.next().values);
}

Reversions reversions_of(const Change& change) {
  // The values of a revision that never ran are nothing to go back to.
  if (change.operation() != Operation::upgrade || !change.proposal().last_run.empty() ||
      !helm::last_good_revision(change.history().value_or_empty()))
    return {};
  Collector collector;
  collector.collect("", {change.previous().values, change.previous().chart_values},
                    {change.next().values, change.next().chart_values});
  return collector.found;
}

}  // namespace checks
