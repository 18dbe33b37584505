#include "util/phrases.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "util/json.hpp"
#include "util/text.hpp"

namespace util {
namespace {

using Words = std::span<const std::string_view>;

bool is_letter(char c) {
  return std::isalpha(static_cast<unsigned char>(c)) != 0;
}

// A quote that follows a letter is an apostrophe.
std::size_t end_of_word(std::string_view line, std::size_t start) {
  auto end = start;
  for (; end < line.size() && line[end] != ' '; ++end) {
    if (line[end] != '\'' || (end > start && (is_letter(line[end - 1]) || line[end - 1] == '\\'))) continue;
    if (const auto closing = line.find('\'', end + 1); closing != std::string_view::npos) end = closing;
  }
  return end;
}

std::vector<std::string_view> words_of(std::string_view line) {
  std::vector<std::string_view> words;
  for (auto start = line.find_first_not_of(' '); start != std::string_view::npos;) {
    const auto end = end_of_word(line, start);
    words.push_back(line.substr(start, end - start));
    start = line.find_first_not_of(' ', end);
  }
  return words;
}

// From the first to the last, with the spaces between them.
std::string_view text_of(Words words) {
  return {words.front().data(), words.back().data() + words.back().size()};
}

// A word of dots alone is a folder.
bool ends_clause(std::string_view word) {
  return contains(",.;:", word.substr(word.size() - 1)) &&
         word.find_first_not_of("./") != std::string_view::npos;
}

bool is_flag(std::string_view word) {
  const auto name = word.find_first_not_of('-');
  return (name == 2 || (name == 1 && word.size() == 2)) && is_letter(word[name]);
}

// Whether the second word may be the value of the first.
bool begins_with_value(Words words) {
  return words.size() > 1 && is_flag(words[0]) && !contains(words[0], "=") && !ends_clause(words[0]) &&
         !is_flag(words[1]) && words[0].data() + words[0].size() + 1 == words[1].data();
}

bool is_program(std::string_view word) {
  return holds({"helm", "kubectl", "flux"}, word);
}

// How many words the command has that these begin with. In a sentence, it ends with its clause or before a
// word of prose, and its last word is one that no sentence would have.
std::size_t command_length(Words words) {
  std::size_t length = std::min<std::size_t>(words.size(), words.size() > 1 && words[1] == "milvus" ? 3 : 2);
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (holds({"and", "or", "the", "with", "without"}, words[i]) && !is_flag(words[i - 1])) break;
    const bool is_last = ends_clause(words[i]);
    const auto word = words[i].substr(0, words[i].size() - (is_last ? 1 : 0));
    if (!std::ranges::all_of(word, is_letter) || begins_with_value(words.subspan(i - 1)) ||
        (i + 1 == words.size() && !is_last))
      length = std::max(length, i + 1);
    if (is_last) return std::min(length, i + 1);
  }
  return length;
}

std::vector<std::string_view> parts_of(Words words) {
  std::vector<std::string_view> parts;
  while (!words.empty()) {
    const std::size_t count = begins_with_value(words) ? 2 : 1;
    parts.push_back(text_of(words.first(count)));
    words = words.subspan(count);
  }
  return parts;
}

}  // namespace

std::vector<Phrase> phrases_of(std::string_view line) {
  const auto all = words_of(line);
  std::vector<Phrase> phrases;
  const char* previous_end = line.data();
  for (Words words = all; !words.empty();) {
    std::size_t count = begins_with_value(words) ? 2 : 1;
    if (is_program(words[0]))
      count = phrases.empty() && is_command(line) ? words.size() : command_length(words);
    const auto text = text_of(words.first(count));
    phrases.push_back({{previous_end, text.data()}, text, parts_of(words.first(count))});
    previous_end = text.data() + text.size();
    words = words.subspan(count);
  }
  return phrases;
}

bool is_command(std::string_view text) {
  const auto words = words_of(text);
  return !words.empty() && (is_program(words.front()) || words.front() == "--set") &&
         !ends_clause(words.back());
}

bool ends_in_quotes(std::string_view text) {
  bool is_open = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' && !is_open) {
      ++i;
    } else if (text[i] == '\'') {
      is_open = !is_open;
    }
  }
  return is_open;
}

}  // namespace util
