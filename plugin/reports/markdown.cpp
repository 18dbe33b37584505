#include "plugin/reports/markdown.hpp"

#include <fmt/format.h>

#include "lib/util/terminal.hpp"
#include "lib/util/text.hpp"

// Quotes text as Markdown code. The fence is made longer than any run of backticks in the text, so the text
// cannot end it.
namespace plugin::markdown {

std::string code_span(const std::string& text) {
  std::string fence = "`";
  while (util::contains(text, fence)) fence += '`';
  return fmt::format("{0} {1} {0}", fence, util::replaced(util::printable(text), "\n", " "));
}

std::string code_block(const std::string& text, const char* language) {
  std::string fence = "```";
  while (util::contains(text, fence)) fence += '`';
  return fmt::format("{0}{1}\n{2}{0}\n", fence, language, text);
}

}  // namespace plugin::markdown
