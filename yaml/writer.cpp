// The text that this writes is stored in Helm's history and in Git, so it must not vary with a library's
// version.
#include "yaml/writer.hpp"

#include <algorithm>
#include <cctype>

#include "util/encoding.hpp"
#include "util/text.hpp"
#include "yaml/scalar.hpp"

namespace yaml {
namespace {

std::string scalar_text(const util::Json& value) {
  if (!value.is_string()) return value.dump();
  const auto& string = value.get_ref<const std::string&>();
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '.' || c == '/' || c == '_';
  };
  if (!string.empty() && std::isalpha(static_cast<unsigned char>(string[0])) != 0 &&
      std::ranges::all_of(string, plain) && plain_scalar(string).is_string()) {
    return string;
  }
  // YAML forbids some raw characters that JSON allows, and has no surrogate pairs: escape all but those.
  std::string quoted = "\"";
  for (std::size_t i = 0, size = 0; i < string.size(); i += size) {
    const auto lead = static_cast<unsigned char>(string[i]);
    size = util::utf8_length(string[i]);
    if (size == 4 || (lead >= ' ' && lead <= '~')) {
      if (lead == '"' || lead == '\\') quoted += '\\';
      quoted.append(string, i, size);
    } else {
      const auto escaped = util::Json(string.substr(i, size)).dump(-1, ' ', true);
      quoted.append(escaped, 1, escaped.size() - 2);
    }
  }
  return quoted + '"';
}

bool suits_a_literal_block(const util::Json& value) {
  if (!value.is_string()) return false;
  const auto& string = value.get_ref<const std::string&>();
  return string.ends_with('\n') && !string.ends_with("\n\n") && string[0] > ' ' &&
         !util::contains(string, " \n") &&
         std::ranges::all_of(string, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); });
}

// The cursor stands where the value's first line begins.
void write_yaml(std::string& out, const util::Json& value, std::size_t indent) {
  if (suits_a_literal_block(value)) {
    out += "|\n";
    for (std::string_view rest = value.get_ref<const std::string&>(); !rest.empty();) {
      const auto line = rest.substr(0, rest.find('\n') + 1);
      out.append(line.size() > 1 ? std::max<std::size_t>(indent, 1) : 0, ' ').append(line);
      rest.remove_prefix(line.size());
    }
    return;
  }
  if (!value.is_structured() || value.empty()) {
    out += scalar_text(value) + '\n';
    return;
  }
  for (auto each = value.begin(); each != value.end(); ++each) {
    if (each != value.begin()) out.append(indent, ' ');
    if (value.is_array()) {
      out += "- ";
    } else if (each->is_structured() && !each->empty()) {
      out.append(scalar_text(each.key())).append(":\n").append(indent + 2, ' ');
    } else {
      out.append(scalar_text(each.key())).append(": ");
    }
    write_yaml(out, *each, indent + 2);
  }
}

}  // namespace

std::string to_yaml(const util::Json& value) {
  std::string out;
  write_yaml(out, value, 0);
  return out;
}

}  // namespace yaml
