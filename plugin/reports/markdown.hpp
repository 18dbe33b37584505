#pragma once

#include <string>

// Quotes untrusted text for Markdown, so that nothing in it becomes markup, a link or a mention.
namespace plugin::markdown {

std::string code_span(const std::string& text);

// `text` must be printable, and end with a newline.
std::string code_block(const std::string& text, const char* language = "text");

}  // namespace plugin::markdown
