#include "lib/util/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "lib/util/json.hpp"
#include "lib/util/process.hpp"

// Prints messages and asks questions on a terminal. Layout wraps prose between words, continues a long
// command after a backslash, and turns a table that is too wide into a list of records.
namespace util {
namespace {

// Text in a narrower column is hard to read.
constexpr std::size_t narrowest_column = 16;

// Returns the number of columns that the text takes on a terminal.
std::size_t width_of(const std::string& text) {
  // fmt knows how wide a character is, and shows that by the padding that it adds.
  const auto padded = 2 * text.size();
  return padded - (fmt::formatted_size("{:{}}", text, padded) - text.size());
}

// Splits a command line where a shell accepts a backslash and a line break. A flag stays with its value.
std::vector<std::string> pieces_of_command(const std::string& line) {
  std::vector<std::string> pieces(1);
  char open_quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    const std::string& last = pieces.back();
    if (c == ' ' && open_quote == 0 &&
        (!last.starts_with('-') || line[i + 1] == '-' || contains(last, " "))) {
      pieces.emplace_back();
      continue;
    }
    pieces.back() += c;
    if (c == '\\' && open_quote != '\'' && i + 1 < line.size()) {
      pieces.back() += line[++i];
    } else if (c == open_quote || (open_quote == 0 && (c == '\'' || c == '"'))) {
      open_quote = open_quote == 0 ? c : '\0';
    }
  }
  return pieces;
}

// Lays a message out in lines of a given width.
class Layout {
 public:
  explicit Layout(const Printer& printer) : m_printer(printer) {}

  std::string of(const Message& message) && {
    add(message);
    place_phrase();
    return std::move(m_text);
  }

 private:
  void add(const Message& message) {
    for (const auto& part : message.parts()) std::visit([&](const auto& each) { add_part(each); }, part);
  }

  void add_part(const std::string& prose) {
    for (const char c : printable(prose)) {
      if (c != ' ' && c != '\n') {
        m_phrase.back() += c;
        continue;
      }
      place_phrase();
      if (c == ' ') {
        ++m_gap;
      } else {
        end_line();
      }
    }
  }

  void add_part(const Command& command) {
    const auto pieces = pieces_of_command(printable(command.str(m_printer.cluster)));
    m_phrase.back() += pieces.front();
    m_phrase.insert(m_phrase.end(), pieces.begin() + 1, pieces.end());
  }

  void add_part(const Verbatim& verbatim) {
    place_phrase();
    append(std::string(std::exchange(m_gap, 0), ' '));
    const bool is_coloured = m_printer.colour && verbatim.colour != 0;
    if (is_coloured) m_text += fmt::format("\033[1;{}m", verbatim.colour);
    append(printable(verbatim.text));
    if (is_coloured) m_text += "\033[0m";
    m_has_words = m_column > 0;
  }

  void add_part(const Table& table) {
    if (table.rows.empty()) return;
    auto widths = column_widths(table.rows, m_printer.cluster);
    widths.pop_back();
    const auto lead = std::accumulate(widths.begin(), widths.end(), 2 * widths.size());
    const auto has_room = [&](const std::vector<Message>& row) { return fits_after(lead, row.back()); };
    if (table.has_heading && !std::ranges::all_of(table.rows, has_room)) return add_records(table.rows);
    for (const auto& row : table.rows) {
      if (has_room(row)) {
        add_row(row, widths);
      } else {
        add(row.front() + "\n    " + row.back() + "\n");
      }
    }
  }

  // Whether the cell can be wrapped into the room that is left after `lead` columns.
  bool fits_after(std::size_t lead, const Message& cell) const {
    if (fits(lead + width_of(cell.str(m_printer.cluster)))) return true;
    if (!fits(lead + narrowest_column)) return false;
    const Printer narrow{m_printer.cluster, m_printer.width - lead};
    return std::ranges::all_of(split(narrow.format(cell), '\n'),
                               [&](const std::string& line) { return width_of(line) <= narrow.width; });
  }

  void add_row(const std::vector<Message>& row, const std::vector<std::size_t>& widths) {
    for (std::size_t i = 0; i < widths.size(); ++i)
      append(fmt::format("{:{}}  ", printable(row[i].str(m_printer.cluster)), widths[i]));
    add(row.back() + "\n");
  }

  // Gives each row a paragraph, with a line for each cell.
  void add_records(const Rows& rows) {
    for (const auto& row : std::span(rows).subspan(1)) {
      if (&row != &rows[1]) end_line();
      Table record{.has_heading = false};
      for (std::size_t i = 0; i < row.size(); ++i) {
        if (!row[i].empty()) record.rows.push_back({rows.front()[i], row[i]});
      }
      add_part(record);
    }
  }

  // Puts the collected word, or command, on this line or the next.
  void place_phrase() {
    const auto pieces = std::exchange(m_phrase, {""});
    const auto whole = fmt::to_string(fmt::join(pieces, " "));
    if (whole.empty()) return;
    const auto gap = std::exchange(m_gap, 0);
    if (m_has_words && !fits(m_column + gap + width_of(whole))) {
      break_line(m_indent);
    } else {
      append(std::string(gap, ' '));
    }
    if (!std::exchange(m_has_words, true)) m_indent = m_column;
    if (fits(m_column + width_of(whole))) return append(whole);

    constexpr std::string_view continuation = " \\";
    append(pieces.front());
    for (std::size_t i = 1; i < pieces.size(); ++i) {
      if (fits(m_column + 1 + width_of(pieces[i]) + (i + 1 < pieces.size() ? continuation.size() : 0))) {
        append(" ");
      } else {
        m_text += continuation;
        break_line(m_indent + 2);
      }
      append(pieces[i]);
    }
  }

  bool fits(std::size_t columns) const { return m_printer.width == 0 || columns <= m_printer.width; }

  void append(const std::string& text) {
    m_text += text;
    const auto line_break = text.rfind('\n');
    m_column = (line_break == std::string::npos ? m_column : 0) + width_of(text.substr(line_break + 1));
  }

  void break_line(std::size_t indent) { append('\n' + std::string(indent, ' ')); }

  void end_line() {
    break_line(0);
    m_gap = m_indent = 0;
    m_has_words = false;
  }

  const Printer& m_printer;
  std::string m_text;
  std::vector<std::string> m_phrase{""};  // the word that is being collected, or the pieces of a command
  std::size_t m_gap = 0;                  // the number of spaces before it
  std::size_t m_column = 0;
  std::size_t m_indent = 0;  // where the first word of this paragraph stands
  bool m_has_words = false;
};

}  // namespace

std::string printable(std::string_view text) {
  // Converting to JSON and back replaces any bytes that are not UTF-8.
  auto result = util::text(Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace)));
  for (std::size_t i = 0; i < result.size(); ++i) {
    const auto byte = static_cast<unsigned char>(result[i]);
    if ((byte < ' ' && byte != '\n') || byte == 0x7F) result[i] = byte == '\t' ? ' ' : '?';
    if (byte == 0xC2 && static_cast<unsigned char>(result[i + 1]) < 0xA0) result.replace(i, 2, "?");
  }
  return result;
}

Printer Printer::for_stream(std::FILE* stream, ClusterChoice cluster) {
  winsize size{};
  if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0) return {std::move(cluster)};
  return {std::move(cluster), size.ws_col, environment("NO_COLOR").empty() && environment("TERM") != "dumb"};
}

std::string Printer::format(const Message& message) const {
  return Layout(*this).of(message);
}

void ProgressLine::show(const std::string& text) {
  if (text == m_shown) return;
  m_shown = text;
  fmt::print(stderr, "\r\x1b[K{}", printable(text).substr(0, m_width - 1));
}

void say(const Message& line, const ClusterChoice& cluster) {
  std::fputs(Printer::for_stream(stderr, cluster).format(line + "\n").c_str(), stderr);
}

bool has_terminal() {
  return isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1;
}

bool ask(const std::string& question) {
  std::fputs((question + " [y/N] ").c_str(), stderr);
  std::array<char, 64> line{};
  const auto answer =
      std::fgets(line.data(), line.size(), stdin) == nullptr ? "" : lowercase(trimmed(line.data()));
  return answer == "y" || answer == "yes";
}

}  // namespace util
