#include "checks/engine/suggested_values.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "checks/context/change.hpp"
#include "checks/engine/advice.hpp"
#include "checks/engine/check.hpp"
#include "lib/milvus/instance.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// Searches for --set values that make a blocked upgrade pass. It tries the values that the findings' remedies
// carry, then the release's previous values, and drops each previous value that is not needed. Every attempt
// renders the chart and runs the checks again.
namespace checks {
namespace {

using util::Json;

// The user's values and the chart's defaults at one path, either before or after the upgrade.
struct ValuesAtPath {
  const Json& given;
  const Json& defaults;

  ValuesAtPath operator[](const std::string& key) const {
    return {util::member(given, key), util::member(defaults, key)};
  }
  const Json& value() const { return given.is_null() ? defaults : given; }
};

struct PreviousValueCollector {
  PreviousValues found;

  // A secret may also stand under a harmless key.
  static bool may_show(const std::string& path, const Json& value) {
    const auto text = util::text(value);
    return util::may_show_at(path, text) && util::without_secrets(text) == text;
  }

  void collect(const std::string& path, const ValuesAtPath& old, const ValuesAtPath& now) {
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

// Trying a previous value costs a rendering and a run of the checks, so their number is limited.
constexpr std::size_t most_previous_values = 12;

constexpr const char* forgotten_values_advice =
    "The command has none of the release's values. Add --reset-then-reuse-values, or give them again.";

bool has_path(const helm::Values& values, const std::string& path) {
  return std::ranges::count(values, path, &helm::Values::value_type::first) > 0;
}

std::vector<Finding> blockers_of(const Report& report, const Selection& selection) {
  std::vector<Finding> blockers;
  std::ranges::copy_if(report.findings, std::back_inserter(blockers),
                       [&](const Finding& each) { return selection.blocks(each); });
  return blockers;
}

// Whether their checks have reported one and the same object, whatever the report shows in its place.
bool share_an_object(const Finding& a, const Finding& b) {
  return std::ranges::find_first_of(a.reported, b.reported, {}, &kube::Object::key, &kube::Object::key) !=
         a.reported.end();
}

// Whether `findings` has the same fault. The match is loose, because other values may move a fault to another
// object, or change a number in its message.
bool has_like(const std::vector<Finding>& findings, const Finding& finding) {
  return std::ranges::any_of(findings, [&](const Finding& each) {
    return each.check == finding.check && (share_an_object(each, finding) || each.message == finding.message);
  });
}

// Whether keeping the previous value could fix this finding.
bool may_be_reverted(const Finding& finding) {
  return finding.cause == Cause::data_loss || finding.cause == Cause::queue_switch ||
         finding.cause == Cause::unsupported_step || finding.cause == Cause::invalid_update;
}

class ValueSearch {
 public:
  ValueSearch(const Change& change, const Report& report, const Render& render, const Selection& selection)
      : m_render(render),
        m_selection(selection),
        m_original(blockers_of(report, selection)),
        m_best{{}, change, report} {}

  const Attempt& best() const { return m_best; }
  std::vector<Finding> remaining() const { return blockers_of(m_best.report, m_selection); }

  // Whether the best values so far fix a blocker, and cause no new one.
  bool helps() const { return improves(m_best); }

  void follow() { m_best = follow_remedies(m_best, m_render, m_selection); }

  void revert(helm::Values previous_values) {
    const auto blockers = remaining();
    if (std::ranges::none_of(blockers, may_be_reverted)) return;
    std::erase_if(previous_values, [&](const auto& each) { return has_path(m_best.values, each.first); });
    if (previous_values.empty() || previous_values.size() > most_previous_values) return;
    auto all = attempt_with(helm::merged(m_best.values, previous_values), m_render, m_selection);
    if (!improves(all) || (helps() && blockers_of(all.report, m_selection).size() >= blockers.size())) return;
    std::swap(m_best, all);
    if (previous_values.size() == 1) return credit(previous_values.front(), blockers);
    for (const auto& previous : previous_values) keep_if_needed(previous);
  }

  // Adds values that no finding needs, unless they make the result worse. Returns whether the best values now
  // include them.
  bool add_harmless(const helm::Values& values) {
    const auto all = helm::merged(values, m_best.values);
    if (all.size() == m_best.values.size()) return true;
    auto attempt = attempt_with(all, m_render, m_selection);
    if (!improves(attempt) || blockers_of(attempt.report, m_selection).size() > remaining().size())
      return false;
    m_best = std::move(attempt);
    return true;
  }

  // Returns the previous values that were seen to fix this finding.
  helm::Values previous_values_for(const Finding& finding) const {
    helm::Values exact;
    helm::Values similar;
    for (auto [value, blockers] : m_credits) {
      // A blocker that has the very words of another finding is not this one.
      std::erase_if(blockers, [&](const Finding& each) {
        return each.message != finding.message &&
               std::ranges::count(m_original, each.message, &Finding::message) > 0;
      });
      if (!has_like(blockers, finding)) continue;
      (std::ranges::count(blockers, finding.message, &Finding::message) > 0 ? exact : similar)
          .push_back(value);
    }
    return exact.empty() ? similar : exact;
  }

 private:
  using Value = helm::Values::value_type;

  bool improves(const Attempt& attempt) const {
    const auto left = blockers_of(attempt.report, m_selection);
    return !attempt.change.rendering.failure && left.size() < m_original.size() &&
           std::ranges::all_of(left, [&](const Finding& each) { return has_like(m_original, each); });
  }

  void credit(const Value& value, const std::vector<Finding>& without_it) {
    m_credits.emplace_back(value, without_it);
  }

  void keep_if_needed(const Value& value) {
    auto fewer = m_best.values;
    std::erase(fewer, value);
    auto attempt = attempt_with(fewer, m_render, m_selection);
    const auto blockers = blockers_of(attempt.report, m_selection);
    if (!improves(attempt) || blockers.size() > remaining().size()) return credit(value, blockers);
    m_best = std::move(attempt);
  }

  const Render& m_render;
  const Selection& m_selection;
  std::vector<Finding> m_original;
  Attempt m_best;
  std::vector<std::pair<Value, std::vector<Finding>>>
      m_credits;  // each needed value, with what blocks without it
};

// Whether two findings have one cause: the same values fix both, or `finding` has no values of its own and is
// about the same object as `root`.
bool shares_cause(const Finding& root, const Finding& finding) {
  if (root.remedy.values.empty()) return false;
  return finding.remedy.values.empty() ? share_an_object(root, finding)
                                       : root.remedy.values == finding.remedy.values;
}

// Has `root` tell of the findings that share its cause. It never names its own check or its own object.
void mention_duplicates(Finding& root, const std::vector<Finding>& duplicates) {
  std::vector<std::string> others;
  for (const Finding& each : duplicates) {
    const bool same_object = root.is_about(each.object);
    if (same_object && each.check == root.check) {
      if (!util::contains(root.message, each.message)) root.message += "\n" + each.message;
      continue;
    }
    auto name = same_object ? each.check : fmt::format("{} on {}", each.check, each.object.title());
    if (std::ranges::count(others, name) == 0) others.push_back(std::move(name));
  }
  if (others.empty()) return;
  root.message += fmt::format("{}The same cause also fails {}.",
                              util::contains(root.message, "\n") ? "\n" : " ", util::listed(others));
}

void deduplicate_by_values(std::vector<Finding>& findings,
                           const std::function<bool(const Finding&)>& is_fixed) {
  std::map<std::size_t, std::vector<Finding>> duplicates_of;
  std::vector<bool> is_duplicate(findings.size());
  for (std::size_t root = 0; root < findings.size(); ++root) {
    if (is_duplicate[root] || !is_fixed(findings[root])) continue;
    for (std::size_t i = 0; i < findings.size(); ++i) {
      if (i == root || is_duplicate[i] || !is_fixed(findings[i]) ||
          !shares_cause(findings[root], findings[i]))
        continue;
      is_duplicate[i] = true;
      duplicates_of[root].push_back(findings[i]);
    }
  }
  std::vector<Finding> kept;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (is_duplicate[i]) continue;
    kept.push_back(findings[i]);
    mention_duplicates(kept.back(), duplicates_of[i]);
  }
  findings = std::move(kept);
}

// The values of a tree as text, by their --set paths. A list counts as one value.
using FlatValues = std::map<std::string, std::string>;

FlatValues flattened(const Json& tree, const std::string& prefix = "") {
  FlatValues flat;
  for (auto each = tree.begin(); tree.is_object() && each != tree.end(); ++each) {
    const auto path = prefix + helm::path_part(each.key());
    if (each->is_object()) {
      flat.merge(flattened(*each, path + "."));
    } else {
      flat[path] = each->is_null() ? "null" : util::text(*each);
    }
  }
  return flat;
}

// Returns the values that the user gives in this command, and that the last revision was not given.
FlatValues requested_values(const Change& change) {
  auto requested = flattened(change.next.values);
  const auto before = flattened(change.baseline.values);
  std::erase_if(requested, [&](const auto& each) {
    return before.contains(each.first) && before.at(each.first) == each.second;
  });
  return requested;
}

// Whether the user has asked for a newer Milvus by choosing another chart, and this value keeps an older one.
bool holds_back_new_chart(const Change& change, const helm::Values::value_type& value) {
  const auto tag = milvus::Version::parse(value.second);
  if (!tag || !value.first.ends_with("image.all.tag") ||
      change.baseline.chart_version == change.next.chart_version)
    return false;
  return std::ranges::any_of(change.next.objects, [&](const kube::Object& each) {
    if (!milvus::runs_milvus(each)) return false;
    const auto version = milvus::Version::of_image(util::text(*milvus::milvus_container(each), "image"));
    return version && tag->is_before(*version);
  });
}

// Whether the chart renders the same with these values as it does once every requested value is taken back
// too. A requested value may stay and have no effect, as the host of a store that is turned off again.
bool leaves_no_request(const FlatValues& requested, const Attempt& best, const helm::Values& previous_values,
                       const Render& render) {
  helm::Values taken_back;
  for (const auto& each : requested) {
    const auto previous = std::ranges::find(previous_values, each.first, &helm::Values::value_type::first);
    taken_back.emplace_back(each.first, previous == previous_values.end() ? "null" : previous->second);
  }
  const auto values = helm::merged(best.values, taken_back);
  if (values == best.values) return true;
  const auto without = render(values);
  return !without.rendering.failure && std::ranges::equal(without.next.objects, best.change.next.objects, {},
                                                          &kube::Object::json, &kube::Object::json);
}

void note_what_is_undone(const Change& change, const Attempt& best, const helm::Values& previous_values,
                         const Render& render, SuggestedValues& suggested) {
  const auto requested = requested_values(change);
  for (const auto& value : best.values) {
    const auto asked = requested.find(value.first);
    if ((asked != requested.end() && asked->second != value.second) || holds_back_new_chart(change, value))
      suggested.undoing.push_back(value.first);
  }
  // Another chart, or an install, is a request that no value takes back.
  suggested.cancels_request = !suggested.undoing.empty() && change.operation == Operation::upgrade &&
                              change.baseline.chart_version == change.next.chart_version &&
                              leaves_no_request(requested, best, previous_values, render);
}

void search_values(const Change& change, Report& report, const Render& render, const Selection& selection) {
  const auto previous_values = previous_values_of(change);
  // Some dropped values cannot be shown. A suggestion that restored only the others would pass, and leave the
  // passwords at their defaults.
  if (previous_values.hides_dropped && forgets_all_values(change)) {
    for (Finding& each : report.findings) {
      if (selection.blocks(each) && may_be_reverted(each))
        each.remedy = advice_to_keep_values(change, forgotten_values_advice);
    }
    return;
  }
  ValueSearch search(change, report, render, selection);
  search.follow();
  search.revert(previous_values.all);
  if (!search.helps()) return;
  const auto restores_dropped = [&](const helm::Values& values) {
    return std::ranges::find_first_of(values, previous_values.dropped) != values.end();
  };
  // If the user has forgotten all the release's values, all are restored, and the findings that they fix have
  // one cause.
  const bool has_forgotten = previous_values.dropped.size() > 1 && forgets_all_values(change) &&
                             restores_dropped(search.best().values) &&
                             search.add_harmless(previous_values.dropped);

  const auto remaining = search.remaining();
  const auto is_fixed = [&](const Finding& each) {
    return selection.blocks(each) && !has_like(remaining, each);
  };
  for (Finding& finding : report.findings) {
    if (!is_fixed(finding)) continue;
    const auto old = search.previous_values_for(finding);
    auto& [text, values] = finding.remedy;
    values = helm::merged(values, old);
    if (has_forgotten && restores_dropped(values)) {
      values = previous_values.dropped;
      text = advice_to_keep_values(change, forgotten_values_advice);
    } else if (!old.empty()) {
      text = util::message("The last revision has {}.\n{}", helm::set_argument(old), text);
    }
  }
  deduplicate_by_values(report.findings, is_fixed);
  report.suggested = SuggestedValues{search.best().values, search.best().report.verdict};
  for (const Finding& each : remaining) {
    if (std::ranges::count(report.suggested->remaining, each.check) == 0)
      report.suggested->remaining.push_back(each.check);
  }
  note_what_is_undone(change, search.best(), previous_values.all, render, *report.suggested);
}

}  // namespace

bool forgets_all_values(const Change& change) {
  return !change.baseline.values.empty() && !repeats_any(change.baseline.values, change.next.values);
}

PreviousValues previous_values_of(const Change& change) {
  // The values of a revision that never ran are nothing to go back to.
  if (change.operation != Operation::upgrade || !change.baseline.last_run.empty() ||
      !helm::last_good_revision(change.baseline.history.value_or_empty()))
    return {};
  PreviousValueCollector collector;
  collector.collect("", {change.baseline.values, change.baseline.chart_values},
                    {change.next.values, change.next.chart_values});
  return collector.found;
}

Attempt attempt_with(const helm::Values& values, const Render& render, const Selection& selection) {
  auto change = render(values);
  auto report = run_checks(change, selection);
  return {values, std::move(change), std::move(report)};
}

Attempt follow_remedies(Attempt attempt, const Render& render, const Selection& selection) {
  for (;;) {
    auto values = attempt.values;
    for (const Finding& blocker : blockers_of(attempt.report, selection)) {
      std::ranges::copy_if(blocker.remedy.values, std::back_inserter(values),
                           [&](const auto& each) { return !has_path(values, each.first); });
    }
    if (values == attempt.values) return attempt;
    attempt = attempt_with(values, render, selection);
  }
}

void suggest_values(const Change& change, Report& report, const Render& render, const Selection& selection) {
  if (report.verdict != Verdict::blocked) return;
  try {
    search_values(change, report, render, selection);
  } catch (const util::Error&) {  // NOLINT(bugprone-empty-catch): the verdict stands, and no line is offered
  }
}

}  // namespace checks
