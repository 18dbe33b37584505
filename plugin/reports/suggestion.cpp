#include "plugin/reports/suggestion.hpp"

#include "checks/engine/advice.hpp"
#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/writer.hpp"
#include "plugin/reports/markdown.hpp"

// Writes the sentence that introduces the suggested values, and the values themselves.
namespace plugin {
namespace {

// Returns what the change does with the values, such as "passes".
std::string outcome_with(const checks::SuggestedValues& suggested) {
  if (suggested.verdict == checks::Verdict::blocked)
    return "is blocked only by " + util::listed(suggested.remaining, suggested.remaining.size());
  return suggested.verdict == checks::Verdict::needs_plugin ? "passes with helm milvus upgrade" : "passes";
}

std::string suggestion_lead(const checks::Change& change, const checks::SuggestedValues& suggested) {
  const auto where = checks::takes_values_as_yaml(change) ? " " + checks::values_location_of(change) : "";
  const auto outcome = outcome_with(suggested);
  if (suggested.undoing.empty())
    return fmt::format("Add these values{}. Rendered and checked with them, the change {}:", where, outcome);
  const auto paths = util::listed(suggested.undoing, suggested.undoing.size());
  if (suggested.cancels_request) {
    return fmt::format(
        "These values cancel the change that you asked for, since they override {}. To make that change, "
        "follow the advice above. To give it up, add them{}; the release then {}:",
        paths, where, outcome);
  }
  return fmt::format(
      "These values undo part of what you asked for, since they override {}. If you can do without that, add "
      "them{}. Rendered and checked with them, the rest of the change {}:",
      paths, where, outcome);
}

std::string values_to_add(const checks::Change& change, const checks::SuggestedValues& suggested) {
  if (!checks::takes_values_as_yaml(change))
    return util::printable("--set " + util::shell_word(helm::set_argument(suggested.values)));
  return util::printable(std::string(util::trimmed(yaml::to_yaml(helm::as_tree(suggested.values)))));
}

}  // namespace

util::Message suggestion_text(const Presentation& presentation) {
  const auto& suggested = presentation.report.suggested;
  if (!suggested) return {};
  return util::message("\n{}\n{}\n", suggestion_lead(presentation.change, *suggested),
                       util::Message(util::Verbatim{values_to_add(presentation.change, *suggested)}));
}

std::string suggestion_markdown(const Presentation& presentation) {
  const auto& suggested = presentation.report.suggested;
  if (!suggested) return "";
  return fmt::format("\n### Values\n\n{}\n\n{}", suggestion_lead(presentation.change, *suggested),
                     markdown::code_block(values_to_add(presentation.change, *suggested) + '\n'));
}

util::Json undoes_json(const checks::Report& report) {
  const auto suggested = report.suggested.value_or(checks::SuggestedValues());
  const char* some = suggested.undoing.empty() ? "nothing" : "part";
  return {{"request", suggested.cancels_request ? "all" : some}, {"paths", suggested.undoing}};
}

}  // namespace plugin
