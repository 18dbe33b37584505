// Markdown in which any text stays text: within these, nothing is markup, a link or a mention.
#pragma once

#include <string>

namespace plugin::markdown {

std::string code_span(const std::string& text);

// `text` is printable, and ends with a newline.
std::string code_block(const std::string& text);

}  // namespace plugin::markdown
