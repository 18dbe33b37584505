#include "checks/engine/merging.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "lib/helm/hooks.hpp"
#include "lib/util/text.hpp"

// Groups findings by their common cause, and words the one finding that stands for a group.
namespace checks {
namespace {

// The positions of the findings that have one cause.
using SameCause = std::vector<std::size_t>;

// Returns the groups in the order of their first findings. A finding without a common cause is alone in one.
std::vector<SameCause> grouped_by_cause(const std::vector<Finding>& findings) {
  std::vector<SameCause> groups;
  std::map<std::tuple<std::string, Severity, std::string>, std::size_t> positions;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = findings[i];
    auto position = groups.size();
    if (finding.common)
      position = positions.try_emplace({finding.check, finding.severity, finding.common->id}, position)
                     .first->second;
    if (position == groups.size()) groups.emplace_back();
    groups[position].push_back(i);
  }
  return groups;
}

std::string own_detail(const Finding& finding) {
  return finding.common ? finding.common->detail : "";
}

// Whether the group is more than one finding and its repetitions.
bool has_several(const std::vector<Finding>& findings, const SameCause& group) {
  const Finding& first = findings[group.front()];
  return std::ranges::any_of(group, [&](std::size_t i) {
    return !first.is_about(findings[i].object) || own_detail(first) != own_detail(findings[i]);
  });
}

// Returns the subject with a file and a line: those of its own manifest, or else those of `reported`.
kube::Object located(const Change& change, const kube::Object& subject, const kube::Object& reported) {
  if (const kube::Object* manifest = change.find_next(subject.key())) return *manifest;
  const kube::Object* manifest = change.find_next(reported.key());
  if (manifest == nullptr && reported.source().file.empty()) manifest = change.find_previous(reported.key());
  return kube::Object(subject.json(), (manifest == nullptr ? reported : *manifest).source());
}

// Names the objects of a group, apart from the one that its finding is on. Those with the same detail share a
// line.
std::string affected_objects(const Change& change, const kube::Object& subject,
                             const std::vector<Finding>& findings, const SameCause& group) {
  constexpr std::size_t most_names = 50;
  std::vector<std::string> details;
  std::map<std::string, std::vector<std::string>> names;
  for (const auto i : group) {
    const kube::Object& object = findings[i].object;
    const auto detail = own_detail(findings[i]);
    if (object.key() == subject.key() && (detail.empty() || i == group.front())) continue;
    if (!names.contains(detail)) details.push_back(detail);
    const auto name = object.ns() == change.ns ? object.kind() + " " + object.name() : object.title();
    if (std::ranges::count(names[detail], name) == 0) names[detail].push_back(name);
  }
  std::string text;
  for (const auto& detail : details) {
    text += fmt::format("{}{}{}", details.size() == 1 ? " " : "\n- ", util::listed(names[detail], most_names),
                        detail.empty() ? "" : " (" + detail + ")");
  }
  return details.size() == 1 ? text : ":" + text;
}

// Adds the values of `other`, and those of its commands that are for its own object.
void add_to_remedy(Remedy& remedy, const Remedy& other) {
  remedy.values = helm::merged(std::move(remedy.values), other.values);
  for (const auto& part : other.text.parts()) {
    const auto* command = std::get_if<util::Command>(&part);
    if (command != nullptr && !util::contains(remedy.text.str({}) + "\n", command->str({}) + "\n"))
      remedy.text += "\n" + util::Message(*command);
  }
}

Finding merged_finding(const Change& change, const std::vector<Finding>& findings, const SameCause& group) {
  Finding merged = findings[group.front()];
  const CommonCause common = merged.common.value();
  const auto subject = common.object.value_or(merged.object);
  const auto names = affected_objects(change, subject, findings, group);
  const char* end = names.starts_with(':') ? "" : ".";
  if (std::ranges::any_of(group, [&](std::size_t i) { return findings[i].object.key() == subject.key(); })) {
    merged.message += fmt::format("\nThe same holds for{}{}", names, end);
  } else if (common.message.empty()) {
    merged.message = fmt::format("For each of{}:\n{}", names, merged.message);
  } else {
    merged.message = fmt::format("{}\nThis affects{}{}", common.message, names, end);
  }
  if (!common.remedy.empty()) merged.remedy.text = common.remedy;
  for (const auto i : group) {
    const Remedy& own = findings[i].remedy;
    if (i != group.front())
      add_to_remedy(merged.remedy, common.remedy.empty() ? own : Remedy({}, own.values));
  }
  merged.subject = subject;
  return merged;
}

}  // namespace

std::optional<kube::Object> release_of(const Change& change, const kube::Object& part) {
  if (!change.release.empty()) return change.as_object();
  const auto name = helm::release_label(part);
  if (name.empty()) return std::nullopt;
  return change.as_object().with({{"metadata", {{"name", name}}}});
}

std::vector<Finding> with_common_causes(const Change& change, const Check& check,
                                        std::vector<Finding> findings) {
  for (Finding& each : findings) {
    // Each volume has its own fate, even where the words are the same.
    const bool stands_alone = each.subject || each.needs != Capability::none ||
                              each.cause == Cause::data_loss || check.guards != Check::outcome;
    if (!each.common && !stands_alone) each.common = CommonCause{each.message + each.remedy.text.str({})};
  }
  const auto groups = grouped_by_cause(findings);
  for (const SameCause& group : groups) {
    const Finding& first = findings[group.front()];
    std::optional<kube::Object> object;
    if (first.common && has_several(findings, group)) {
      object = first.common->object;
      // If the release stood for two causes, a skip of one would hide the other.
      if (!object && groups.size() == 1) object = release_of(change, first.object);
    }
    for (const auto i : group) {
      if (auto& common = findings[i].common) common->object = object;
    }
  }
  return findings;
}

std::vector<Finding> merged_by_cause(const Change& change, const std::vector<Finding>& findings) {
  std::vector<Finding> result;
  for (const SameCause& group : grouped_by_cause(findings)) {
    Finding finding =
        has_several(findings, group) ? merged_finding(change, findings, group) : findings[group.front()];
    for (const auto i : group) finding.reported.push_back(findings[i].object);
    if (finding.subject) finding.object = located(change, *finding.subject, finding.object);
    result.push_back(std::move(finding));
  }
  return result;
}

}  // namespace checks
