#include "util/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "util/environment.hpp"
#include "util/json.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"

namespace util {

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

std::string aligned(const Table& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) text += fmt::format("{:{}}  ", row[i], widths[i]);
    text += row.back() + '\n';
  }
  return printable(text);
}

bool takes_colour(std::FILE* stream) {
  return isatty(fileno(stream)) == 1 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

void say(const std::string& line) {
  std::fputs(fitted(printable(line) + '\n', stderr).c_str(), stderr);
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
