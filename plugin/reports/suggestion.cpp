#include "plugin/reports/suggestion.hpp"

#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"
#include "plugin/reports/markdown.hpp"

// Writes the sentence that introduces the suggested values, and the values themselves.
namespace plugin {
namespace {

std::string suggestion_lead(const checks::SuggestedValues& suggested) {
  const char* lead = "Add these values. Rendered and checked with them, the change";
  if (suggested.verdict == checks::Verdict::blocked)
    return fmt::format("{} is blocked only by {}:", lead,
                       util::listed(suggested.remaining, suggested.remaining.size()));
  const bool needs_plugin = suggested.verdict == checks::Verdict::needs_plugin;
  return fmt::format("{} passes{}:", lead, needs_plugin ? " with helm milvus upgrade" : "");
}

std::string suggestion_flag(const checks::SuggestedValues& suggested) {
  return util::printable("--set " + util::shell_word(helm::set_argument(suggested.values)));
}

}  // namespace

util::Message suggestion_text(const Presentation& presentation) {
  const auto& suggested = presentation.report.suggested;
  if (!suggested) return {};
  return util::message("\n{}\n{}\n", suggestion_lead(*suggested),
                       util::Message(util::Verbatim{suggestion_flag(*suggested)}));
}

std::string suggestion_markdown(const Presentation& presentation) {
  const auto& suggested = presentation.report.suggested;
  if (!suggested) return "";
  return fmt::format("\n### Values\n\n{}\n\n{}", suggestion_lead(*suggested),
                     markdown::code_block(suggestion_flag(*suggested) + '\n'));
}

}  // namespace plugin
