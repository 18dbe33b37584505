#include "lib/yaml/stream.hpp"

#include <algorithm>

#include "lib/util/encoding.hpp"
#include "lib/util/text.hpp"

// Splits a YAML stream at its --- and ... lines without parsing it, so that each document keeps its exact
// text and its line numbers. UTF-16 input is converted to UTF-8 first.
namespace yaml {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::size_t max_documents = 200'000;

// At the start of a line, --- and ... always end a document, even within a block scalar or quotes.
bool is_marker(std::string_view line, std::string_view marker) {
  return line.starts_with(marker) && util::trimmed(line.substr(3, 1)).empty();
}

bool has_content(std::string_view line) {
  const auto content = util::trimmed(line);
  return !content.empty() && content[0] != '#';
}

std::vector<Document> split_documents(std::string_view text, std::string_view name) {
  std::vector<Document> documents;
  Document current{.number = 1, .line = 1};
  std::size_t start = 0;
  std::size_t body_start = 0;
  bool has_marker = false;
  const auto finish = [&](std::size_t body_end, std::size_t end, std::size_t next_line) {
    current.text = text.substr(start, end - start);
    if (!current.is_empty) current.body = text.substr(body_start, body_end - body_start);
    if (end > start) documents.push_back(current);
    if (documents.size() > max_documents)
      throw util::Error("{} has more than the limit of {} documents", name, max_documents);
    // Comments above the first --- get no number, since a person would not count them as a document.
    current = {.number = current.number + (has_marker || !current.is_empty ? 1 : 0), .line = next_line};
    start = end;
    has_marker = false;
  };
  for (std::size_t position = 0, number = 1; position < text.size(); ++number) {
    const auto end = std::min(text.find('\n', position), text.size() - 1) + 1;
    auto line = text.substr(position, end - position);
    if (util::contains(line, std::string_view("\0", 1))) {
      throw util::Error("{}: document {}, line {}: this is binary data, not YAML", name, current.number,
                        number);
    }
    if (line.starts_with(utf8_mark)) line.remove_prefix(utf8_mark.size());  // files that were concatenated
    if (is_marker(line, "---")) {
      finish(position, position, number);
      has_marker = true;
      line.remove_prefix(3);
    } else if (is_marker(line, "...")) {
      finish(position, end, number + 1);
      line = {};
    }
    if (current.is_empty && has_content(line) && !line.starts_with("%YAML")) {
      current.is_empty = false;
      current.line = number;
      body_start = end - line.size();
    }
    position = end;
  }
  finish(text.size(), text.size(), 0);
  return documents;
}

}  // namespace

Stream::Stream(std::string text, std::string name) : m_text(std::move(text)), m_name(std::move(name)) {
  if (m_text.starts_with("\xFF\xFE") || m_text.starts_with("\xFE\xFF")) {  // PowerShell writes UTF-16
    auto utf8 = util::utf16_to_utf8(m_text);
    if (!utf8) throw util::Error("{} begins like UTF-16, but is not", m_name);
    m_text = std::move(*utf8);
  }
  m_documents = split_documents(std::string_view(m_text).substr(byte_order_mark().size()), m_name);
}

std::string_view Stream::byte_order_mark() const {
  return m_text.starts_with(utf8_mark) ? utf8_mark : "";
}

Source Stream::source_of(const Document& document) const {
  Source source{m_name, document.number, document.line};
  constexpr std::string_view comment = "# Source: ";
  const auto head = document.is_empty ? "" : std::string_view(document.text.data(), document.body.data());
  if (const auto at = head.find(comment); at != std::string_view::npos) {
    const auto rest = head.substr(at + comment.size());
    source.chart_template = util::trimmed(rest.substr(0, rest.find('\n')));
  }
  return source;
}

util::Json Stream::value(const Document& document) const {
  try {
    return document.is_empty ? util::Json() : parse(document.body, m_alias_budget);
  } catch (const ParseError& error) {
    throw util::Error("{}: {}", Source{m_name, document.number, document.line + error.line - 1}.str(),
                      error.cause);
  }
}

}  // namespace yaml
