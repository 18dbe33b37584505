#pragma once

#include <fmt/format.h>

#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "lib/util/text.hpp"

// Text for a person. A message keeps its prose, its commands and its tables apart until it is printed, so
// that each command gets the user's kube context, and can still be pasted after it has been wrapped.
namespace util {

// The cluster that the user has chosen with flags or environment variables. Each field is "" if they have
// not.
struct ClusterChoice {
  std::string kubeconfig;
  std::string context;
  std::string server;
};

template <typename>
using AsString = std::string;

// A command line of helm, kubectl or flux for the user to paste. Each argument is quoted as one shell word.
class Command {
 public:
  template <typename... Args>
  explicit Command(fmt::format_string<AsString<Args>...> format, const Args&... args)
      : m_line(fmt::format(format, shell_word(fmt::to_string(args))...)) {}

  // Returns a line that is printed as it is, without flags that choose a cluster.
  static Command literal(std::string line);

  // Both return the command with more words. in() adds nothing for "", the namespace of a cluster-scoped
  // object.
  Command with(const Command& words) const;
  Command in(const std::string& ns) const;

  // Returns a kubectl exec with the command that it runs, which follows the flags that choose a cluster.
  Command running(const Command& inside) const;

  std::string str(const ClusterChoice& cluster) const;

 private:
  std::string m_line;
  std::string m_inside;
  bool m_chooses_cluster = true;
};

// Text that must not be wrapped, such as YAML. `colour` is an ANSI colour code, or 0.
struct Verbatim {
  std::string text;
  int colour = 0;
};

class Message;
using Rows = std::vector<std::vector<Message>>;

// Rows in aligned columns. A table without a heading has a label and a text in each row.
struct Table {
  Rows rows;
  bool has_heading = true;
};

class Message {
 public:
  using Part = std::variant<std::string, Command, Verbatim, Table>;

  Message() = default;
  Message(const char* prose) : Message(std::string(prose)) {}
  Message(std::string prose) {
    if (!prose.empty()) m_parts.emplace_back(std::move(prose));
  }
  Message(Command command) : m_parts{std::move(command)} {}
  Message(Verbatim text) : m_parts{std::move(text)} {}
  Message(Table table) : m_parts{std::move(table)} {}

  const std::vector<Part>& parts() const { return m_parts; }
  bool empty() const { return m_parts.empty(); }

  // Whether the last part is prose that ends with a full stop.
  bool ends_sentence() const;

  // Returns the message with a line break at its end, unless it has one.
  Message as_lines() const;

  // Returns the message with two spaces before each line, and a line break at its end. An empty one stays so.
  Message indented() const;

  // Returns the exact text, unwrapped, as JSON and stored records hold it. A person gets it from a Printer.
  std::string str(const ClusterChoice& cluster) const;

  Message& operator+=(const Message& more);

 private:
  std::vector<Part> m_parts;
};

inline Message operator+(Message text, const Message& more) {
  return text += more;
}

// Returns the width of each column, in bytes.
std::vector<std::size_t> column_widths(const Rows& rows, const ClusterChoice& cluster);

template <typename T>
inline constexpr bool is_message =
    std::is_same_v<std::remove_cvref_t<T>, Message> || std::is_same_v<std::remove_cvref_t<T>, Command>;

// A format string that is checked at compile time, with each Message or Command counted as a string.
template <typename... Args>
using MessageFormat = std::conditional_t<(is_message<Args> || ...), fmt::format_string<AsString<Args>...>,
                                         fmt::format_string<Args...>>;

// Puts the arguments, in order, in place of the NUL characters of `frame`.
Message interleave(std::string_view frame, const std::vector<Message>& arguments);

// Works like fmt::format, and also takes a Message or a Command as an argument. If it is given one, every
// placeholder must be a plain {}.
template <typename... Args>
Message message(MessageFormat<Args...> format, Args&&... args) {
  if constexpr ((is_message<Args> || ...)) {
    const auto converted = [](const auto& argument) {
      if constexpr (is_message<decltype(argument)>) {
        return Message(argument);
      } else {
        return Message(fmt::to_string(argument));
      }
    };
    return interleave(fmt::format(format, AsString<Args>(1, '\0')...), {converted(args)...});
  } else {
    return fmt::format(format, std::forward<Args>(args)...);
  }
}

}  // namespace util
