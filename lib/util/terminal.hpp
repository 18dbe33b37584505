#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "lib/util/message.hpp"
#include "lib/util/process.hpp"

// Shows messages to a person, fitted to their terminal, and asks them questions.
namespace util {

// Replaces control characters other than line breaks, so that an object's name cannot drive the terminal.
std::string printable(std::string_view text);

struct Printer {
  ClusterChoice cluster;  // whose flags each command gets
  std::size_t width = 0;  // 0 turns wrapping off
  bool colour = false;

  // Returns a printer that wraps and colours only if the stream goes to a terminal. It respects NO_COLOR.
  static Printer for_stream(std::FILE* stream, ClusterChoice cluster = {});

  // Returns printable text. Prose wraps between words and keeps its indentation. A command stays on one line
  // if it can, and otherwise continues after a backslash. A table wraps in its last column, or becomes a list
  // of records. No word is ever split, so a line may still be too long.
  std::string format(const Message& message) const;
};

// A last line on a terminal's standard error, which is replaced in place.
class ProgressLine {
 public:
  explicit ProgressLine(const Printer& printer)
      : m_width(environment("TERM") == "dumb" ? 0 : printer.width) {}

  bool is_possible() const { return m_width > 0; }

  // Shows as much of the text as fits. "" clears the line.
  void show(const std::string& text);

 private:
  std::size_t m_width;
  std::string m_shown;
};

// Prints one line on standard error, which leaves standard output to Helm and to reports.
void say(const Message& line, const ClusterChoice& cluster = {});

// Whether both standard input and standard error are a terminal.
bool has_terminal();

// Asks on the terminal. Returns whether the user answered yes.
bool ask(const std::string& question);

}  // namespace util
