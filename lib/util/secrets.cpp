#include "lib/util/secrets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lib/util/encoding.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// Hides secrets and other private values in messages. One store for the whole process collects every value
// that was read, with its pieces and its escaped and encoded forms, and each message is searched for all of
// them. Keys, harmless names and common words are collected too, so that those stay readable.
namespace util {
namespace {

constexpr std::string_view separators = " \t\r\"'`\\=:,;@&?|<>(){}[]";

// Whether the word looks like plain language or a path, such as "Ready", "read-only" or "/usr/bin/env".
bool is_ordinary(std::string_view word) {
  constexpr std::size_t longest = 14;
  std::size_t letters = 0;
  for (const char c : word) {
    letters = std::isalpha(static_cast<unsigned char>(c)) != 0 ? letters + 1 : 0;
    if (letters > longest || (letters == 0 && !contains("-_./$", {&c, 1}))) return false;
  }
  return true;
}

std::string_view unquoted(std::string_view text) {
  constexpr std::string_view quotes = " \t\"',;";
  text.remove_prefix(std::min(text.find_first_not_of(quotes), text.size()));
  return text.substr(0, text.find_last_not_of(quotes) + 1);
}

// Adds the words that are assigned to something, that follow a key such as --password, or that look random.
void add_words(std::string_view line, std::vector<std::string>& pieces) {
  std::string_view previous;
  std::size_t end = 0;
  for (auto start = line.find_first_not_of(separators); start != std::string_view::npos;
       start = line.find_first_not_of(separators, end)) {
    const auto gap = line.substr(end, start - end);
    end = std::min(line.find_first_of(separators, start), line.size());
    const auto word = line.substr(start, end - start);
    const bool is_assigned = gap.find_first_of("=:") != std::string_view::npos && gap != ": ";
    const bool is_announced = (previous.starts_with('-') || gap == ": ") && suggests_secret(previous);
    const bool is_suspect = is_assigned || is_announced || !is_ordinary(word);
    if (is_suspect && !may_show({is_assigned || is_announced ? previous : ""}, word))
      pieces.emplace_back(word);
    previous = word;
  }
}

void add_line(std::string_view line, std::vector<std::string>& pieces) {
  if (line.ends_with(':')) return add_words(line, pieces);
  if (line.starts_with("- ")) line.remove_prefix(2);
  const auto sign = std::min(line.find('='), line.find(": "));
  if (sign != std::string_view::npos) {
    const auto key = unquoted(line.substr(0, sign));
    const auto value = unquoted(line.substr(sign + 1));
    if (!may_show({key}, value)) {
      pieces.emplace_back(value);
    } else if (!value.empty() && key.find_first_of(separators) == std::string_view::npos) {
      return;
    }
  }
  if (!may_show({""}, unquoted(line))) pieces.emplace_back(unquoted(line));
  add_words(line, pieces);
}

// Another program seldom quotes a script, a connection string or a config file whole. So this returns the
// pieces of a text that may be secrets by themselves: its lines, the values that they assign, and the words
// that are not plain language. A setting that may be shown under its own key gives no piece.
std::vector<std::string> pieces_to_hide(std::string_view text) {
  std::vector<std::string> pieces;
  for (const auto& line : split(text, '\n')) add_line(line, pieces);
  return pieces;
}

// Shorter texts are never hidden, since that would garble every message.
constexpr std::size_t shortest = 4;

// The words of Helm's, the API server's and the kubelet's messages that are also common as values.
constexpr std::string_view common_words =
    "access account active address admission allow allowed already always annotation annotations apply auto "
    "available backup basic bool boolean cannot change changed chart check claim client cluster command "
    "config configuration conflict connect connection container containers context create created current "
    "custom data database deadline debug default delete denied deny deployment disabled done else empty "
    "enabled error exceeded exec execution exist existing exists exit expected external fail failed failure "
    "false field file files first forbidden found from full group health helm hook host http https ignore "
    "image immutable info install integer internal invalid json kubernetes label labels latest limit limits "
    "line list liveness local manifest maximum memory metadata minimum missing mount must name namespace "
    "network never node nodes none null number object only patch pending persistent pods policy port "
    "present primary private probe public pull quota read readiness ready refused release replace request "
    "requests required resource resources restricted retain rollback running schema secret server service "
    "spec standalone standard start startup status storage string system template than that then this "
    "timeout true type unable unknown update upgrade user valid validation value values version volume wait "
    "supported warn warning webhook with write yaml";

bool is_alphanumeric(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0;
}

// Whether a word begins or ends at this position. The n of an escaped line break belongs to no word.
bool is_word_edge(std::string_view text, std::size_t at) {
  return at == 0 || at == text.size() || !is_alphanumeric(text[at - 1]) || !is_alphanumeric(text[at]) ||
         (at >= 2 && text[at - 2] == '\\');
}

// Whether the text is too unusual to appear inside another word by chance.
bool is_distinctive(std::string_view text) {
  return text.size() >= 12 ||
         (text.size() >= 8 && text.find_first_of("0123456789") != std::string_view::npos);
}

std::string escaped(std::string_view text) {
  const auto quoted = Json(text).dump(-1, ' ', false, Json::error_handler_t::ignore);
  return quoted.substr(1, quoted.size() - 2);
}

// Finds many texts in a message at once. It ignores case, because templates often change that.
class Texts {
 public:
  void add(std::string_view text) {
    if (text.size() >= shortest) m_texts.insert(lowercase(text));
  }

  // Also adds the forms in which JSON, Go's JSON and a log line escape the text.
  void add_with_escapes(std::string_view text) {
    add(text);
    if (text.find_first_of("\"\\\n\t<>&") == std::string_view::npos) return;
    const auto json = escaped(text);
    for (const auto& form :
         {json, replaced(replaced(replaced(json, "<", "\\u003c"), ">", "\\u003e"), "&", "\\u0026")}) {
      add(form);
      add(escaped(form));
    }
  }

  // Calls `found` with the start and the end of each match. The message must be in lower case.
  void find_in(std::string_view message, const auto& found) const {
    for (std::size_t at = 0; at + shortest <= message.size(); ++at) {
      const auto rest = message.substr(at);
      const auto start = rest.substr(0, shortest);
      for (auto each = m_texts.lower_bound(start); each != m_texts.end() && each->starts_with(start);
           ++each) {
        if (rest.starts_with(*each)) found(at, at + each->size());
      }
    }
  }

 private:
  std::set<std::string, std::less<>> m_texts;
};

// Whether the key certainly holds a secret. Callers have already let through references by name, such as
// "existingSecret" and "secretKeyRef.key".
bool names_secret(std::string_view key) {
  constexpr std::array endings = {"password", "passwords",   "passwd",    "pass",        "secret",
                                  "token",    "credentials", "accesskey", "accesskeyid", "secretkey",
                                  "apikey",   "privatekey",  "authparams"};
  auto plain = lowercase(key);
  std::erase_if(plain, [](char c) { return c == '_' || c == '-'; });
  return std::ranges::any_of(endings, [&](const char* ending) { return plain.ends_with(ending); });
}

// Whether the keys lead into status or managedFields. Controllers write those, and we relay their messages.
bool is_written_by_cluster(const Json& root, const KeyPath& keys) {
  return root.contains("apiVersion") && !keys.empty() &&
         (keys[0] == "status" || (keys.size() > 1 && keys[1] == "managedFields"));
}

class Memory {
 public:
  Memory() {
    for (const auto& word : split(common_words, ' ')) m_shown.add(word);
  }

  void add_secret(std::string_view value) {
    value = trimmed(value);
    if (value.size() < shortest) return;
    m_secrets.add_with_escapes(value);
    m_secrets.add(to_base64(value));
    for (const auto& line : split(value, '\n')) m_unlisted.add_with_escapes(line);
    add_pieces(value);
    add_other_spellings(value);
  }

  void add_later(std::shared_ptr<const Json> values, bool are_defaults) {
    // Limits the memory that waiting trees take when a command reads many releases.
    constexpr std::size_t most = 2000;
    m_waiting.emplace(std::move(values), are_defaults);
    if (m_waiting.size() > most) catch_up();
  }

  std::string hide(std::string_view text, bool only_secrets) {
    catch_up();
    const auto message = lowercase(text);
    std::vector<bool> is_hidden(text.size());
    const auto mark = [&](std::size_t start, std::size_t end) {
      std::fill_n(is_hidden.begin() + static_cast<std::ptrdiff_t>(start), end - start, true);
    };
    m_secrets.find_in(message, mark);
    if (!only_secrets) {
      const auto reach = reach_of_shown(message);
      m_unlisted.find_in(message, [&](std::size_t start, std::size_t end) {
        const bool stands_alone = is_word_edge(message, start) && is_word_edge(message, end);
        if (reach[start] < end && (stands_alone || is_distinctive(text.substr(start, end - start))))
          mark(start, end);
      });
    }
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (!is_hidden[i]) {
        result += text[i];
      } else if (i == 0 || !is_hidden[i - 1]) {
        result += hidden_value;
      }
    }
    return result;
  }

 private:
  void add_pieces(std::string_view value) {
    for (const auto& piece : pieces_to_hide(value)) m_unlisted.add_with_escapes(piece);
  }

  // A template may quote or encode a secret, Go prints a long number with an exponent, and a parser quotes
  // only the part at which it stopped.
  void add_other_spellings(std::string_view value) {
    m_secrets.add(replaced(value, "'", "\\'"));
    std::string encoded;
    std::string spaced;
    for (const char c : value) {
      const bool is_unreserved = is_alphanumeric(c) || contains("-_.~", {&c, 1});
      encoded += is_unreserved ? std::string(1, c) : fmt::format("%{:02x}", static_cast<unsigned char>(c));
      spaced += is_alphanumeric(c) ? c : ' ';
    }
    m_secrets.add(encoded);
    m_secrets.add(replaced(encoded, "%20", "+"));
    for (const auto& run : split(spaced, ' ')) m_unlisted.add(run);
    if (value.size() > 6 && value.find_first_not_of("0123456789") == std::string_view::npos)
      m_secrets.add(fmt::format("{}.{}", value.front(), value.substr(1, value.find_last_not_of('0'))));
  }

  void add_value(const KeyPath& keys, const std::string& value, bool is_default) {
    for (const auto key : keys) m_shown.add(key);
    if (may_show(keys, value)) return m_shown.add(value);
    if (!is_default && !keys.empty() && names_secret(keys.back())) return add_secret(value);
    if (value.size() < shortest) return;
    m_unlisted.add_with_escapes(trimmed(value));
    m_unlisted.add(to_base64(value));
    // Annotations often hold JSON, whose keys then decide. The depth of a text's JSON has no other limit.
    constexpr int deepest = 100;
    const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) { return depth < deepest; };
    const auto inner = value.starts_with('{') ? Json::parse(value, is_shallow, false) : Json();
    if (inner.is_object()) return add_tree(inner, is_default);
    if (contains(value, "://") && contains(value, "@")) add_other_spellings(value);  // a URL with credentials
    add_pieces(value);
  }

  void add_tree(const Json& root, bool are_defaults) {
    KeyPath path;
    for_each_value(root, path, [&](const KeyPath& keys, const Json& value) {
      if (is_written_by_cluster(root, keys)) return;
      add_value(keys, text(value), are_defaults);
      if (keys.size() > 2 && keys.back() == secret_data_key && keys[keys.size() - 3] == "data")
        add_value(keys, from_base64(text(value)).value_or(""), are_defaults);
    });
  }

  void catch_up() {
    for (const auto& [values, are_defaults] : m_waiting) add_tree(*values, are_defaults);
    m_waiting.clear();
  }

  // Returns, for each position, the furthest end of a text that may be shown and begins there or earlier.
  std::vector<std::size_t> reach_of_shown(std::string_view message) const {
    std::vector<std::size_t> reach(message.size());
    const auto note = [&](std::size_t start, std::size_t end) { reach[start] = std::max(reach[start], end); };
    m_shown.find_in(message, [&](std::size_t start, std::size_t end) {
      if (!is_word_edge(message, start) || !is_word_edge(message, end)) return;
      // The pods and PVCs of a StatefulSet add an ordinal to its name.
      const auto ordinal_end = std::min(message.find_first_not_of("0123456789", end + 1), message.size());
      note(start, message.substr(end).starts_with('-') && ordinal_end - end <= 4 ? ordinal_end : end);
    });
    constexpr std::string_view templates = "/templates/";
    for (auto at = message.find(templates); at != std::string_view::npos;
         at = message.find(templates, at + 1))
      note(message.find_last_of(" \n(\"", at) + 1,
           std::min(message.find_first_of(" \n:\"", at), message.size()));
    for (std::size_t i = 1; i < reach.size(); ++i) note(i, reach[i - 1]);
    return reach;
  }

  Texts m_secrets;
  Texts m_unlisted;  // the other values that may not be shown
  Texts m_shown;     // keys, common words and the values that may be shown
  std::map<std::shared_ptr<const Json>, bool> m_waiting;  // trees to walk, and whether they are defaults
};

void with_memory(const std::function<void(Memory&)>& use) {
  static std::mutex mutex;
  static Memory memory;
  const std::scoped_lock lock(mutex);
  use(memory);
}

std::string hidden_in(std::string_view text, bool only_secrets) {
  std::string result;
  with_memory([&](Memory& memory) { result = memory.hide(text, only_secrets); });
  return result;
}

}  // namespace

void remember_secret(std::string_view value) {
  with_memory([&](Memory& memory) { memory.add_secret(value); });
}

void remember_credentials(const Json& values) {
  KeyPath path;
  for_each_value(values, path, [](const KeyPath& keys, const Json& value) {
    if (!keys.empty() && names_secret(keys.back()) && !may_show(keys, text(value)))
      remember_secret(text(value));
  });
}

void remember_values(std::shared_ptr<const Json> values) {
  with_memory([&](Memory& memory) { memory.add_later(std::move(values), false); });
}

void remember_values(Json values) {
  remember_values(std::make_shared<const Json>(std::move(values)));
}

void remember_defaults(Json values) {
  with_memory(
      [&](Memory& memory) { memory.add_later(std::make_shared<const Json>(std::move(values)), true); });
}

std::string without_secrets(std::string_view text) {
  return hidden_in(text, true);
}

std::string without_values(std::string_view text) {
  return hidden_in(text, false);
}

}  // namespace util
