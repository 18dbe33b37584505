#include "lib/milvus/upgrade_path.hpp"

#include <algorithm>

#include "lib/util/error.hpp"
#include "lib/util/text.hpp"

// Finds the row of rules/milvus-steps.yaml that forbids an upgrade, and computes the intermediate versions
// that lead from the running version to a target.
namespace milvus {
namespace {

constexpr VersionNumber last_before_streaming = {2, 5, 16};

bool is_in_range(const Version& version, const rules::MilvusStep::Range& range) {
  return version.number >= range.least && version.number < range.below &&
         version.suffix.starts_with(range.with) &&
         (range.without.empty() || !version.suffix.starts_with(range.without));
}

}  // namespace

Version newest_known() {
  return {std::ranges::max(rules::all<Series>(), {}, &Series::recommended).recommended};
}

const Series* find_series(const Version& version) {
  const auto& all = rules::all<Series>();
  const auto found = std::ranges::find(all, version.series(),
                                       [](const Series& each) { return Version{each.recommended}.series(); });
  return found == all.end() ? nullptr : &*found;
}

Version recommended_for(const Version& version) {
  const Series* series = find_series(version);
  return {series == nullptr ? version.number : std::max(series->recommended, version.number)};
}

std::string known_loss_of(const Version& version) {
  for (const auto& fault : rules::all<rules::MilvusFault>()) {
    if (fault.loses_data && fault.fix_for(version.number))
      return fmt::format("{} {}, according to {}.", version.str(), fault.effect, fault.source);
  }
  return "";
}

std::optional<Prohibition> prohibition_of(const std::optional<Version>& from, const Version& to) {
  if (from == to) return std::nullopt;
  for (const auto& rule : rules::all<rules::MilvusStep>()) {
    if (!is_in_range(to, rule.to) || !(from ? is_in_range(*from, rule.from) : rule.applies_to_install))
      continue;
    const auto instead = rule.instead ? std::optional(recommended_for({*rule.instead})) : std::nullopt;
    return Prohibition{fmt::format("{}, according to {}", rule.reason, rule.source),
                       util::replaced(rule.fix, "{}", instead ? instead->str() : ""), instead};
  }
  return std::nullopt;
}

std::vector<Version> stops_between(const Start& start, const Version& target) {
  if (target.is_before(start.newest)) {
    throw util::Refused(
        "Milvus {} has run on this data, or may have, and a route leads only to later versions.",
        start.newest.str());
  }
  if (find_series(target) == nullptr) {
    throw util::Refused(
        "The rules know Milvus {} to {}, and not {}.",
        Version{std::ranges::min(rules::all<Series>(), {}, &Series::recommended).recommended}.series_str(),
        newest_known().series_str(), target.series_str());
  }
  if (!start.oldest.is_before(target)) return {};

  std::vector<Version> stops;
  const auto at = [&] { return stops.empty() ? start.oldest : stops.back(); };
  const auto stop_in = [&](const VersionNumber& series) {
    if (series < start.newest.series()) {
      throw util::Refused(
          "Milvus {} may have written to this data, although the step to {} was never completed. Restore a "
          "backup into a new installation.",
          start.newest.str(), Version{series}.series_str());
    }
    stops.push_back(recommended_for({std::max(series, start.newest.number)}));
  };
  if (target.series() >= streaming_series && at().series() < streaming_series &&
      (at().number < last_before_streaming || start.needs_mixed_coordinator))
    stop_in(Version{last_before_streaming}.series());
  if (target.series() > streaming_series && at().number < validated_before_3 &&
      start.newest.series() <= streaming_series)
    stop_in(streaming_series);
  stops.push_back(target);

  auto from = start.oldest;
  for (const Version& stop : stops) {
    if (const auto prohibition = prohibition_of(from, stop))
      throw util::Refused("Milvus {} -> {}: {}. {}", from.str(), stop.str(), prohibition->why,
                          prohibition->remedy);
    from = stop;
  }
  return stops;
}

Version parse_target(const std::string& text) {
  if (const auto version = Version::parse(text)) return *version;
  const auto series = Version::parse(text + ".0");
  if (!series || !series->suffix.empty())
    throw util::Error("--to: {} is not a version of Milvus, such as 2.6 or 2.6.16", util::shell_word(text));
  return recommended_for(*series);
}

std::string tag_of(const Version& version, const Version& like) {
  const bool adds_gpu = like.suffix.ends_with("gpu") && !version.suffix.ends_with("gpu");
  const auto name = version.number == VersionNumber{3, 0, 0} && version.suffix.starts_with("beta")
                        ? "3.0-" + version.suffix  // as Milvus tagged it
                        : version.str();
  return fmt::format("v{}{}", name, adds_gpu ? "-gpu" : "");
}

}  // namespace milvus
