#include "checks/reversions.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "util/secrets.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

using util::Json;

bool is_word_character(unsigned char c) {
  return std::isalnum(c) != 0 || c == '.' || c == '_' || c == '-' || c == '/' || c == ':';
}

bool has_word(const std::string& text, const std::string& word) {
  const auto is_edge = [&](std::size_t at) {
    return at >= text.size() || std::isalnum(static_cast<unsigned char>(text[at])) == 0;
  };
  for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
    if (is_edge(at - 1) && is_edge(at + word.size())) return true;
  }
  return false;
}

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
  std::string public_text;
  Reversions found;

  bool may_show(const Json& value) const {
    constexpr std::int64_t large = 1000;
    const auto text = util::text(value);
    if (value.is_boolean() || text.empty() || (value.is_number_integer() && value >= 0 && value < large))
      return true;
    return std::ranges::all_of(text, is_word_character) && has_word(public_text, text) &&
           util::without_secrets(text) == text;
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
      const bool is_opaque = util::suggests_secret(key) || was.is_array() || is.is_array();
      if (!is_opaque && (was.is_object() || is.is_object())) {
        collect(here + ".", old[key], now[key]);
      } else if (!is_opaque && may_show(was)) {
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

Reversions reversions_of(const Change& change, const std::vector<Finding>& findings) {
  // The values of a revision that never ran are nothing to go back to.
  if (change.operation() != Operation::upgrade || !change.proposal().last_run.empty() ||
      !helm::last_good_revision(change.history().value_or_empty()))
    return {};
  const auto dump = [](const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
  };
  Collector collector{change.next().chart_text + dump(change.next().chart_values)};
  // --reuse-values stores the user's values among the defaults, which then are not public.
  if (change.helm().reuse_values) collector.public_text = change.next().chart_text;
  for (const Finding& each : findings) collector.public_text += ' ' + each.object.name() + ' ' + each.message;
  collector.collect("", {change.previous().values, change.previous().chart_values},
                    {change.next().values, change.next().chart_values});
  return collector.found;
}

}  // namespace checks
