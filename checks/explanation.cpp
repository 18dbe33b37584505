#include "checks/explanation.hpp"

#include "util/text.hpp"
#include "yaml/reader.hpp"

namespace checks {
namespace {

constexpr std::string_view explanations_yaml =
#include "explanations.inc"
    ;

std::map<std::string, Explanation> read_explanations() {
  const auto texts = yaml::parse(explanations_yaml);
  std::map<std::string, Explanation> all;
  for (const auto& entry : texts.items()) {
    const auto field = [&](const char* name) { return util::text(entry.value(), name); };
    all[entry.key()] = {field("fault"), field("way-out"), field("example"),
                        util::split(field("commands"), '\n')};
  }
  return all;
}

}  // namespace

const std::map<std::string, Explanation>& explanations() {
  static const auto all = read_explanations();
  return all;
}

}  // namespace checks
