#include "util/wrapping.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <cctype>
#include <span>
#include <vector>

#include "util/phrases.hpp"
#include "util/text.hpp"

namespace util {
namespace {

using TextLines = std::span<const std::string_view>;
constexpr auto nowhere = std::string_view::npos;

// Text in a narrower column is hard to read.
constexpr std::size_t least_room = 24;

// The columns that it takes on a terminal.
std::size_t width_of(std::string_view text) {
  std::string plain(text);
  for (auto at = plain.find('\033'); at != nowhere; at = plain.find('\033', at))
    plain.erase(at, std::min(plain.find('m', at), plain.size()) - at + 1);
  // fmt knows how wide a character is, and shows that by the padding that it adds.
  const auto padded = 2 * plain.size();
  return padded - (fmt::formatted_size("{:{}}", plain, padded) - plain.size());
}

// Puts phrases on lines. The first line begins with `lead`, and the others with `indent` spaces.
class Paragraph {
 public:
  Paragraph(std::string lead, std::size_t indent, std::size_t width)
      : m_text(std::move(lead)), m_column(width_of(m_text)), m_indent(indent), m_width(width) {}

  std::string filled_with(std::string_view text) && {
    for (const Phrase& phrase : phrases_of(text)) {
      const auto size = width_of(phrase.text);
      if (m_column > m_indent && !m_is_fresh && m_column + phrase.gap.size() + size > m_width)
        break_line(m_indent);
      if (!m_is_fresh) append(phrase.gap);
      if (m_column + size <= m_width) {
        append(phrase.text);
      } else {
        append_continued(phrase.parts);
      }
    }
    return std::move(m_text) + '\n';
  }

 private:
  void append(std::string_view text) {
    m_text += text;
    m_column += width_of(text);
    m_is_fresh = false;
  }

  void break_line(std::size_t indent) {
    m_text += '\n' + std::string(indent, ' ');
    m_column = indent;
    m_is_fresh = true;
  }

  void append_continued(const std::vector<std::string_view>& parts) {
    constexpr std::string_view continuation = " \\";
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const auto needed = 1 + width_of(parts[i]) + (i + 1 < parts.size() ? continuation.size() : 0);
      if (i > 0 && m_column + needed > m_width) {
        append(continuation);
        break_line(m_indent + 2);
      } else if (i > 0) {
        append(" ");
      }
      append(parts[i]);
    }
  }

  std::string m_text;
  std::size_t m_column;
  std::size_t m_indent;
  std::size_t m_width;
  bool m_is_fresh = true;  // no phrase is on this line yet
};

std::size_t widest_part(std::string_view text) {
  std::size_t widest = 0;
  for (const Phrase& phrase : phrases_of(text)) {
    for (const auto part : phrase.parts) widest = std::max(widest, width_of(part));
  }
  return widest;
}

// "key:" or "key: value", whose meaning a line break or another indentation would change.
bool is_yaml_field(std::string_view text) {
  if (text.starts_with("- ")) text.remove_prefix(2);
  const auto key = text.substr(0, text.find(' '));
  return key.ends_with(':') && std::islower(static_cast<unsigned char>(key.front())) != 0 &&
         text.find(' ') == text.rfind(' ');
}

// What stands before the line's first two spaces in a row, such as "NOTE" or an option in the help; or "".
std::string_view label_of_line(std::string_view line, std::size_t width) {
  const auto label = line.substr(0, line.find("  ", line.find_first_not_of(' ')));
  const bool is_in_a_command = is_command(line) || ends_in_quotes(label);
  return is_in_a_command || trimmed(label) == trimmed(line) || width_of(label) > width ? "" : label;
}

std::string wrapped_line(std::string_view line, std::size_t width) {
  const auto indented = [&](std::size_t indent, std::string_view text) {
    return Paragraph(std::string(indent, ' '), indent, width).filled_with(text);
  };
  const auto indent = line.find_first_not_of(' ');
  if (indent == nowhere || is_yaml_field(line.substr(indent))) return std::string(line) + '\n';
  // The description of a long option stands far in, on a line of its own.
  constexpr std::size_t shallow = 6;
  if (indent > shallow && indent + least_room > width) return indented(shallow, line.substr(indent));
  if (width_of(line) <= width) return std::string(line) + '\n';

  const auto label = label_of_line(line, width);
  if (label.empty()) return indented(indent, line.substr(indent));
  const auto lead = line.substr(0, line.find_first_not_of(' ', label.size()));
  const auto text = line.substr(lead.size());
  if (width_of(lead) + std::max(least_room, widest_part(text)) <= width)
    return Paragraph(std::string(lead), width_of(lead), width).filled_with(text);
  return std::string(label) + '\n' + indented(std::min(indent + 4, shallow), text);
}

// Where the columns begin, if this line is the heading of a table. Else there are none.
std::vector<std::size_t> columns_under(std::string_view line) {
  const auto fits_heading = [](unsigned char c) { return std::isupper(c) != 0 || c == ' ' || c == ','; };
  if (line.starts_with(' ') || !contains(line, "  ") || !std::ranges::all_of(line, fits_heading)) return {};
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at != nowhere; at = line.find_first_not_of(' ', line.find("  ", at)))
    starts.push_back(at);
  return starts;
}

// The cells of a row. There are none if the line does not keep to these columns.
std::vector<std::string_view> cells_of(std::string_view line, const std::vector<std::size_t>& columns) {
  std::vector<std::string_view> cells;
  std::size_t start = 0;
  for (std::size_t i = 1; i < columns.size(); ++i) {
    auto end = line.find("  ", start);
    while (end != nowhere && width_of(line.substr(0, end + 2)) < columns[i]) end = line.find("  ", end + 1);
    if (end == nowhere || width_of(line.substr(0, end + 2)) != columns[i]) return {};
    cells.push_back(trimmed(line.substr(start, end - start)));
    start = end + 2;
  }
  cells.push_back(line.substr(start));
  return cells;
}

// Each row as a paragraph, with a line for each cell.
std::string as_records(TextLines table, const std::vector<std::size_t>& columns, std::size_t width) {
  const auto heading = cells_of(table.front(), columns);
  std::size_t longest = 0;
  for (const auto name : heading) longest = std::max(longest, name.size());
  std::string text;
  for (const auto row : table.subspan(1)) {
    if (!text.empty()) text += '\n';
    const auto cells = cells_of(row, columns);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!cells[i].empty())
        text += wrapped_line(fmt::format("{:{}}  {}", heading[i], longest, cells[i]), width);
    }
  }
  return text;
}

std::string wrapped_table(TextLines table, const std::vector<std::size_t>& columns, std::size_t width) {
  // Its last column may be narrow, since a table is easier to take in than records.
  constexpr std::size_t least_column = 16;
  const auto has_room = [&](std::string_view row) {
    return width_of(row) <= width ||
           columns.back() + std::max(least_column, widest_part(cells_of(row, columns).back())) <= width;
  };
  if (!std::ranges::all_of(table, has_room)) return as_records(table, columns, width);
  std::string text;
  for (const auto row : table) {
    const auto last = cells_of(row, columns).back();
    text += Paragraph(std::string(row.substr(0, row.size() - last.size())), columns.back(), width)
                .filled_with(last);
  }
  return text;
}

// How many lines a command takes whose quoted word has line breaks in it. It is 1 for any other line.
std::size_t lines_in_quotes(TextLines lines) {
  if (!is_command(lines.front())) return 1;
  std::string command;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!ends_in_quotes(command.append(lines[i]))) return i + 1;
  }
  return 1;
}

}  // namespace

std::string wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string_view> all;
  for (std::size_t start = 0; start < text.size();) {
    const auto end = std::min(text.find('\n', start), text.size());
    all.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  std::string result;
  for (TextLines lines = all; !lines.empty();) {
    const auto columns = columns_under(lines.front());
    std::size_t count = lines_in_quotes(lines);
    while (!columns.empty() && count < lines.size() && !cells_of(lines[count], columns).empty()) ++count;
    if (count == 1) {
      result += wrapped_line(lines.front(), width);
    } else if (!columns.empty()) {
      result += wrapped_table(lines.first(count), columns, width);
    } else {
      for (const auto line : lines.first(count)) result.append(line) += '\n';
    }
    lines = lines.subspan(count);
  }
  if (!text.empty() && !text.ends_with('\n')) result.pop_back();
  return result;
}

std::size_t terminal_width(std::FILE* stream) {
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::string fitted(std::string_view text, std::FILE* stream) {
  const auto width = terminal_width(stream);
  return width == 0 ? std::string(text) : wrapped(text, width);
}

}  // namespace util
