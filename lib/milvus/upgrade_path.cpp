#include "lib/milvus/upgrade_path.hpp"

#include <algorithm>

#include "lib/util/error.hpp"
#include "lib/util/text.hpp"

// Lists the upgrades that Milvus forbids, each with its source and its fix, and computes the intermediate
// versions that lead from the running version to a target.
namespace milvus {
namespace {

struct VersionRange {
  VersionNumber from = {0, 0, 0};
  VersionNumber below = {99, 0, 0};
  const char* with = "";  // how the suffix begins
  const char* without = nullptr;

  bool contains(const Version& version) const {
    return version.number >= from && version.number < below && version.suffix.starts_with(with) &&
           (without == nullptr || !version.suffix.starts_with(without));
  }
};

// A forbidden upgrade. A row without an `old` range applies to an install too.
struct ForbiddenStep {
  std::optional<VersionRange> old;
  VersionRange next;
  const char* why;
  const char* source;
  const char* remedy;                   // {} is the recommended release of `series`
  std::optional<VersionNumber> series;  // whose recommended release to take instead
};

constexpr VersionNumber last_before_streaming = {2, 5, 16};

// The first row that matches is reported, so the rows are in the order in which to deal with them.
constexpr std::array forbidden_steps = {
    ForbiddenStep{VersionRange{.below = {2, 2, 0}},
                  {.from = {2, 2, 0}},
                  "the format of the metadata changed in 2.2",
                  "Milvus's guide \"Upgrade Milvus Cluster with Helm Chart\"",
                  "Run Milvus's metadata migration first, then give --skip milvus-version-path."},
    ForbiddenStep{VersionRange{.below = last_before_streaming},
                  {.from = streaming_series},
                  "2.6 needs 2.5.16 or later first",
                  "the Milvus chart's README",
                  "Upgrade to {} first; a cluster also needs the mixed coordinator. helm milvus route prints "
                  "every step.",
                  last_before_streaming},
    ForbiddenStep{VersionRange{{2, 6, 0}, {2, 6, 1}, "rc"},
                  {.from = {2, 6, 0}, .without = "rc"},
                  "2.6.0-rc1 cannot be upgraded",
                  "the Milvus chart's README",
                  "Install the new version beside it, and move the data."},
    ForbiddenStep{VersionRange{.without = "rc"},
                  {{2, 6, 0}, {2, 6, 1}, "rc"},
                  "2.6.0-rc1 cannot take over an existing installation",
                  "its release notes",
                  "Use {}.",
                  streaming_series},
    ForbiddenStep{VersionRange{.below = streaming_series},
                  {.from = {3, 0, 0}},
                  "the way to 3.0 starts only from 2.6",
                  "Milvus's upgrade guides for 3.0",
                  "Upgrade to {} first. helm milvus route prints every step.",
                  streaming_series},
    ForbiddenStep{std::nullopt,
                  {{2, 4, 13}, {2, 4, 14}, "", "hotfix"},
                  "2.4.13 can fail to find its collections after a restart",
                  "Milvus's release notes for 2.4.13-hotfix",
                  "Use 2.4.13-hotfix or later, such as {}.",
                  VersionNumber{2, 4, 0}},
};

}  // namespace

const Series* find_series(const Version& version) {
  const auto found = std::ranges::find(known_series, version.series(),
                                       [](const Series& each) { return Version{each.recommended}.series(); });
  return found == known_series.end() ? nullptr : &*found;
}

Version recommended_for(const Version& version) {
  const Series* series = find_series(version);
  return {series == nullptr ? version.number : std::max(series->recommended, version.number)};
}

std::string known_loss_of(const Version& version) {
  if (version.number != switching_series) return "";
  return fmt::format("{} can silently lose data in a compaction, according to the release notes of 3.0.1.",
                     version.str());
}

std::optional<Prohibition> prohibition_of(const std::optional<Version>& from, const Version& to) {
  if (from == to) return std::nullopt;
  for (const auto& rule : forbidden_steps) {
    if (!rule.next.contains(to) || (rule.old && !(from && rule.old->contains(*from)))) continue;
    const auto instead = rule.series ? std::optional(recommended_for({*rule.series})) : std::nullopt;
    return Prohibition{fmt::format("{}, according to {}", rule.why, rule.source),
                       fmt::format(fmt::runtime(rule.remedy), instead ? instead->str() : ""), instead};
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
    throw util::Refused("The rules know Milvus {} to {}, and not {}.",
                        Version{known_series.front().recommended}.series_str(), newest_known().series_str(),
                        target.series_str());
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
