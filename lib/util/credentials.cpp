#include "lib/util/credentials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <utility>

#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Recognises a credential in four ways: by the key that it stands under, by its place in a URL, by looking
// random, and by being a secret that the command has read elsewhere. In doubt, the rest of the line is
// hidden.
namespace util {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view number_mark = "[hidden#";

bool is_letter_or_digit(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0;
}

std::size_t end_of_run(std::string_view text, std::size_t at, std::string_view signs) {
  while (at < text.size() && (is_letter_or_digit(text[at]) || signs.find(text[at]) != nowhere)) ++at;
  return at;
}

std::size_t skip(std::string_view text, std::size_t at, std::string_view signs) {
  return std::min(text.find_first_not_of(signs, at), text.size());
}

// Config files also run words together, as in "requirepass", and have words of their own.
bool names_credential(std::string_view key) {
  constexpr std::array endings = {"pass", "auth",   "pwd",       "authorization", "key", "creds",
                                  "jwt",  "cookie", "signature", "license",       "dsn"};
  const auto lower = lowercase(key);
  return suggests_secret(key) || lower == "sig" ||
         std::ranges::any_of(endings, [&](const char* each) { return lower.ends_with(each); });
}

// Whether a value under such a key is a switch, a file, a Secret's name, or only the name of a variable.
bool reveals_nothing(std::string_view key, std::string_view value) {
  const bool is_variable =
      value.size() > 1 && value[0] == '$' && std::ranges::all_of(value.substr(1), [](char c) {
        return std::isupper(static_cast<unsigned char>(c)) != 0 || contains("_{}()", {&c, 1});
      });
  return is_variable || may_show({secret_data_key, key}, value);
}

// Whether these letters and digits look generated, as a key or a token does.
bool looks_random(std::string_view word) {
  constexpr std::size_t shortest = 20;
  if (word.size() < shortest) return false;
  std::size_t digit_edges = 0;
  std::size_t case_edges = 0;
  for (std::size_t i = 1; i < word.size(); ++i) {
    digit_edges += (word[i] <= '9') != (word[i - 1] <= '9') ? 1 : 0;
    case_edges += (word[i] >= 'a') != (word[i - 1] >= 'a') ? 1 : 0;
  }
  return digit_edges >= 3 || 5 * case_edges >= 2 * word.size() || word.starts_with("AKIA");
}

// Marks the characters of one line that are to be hidden.
class Line {
 public:
  explicit Line(std::string_view text) : m_text(text), m_is_hidden(text.size()) {
    const auto lower = lowercase(text);
    m_is_sql = contains(lower, "identified");
    m_is_netrc = contains(lower, "login ");
    m_runs_redis = contains(lower, "redis-cli") || contains(lower, "valkey-cli");
    m_mysql_at = std::min(lower.find("mysql"), lower.find("mariadb"));
    m_first_word = skip(text, 0, " \t");
    for (const std::string_view verb : {"env ", "arg ", "set $", "set ", "setenv "}) {
      if (std::string_view(lower).substr(m_first_word).starts_with(verb))
        m_second_word = std::max(m_second_word, m_first_word + verb.size());
    }
  }

  bool is_beside_name = false;  // a `name` nearby says that its `value` is a credential
  bool ends_with_flag = false;  // as in a list of arguments, whose next item is the credential
  bool opens_block = false;     // a key for a credential has its value on the lines that follow

  void hide(std::size_t start, std::size_t end) {
    for (auto i = start; i < std::min(end, m_text.size()); ++i) m_is_hidden[i] = true;
  }

  void hide_recognised() {
    hide_assigned();
    hide_in_addresses();
    hide_random();
  }

  std::string str() const {
    std::string result;
    for (std::size_t i = 0; i < m_text.size(); ++i) {
      if (!m_is_hidden[i]) {
        result += m_text[i];
      } else if (i == 0 || !m_is_hidden[i - 1]) {
        result += hidden_value;
      }
    }
    return result;
  }

 private:
  // Returns where the value of the word between `start` and `end` begins, if the word is used as a key.
  std::optional<std::size_t> value_after(std::size_t start, std::size_t end) const {
    const auto sign = skip(m_text, skip(m_text, end, "\\\"']"), " \t");
    if (sign < m_text.size() && contains(":=>(", m_text.substr(sign, 1)))
      return skip(m_text, skip(m_text, sign, ":=>("), " \t");
    const auto next = skip(m_text, end, "\"', \t");
    const bool is_flag = m_text[start] == '-';
    const bool is_directive = start == m_first_word || start == m_second_word || m_is_netrc;
    const bool is_before_key = m_text.substr(end_of_run(m_text, next, "_.-")).starts_with("\":");
    const bool is_before_quote =
        next > end + 1 && contains("'\"", m_text.substr(next - 1, 1)) && !is_before_key;
    if (next == end || next == m_text.size() || !(is_flag || is_directive || is_before_quote))
      return std::nullopt;
    return m_text[next - 1] == '"' || m_text[next - 1] == '\'' ? next - 1 : next;
  }

  bool is_credential_key(std::string_view word, std::size_t end) const {
    const auto lower = lowercase(word);
    const bool is_jaas_user = word.starts_with("user_") && m_text.substr(end).starts_with("=\"");
    return names_credential(word) || is_jaas_user || (is_beside_name && lower == "value") ||
           (m_is_sql && lower == "by") || (m_runs_redis && word == "-a");
  }

  // Hides what follows the colon in the word that comes next, as in -u admin:password.
  std::size_t hide_after_colon(std::size_t start) {
    start = skip(m_text, start, " =\"'");
    const auto end = std::min(m_text.find(' ', start), m_text.size());
    const auto colon = m_text.substr(start, end - start).find(':');
    if (colon != nowhere && colon > 0) hide(start + colon + 1, end);
    return end;
  }

  void hide_assigned() {
    std::size_t users_end = 0;
    for (std::size_t start = 0, end = 0; start < m_text.size(); start = std::max(end, start + 1)) {
      end = end_of_run(m_text, start, "_.-");
      const auto word = m_text.substr(start, end - start);
      if (word == "Bearer" || word == "Basic") hide(end + 1, end_of_run(m_text, end + 1, "_.-+/=~"));
      if (word.starts_with("-p") && m_mysql_at < start && !m_is_hidden[end - 1])
        hide(start + 2, m_text.find(' ', end));
      if (start >= users_end && (word.starts_with("-u") || word == "--user" || word.ends_with("_USER")))
        users_end = hide_after_colon(word.starts_with("-u") ? start + 2 : end);
      if (word.empty() || !is_credential_key(word, end)) continue;
      ends_with_flag = word.starts_with('-') && skip(m_text, end, "\"', \r") == m_text.size();
      if (const auto value = value_after(start, end)) end = hide_value(word, *value);
    }
  }

  // Hides the value that begins here, and returns where it ends.
  std::size_t hide_value(std::string_view key, std::size_t start) {
    auto value = trimmed(m_text.substr(start));
    if (value.find_first_not_of("|>+-[{\\") == nowhere) {
      opens_block = true;
      return m_text.size();
    }
    if (const char quote = value[0]; quote == '"' || quote == '\'') {
      auto close = start + 1;
      while (close < m_text.size() && m_text[close] != quote) close += m_text[close] == '\\' ? 2 : 1;
      // If more follows at once, as in 'it''s', the quote has not ended the value.
      if (close < m_text.size() &&
          (close + 1 == m_text.size() || contains(" \r,;)]}", m_text.substr(close + 1, 1)))) {
        if (!reveals_nothing(key, m_text.substr(start + 1, close - start - 1))) hide(start + 1, close);
        return close + 1;
      }
    }
    if (value.ends_with(',')) value.remove_suffix(1);
    if (!reveals_nothing(key, value.substr(0, value.find(" #")))) {
      hide(start, m_text.size());
      opens_block = true;  // the value may go on, on lines that are indented further
    }
    return m_text.size();
  }

  // Hides the password in user:password@host, and a token in scheme://token@host.
  void hide_in_addresses() {
    for (std::size_t start = 0, end = 0; start < m_text.size(); start = end + 1) {
      end = std::min(m_text.find_first_of(" \t\"", start), m_text.size());
      const auto word = m_text.substr(start, end - start);
      const auto at = word.rfind('@');
      if (at == nowhere || word.substr(at).starts_with("@sha256:")) continue;
      const auto scheme = word.substr(0, at).find("://");
      const auto colon = word.find(':', scheme == nowhere ? 0 : scheme + 3);
      if (colon < at || scheme != nowhere) hide(start + (colon < at ? colon + 1 : scheme + 3), start + at);
    }
  }

  void hide_random() {
    for (std::size_t start = 0, end = 0; start < m_text.size(); start = std::max(end, start + 1)) {
      end = end_of_run(m_text, start, "+/_-");
      if (m_text.substr(0, start).ends_with("sha256:")) continue;
      for (std::size_t part = start; part < end; part = end_of_run(m_text, part, "") + 1) {
        if (!looks_random(m_text.substr(part, end_of_run(m_text, part, "") - part))) continue;
        hide(start, end);
        break;
      }
    }
  }

  std::string_view m_text;
  std::vector<bool> m_is_hidden;
  bool m_is_sql = false;
  bool m_is_netrc = false;
  bool m_runs_redis = false;
  std::size_t m_mysql_at = nowhere;
  std::size_t m_first_word = 0;
  std::size_t m_second_word = 0;  // after a word such as ENV
};

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    lines.push_back(text.substr(start, end - start));
  }
  return lines;
}

// Whether the line has a `name` that is a credential's, as in a list of environment variables or of
// properties.
bool has_credential_name(std::string_view line) {
  for (auto at = line.find("name"); at != nowhere; at = line.find("name", at + 1)) {
    const auto sign = skip(line, at + 4, "\\\"' ");
    if ((at > 0 && is_letter_or_digit(line[at - 1])) || sign == line.size() ||
        !contains(":=>", line.substr(sign, 1)))
      continue;
    const auto start = skip(line, sign + 1, "\\\"' ");
    if (names_credential(line.substr(start, end_of_run(line, start, "_.-") - start))) return true;
  }
  return false;
}

// Marks the lines that may have the `value` of such a name: its own, and those near it in the same item.
std::vector<bool> lines_beside_names(const std::vector<std::string_view>& lines) {
  constexpr std::size_t reach = 3;
  const auto begins_item = [&](std::size_t i) {
    const auto content = trimmed(lines[i]);
    return content.starts_with("- ") || content.starts_with('{') || content.starts_with("<property");
  };
  std::vector<bool> marks(lines.size());
  for (std::size_t name = 0; name < lines.size(); ++name) {
    if (!has_credential_name(lines[name])) continue;
    marks[name] = true;
    for (auto i = name + 1; i < lines.size() && i <= name + reach && !begins_item(i); ++i) marks[i] = true;
    for (auto i = name; i > 0 && i + reach > name && !begins_item(i); --i) marks[i - 1] = true;
  }
  return marks;
}

// Follows a credential that takes several lines.
class Scanner {
 public:
  std::string hidden(std::string_view text, bool is_beside_name) {
    Line line(text);
    line.is_beside_name = is_beside_name;
    const auto indent = skip(text, 0, " \t");
    const auto content = trimmed(text.substr(skip(text, indent, "- ")));
    if (content.empty()) return std::string(text);
    // YAML lets the items of a list stand right under their key.
    if (m_block != nowhere && (indent < m_block || (indent == m_block && text[indent] != '-')))
      m_block = nowhere;
    if (std::exchange(m_follows_flag, false) && !contains(text, "--"))
      line.hide(skip(text, indent, "- "), text.size());
    if (m_in_private_key) {
      if (!contains(text, "-----END")) line.hide(indent, text.size());
    } else if (m_block != nowhere) {
      hide_nested(line, text, indent);
    } else {
      line.hide_recognised();
      if (line.opens_block) m_block = skip(text, indent, "- ");
      m_is_mapping = content.ends_with(':') || content.ends_with('{');
      m_follows_flag = line.ends_with_flag;
    }
    if (const auto key = text.find("PRIVATE KEY"); key != nowhere) {
      m_in_private_key = contains(text, "-----BEGIN") && !contains(text, "-----END");
      if (contains(text, "-----BEGIN")) line.hide(skip(text, text.find('-', key), "-"), text.size());
    }
    return without_secrets(line.str());
  }

 private:
  // In a mapping under such a key, the keys and the switches stay readable.
  void hide_nested(Line& line, std::string_view text, std::size_t indent) {
    const auto start = skip(text, indent, "-\" ");
    const auto end = end_of_run(text, start, "_.-");
    const auto colon = skip(text, end, "\"");
    const bool has_key = text.substr(colon).starts_with(": ") || text.substr(colon) == ":";
    if (!has_key || !m_is_mapping) return line.hide(indent, text.size());
    const auto value = trimmed(text.substr(colon + 1));
    if (value.starts_with('|') || value.starts_with('>')) m_is_mapping = false;
    if (!reveals_nothing(text.substr(start, end - start), value)) line.hide(colon + 2, text.size());
  }

  std::size_t m_block = nowhere;  // the indentation of the key whose value goes on
  bool m_is_mapping = false;
  bool m_follows_flag = false;
  bool m_in_private_key = false;
};

}  // namespace

std::string without_credentials(std::string_view text) {
  Scanner scanner;
  std::string result;
  const auto lines = lines_of(text);
  const auto marks = lines_beside_names(lines);
  for (std::size_t i = 0; i < lines.size(); ++i) result += scanner.hidden(lines[i], marks[i]) + '\n';
  result.pop_back();
  return result;
}

Json CredentialMask::over(const Json& object) {
  Json result = object;
  KeyPath keys;
  hide_in(result, keys, false);
  for (const char* field : {"/metadata/name", "/metadata/namespace"}) {
    if (const Json::json_pointer place(field); object.contains(place)) result[place] = object[place];
  }
  return result;
}

void CredentialMask::hide_in(Json& value, KeyPath& keys, bool is_secret) {
  if (value.is_array()) return hide_in_list(value, keys, is_secret);
  if (value.is_object()) {
    const auto name = text(value, "name");
    const bool has_secret_data = member(value, "kind") == "Secret";
    for (auto each = value.begin(); each != value.end(); ++each) {
      const auto& key = each.key();
      keys.emplace_back(key == "value" && !name.empty() ? name : key);
      hide_in(
          *each, keys,
          is_secret || key == "binaryData" || (has_secret_data && (key == "data" || key == "stringData")));
      keys.pop_back();
    }
    return;
  }
  const auto original = text(value);
  if (original.empty()) return;
  std::string hidden(hidden_value);
  if (!is_secret && may_show(keys, original)) {
    hidden = value.is_boolean() ? original : without_secrets(original);
  } else if (!is_secret && std::ranges::none_of(keys, names_credential)) {
    const bool is_login =
        !keys.empty() && lowercase(keys.back()).ends_with("user") && contains(original, ":");
    if (!is_login) hidden = without_credentials(original);
  }
  if (hidden != original) value = numbered(original, hidden);
}

// In a command, an item may be a credential because of the program, or because of the flag before it.
void CredentialMask::hide_in_list(Json& list, KeyPath& keys, bool is_secret) {
  const auto word_of = [](const Json& item) {
    const auto word = item.is_primitive() ? text(item) : "";
    return word.find_first_of("=\n ") == std::string::npos ? word : "";
  };
  const auto program = list.empty() || word_of(list.front()).starts_with('-') ? "" : word_of(list.front());
  std::string flag;
  for (Json& item : list) {
    const auto word = item.is_primitive() ? text(item) : "";
    const bool is_value = !flag.empty() && !word.starts_with("--");
    const auto alone = fmt::format("run {}", word);
    const auto line = fmt::format("run {} {} {}", program, is_value ? flag : "", word);
    const bool is_hidden_by_context = (is_value || word.starts_with("-p")) &&
                                      without_credentials(alone) == alone &&
                                      !without_credentials(line).ends_with(word);
    const bool follows_secret_flag = is_value && names_credential(flag) && !reveals_nothing(flag, word);
    flag = word.starts_with('-') ? word_of(item) : "";
    hide_in(item, keys, is_secret || is_hidden_by_context || follows_secret_flag);
  }
}

// Numbers the first "[hidden]" of each line, or of the whole text if that has become one line.
std::string CredentialMask::numbered(const std::string& original, const std::string& hidden) {
  const auto lines = lines_of(hidden);
  const auto originals = lines.size() == 1 ? std::vector<std::string_view>{original} : lines_of(original);
  std::string result;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string line(lines[i]);
    if (const auto at = line.find(hidden_value); at != std::string::npos) {
      const auto number = m_numbers.emplace(originals.at(i), m_numbers.size()).first->second;
      line.replace(at, hidden_value.size(), fmt::format("{}{}]", number_mark, number));
    }
    result += (i == 0 ? "" : "\n") + line;
  }
  return result;
}

std::string CredentialMask::without_numbers(const std::string& text) {
  std::string result;
  std::size_t start = 0;
  for (auto at = text.find(number_mark); at != std::string::npos; at = text.find(number_mark, start)) {
    result.append(text, start, at + number_mark.size() - 1 - start);
    start = skip(text, at + number_mark.size(), "0123456789");
  }
  return result.append(text, start);
}

}  // namespace util
