#pragma once

#include <array>
#include <vector>

#include "lib/milvus/instance.hpp"

// Which steps between versions Milvus allows, and where a route stops on its way.
namespace milvus {

// The first version with streaming nodes and without index nodes or separate coordinators.
inline constexpr VersionNumber streaming_series = {2, 6, 0};

// The first version that can switch its queue, and run Woodpecker as a service.
inline constexpr VersionNumber switching_series = {3, 0, 0};

struct Series {
  VersionNumber recommended;  // the patch release to land on
  VersionNumber first_chart;  // the oldest chart to run it with
  VersionNumber next_chart;   // the charts below this one were made for it
};

// Oldest first. The rules were compared with the guides and release notes up to the last of these.
// 2.5.21 and 2.5.27 fix vulnerabilities, 2.6.14 to 2.6.16 fix upgrades from 2.5, and 3.0.1 fixes a silent
// loss of data. Charts 4.2.21 to 4.2.29 are left out, because their README warns of them.
inline constexpr std::array known_series = {
    Series{{2, 2, 16}, {4, 0, 0}, {4, 1, 0}},   Series{{2, 3, 22}, {4, 1, 0}, {4, 1, 29}},
    Series{{2, 4, 24}, {4, 1, 29}, {4, 2, 21}}, Series{{2, 5, 27}, {4, 2, 30}, {5, 0, 0}},
    Series{{2, 6, 22}, {5, 0, 0}, {6, 0, 0}},   Series{{3, 0, 1}, {5, 0, 0}, {6, 0, 0}},
};

inline Version newest_known() {
  return {known_series.back().recommended};
}

// Null if the rules do not know its series.
const Series* find_series(const Version& version);

// Milvus validated the step to 3.0 only from this version, and with this chart.
inline constexpr VersionNumber validated_before_3 = {2, 6, 20};
inline constexpr VersionNumber validated_chart_for_3 = {5, 0, 22};

struct Prohibition {
  std::string why;  // with its source
  std::string remedy;
  std::optional<Version> instead;  // a version that can be reached, and leads on
};

// Why Milvus does not allow this step, or nothing. `from` is nothing for an install. A step to an older minor
// version is not judged here.
std::optional<Prohibition> prohibition_of(const std::optional<Version>& from, const Version& to);

// What has run on an installation's data.
struct Start {
  Version oldest;  // that a component last ran
  Version newest;  // that may have run
  bool needs_mixed_coordinator = false;
};

// The versions to run one after the other, ending with `target`. None if it is there already. Throws Refused,
// with the reason, if there is no way.
std::vector<Version> stops_between(const Start& start, const Version& target);

// The recommended patch release of its series, or the version itself if that is later.
Version recommended_for(const Version& version);

// How this release is known to lose data, as a sentence; or "".
std::string known_loss_of(const Version& version);

// "2.6" is that series' recommended release, and "2.6.16" or "v2.6.16" is itself. Throws an Error otherwise.
Version parse_target(const std::string& text);

// The image tag of a version, of the same kind of build as `like`.
std::string tag_of(const Version& version, const Version& like);

}  // namespace milvus
