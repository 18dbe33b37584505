// Tells apart the reasons for which Helm's dry run fails. Helm gives them only as text.
#pragma once

#include <cstdint>
#include <string_view>

namespace checks {

enum class HelmError : std::uint8_t {
  none,
  chart,         // the chart, its values or anything else not listed here
  pending,       // another operation is in progress
  unknown_kind,  // the cluster does not serve a kind
  not_owned,     // an object exists and is not the release's
  usage,         // a wrong command line, a missing file or a missing chart
  transient,     // a request to the API server failed, and may pass when it is repeated
};

// A message that the chart itself raises is always `chart`, whatever words it has.
HelmError classify_helm_error(std::string_view error);

}  // namespace checks
