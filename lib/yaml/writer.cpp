#include "lib/yaml/writer.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>

#include <algorithm>
#include <map>

#include "lib/util/encoding.hpp"
#include "lib/util/error.hpp"
#include "lib/yaml/reader.hpp"

// Writes JSON values as YAML with yaml-cpp's emitter. It chooses the style of each string itself, so that
// Kubernetes reads back exactly the same value.
namespace yaml {
namespace {

// Left to itself, the emitter would not quote "0755", "yes" or "1e3", which Kubernetes then reads as numbers
// and booleans. So a string is plain only if it is a simple word that also reads back as a string.
bool can_be_plain(const std::string& text) {
  const auto is_simple = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '.' || c == '/' || c == '_';
  };
  return !text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0 &&
         std::ranges::all_of(text, is_simple) && plain_scalar(text).is_string();
}

// The emitter gives a literal block no indicators, so its text must end in exactly one line break, and must
// not begin with white space.
bool can_be_literal(const std::string& text) {
  return text.ends_with('\n') && !text.ends_with("\n\n") && text[0] > ' ' && !util::contains(text, " \n") &&
         std::ranges::all_of(text, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); });
}

char32_t code_point_of(std::string_view character) {
  char32_t code = static_cast<unsigned char>(character[0]) & (0xFFU >> (character.size() + 1));
  for (const char byte : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  return code;
}

class Writer {
 public:
  explicit Writer(bool is_exact) : m_is_exact(is_exact) {}

  std::string text_of(const util::Json& value) && {
    if (m_is_exact) m_emitter.SetOutputCharset(YAML::EscapeNonAscii);
    m_emitter.SetNullFormat(YAML::LowerNull);
    m_document = &value;
    write(value);
    if (!m_emitter.good()) throw util::Error("cannot write YAML: {}", m_emitter.GetLastError());
    std::string text(m_emitter.c_str(), m_emitter.size());
    for (const auto& [token, escape] : m_escapes) text = util::replaced(text, token, escape);
    return text.ends_with('\n') ? text : text + '\n';
  }

 private:
  bool is_block(const std::string& text) const {
    return m_is_exact ? can_be_literal(text) : util::contains(text, "\n");
  }

  void write(const util::Json& value) {
    if (value.is_string() && is_block(value.get_ref<const std::string&>())) {
      m_emitter << YAML::Literal << value.get_ref<const std::string&>();
    } else if (value.is_string()) {
      write_string(value.get_ref<const std::string&>());
    } else if (value.is_null()) {
      m_emitter << YAML::Null;
    } else if (value.is_structured()) {
      m_emitter << (value.empty() ? YAML::Flow : YAML::Block)
                << (value.is_array() ? YAML::BeginSeq : YAML::BeginMap);
      for (const auto& each : value.items()) {
        if (value.is_object()) write_key(each.key());
        write(each.value());
      }
      m_emitter << (value.is_array() ? YAML::EndSeq : YAML::EndMap);
    } else {
      m_emitter << value.dump();
    }
  }

  // A key needs a "?" before it if it has more than 1024 characters, which escapes can make of a quarter as
  // many.
  void write_key(const std::string& key) {
    if (key.size() > (can_be_plain(key) ? 1000 : 250)) m_emitter << YAML::LongKey;
    write_string(key);
  }

  void write_string(const std::string& text) {
    if (!can_be_plain(text)) m_emitter << YAML::DoubleQuoted;
    m_emitter << masked(text);
  }

  // The emitter would turn a Unicode noncharacter, such as U+FFFF, into U+FFFD. So each goes through it as a
  // token, which is replaced by its escape sequence afterwards.
  std::string masked(const std::string& text) {
    std::string result;
    for (std::size_t i = 0, size = 0; i < text.size(); i += size) {
      size = util::utf8_length(text[i]);
      const auto character = std::string_view(text).substr(i, size);
      const char32_t code = size < 3 ? 0 : code_point_of(character);
      if ((code & 0xFFFEU) != 0xFFFEU && (code < 0xFDD0 || code > 0xFDEF)) {
        result += character;
        continue;
      }
      if (m_hash.empty()) m_hash = util::short_hash(m_document->dump());
      const auto token = fmt::format("{}-{:08X}", m_hash, static_cast<std::uint32_t>(code));
      m_escapes[token] = fmt::format("\\U{:08X}", static_cast<std::uint32_t>(code));
      result += token;
    }
    return result;
  }

  bool m_is_exact;
  YAML::Emitter m_emitter;
  const util::Json* m_document = nullptr;
  std::string m_hash;  // of the document, which therefore cannot contain a token
  std::map<std::string, std::string> m_escapes;
};

}  // namespace

std::string to_yaml(const util::Json& value) {
  return Writer(true).text_of(value);
}

std::string to_readable_yaml(const util::Json& value) {
  return Writer(false).text_of(value);
}

}  // namespace yaml
