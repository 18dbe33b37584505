#include "util/secrets.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <set>

#include "util/encoding.hpp"
#include "util/text.hpp"

namespace util {
namespace {

struct KnownSecrets {
  std::mutex mutex;
  std::set<std::string> values;
};

KnownSecrets& known_secrets() {
  static KnownSecrets known;
  return known;
}

}  // namespace

void remember_secret(std::string_view value) {
  constexpr std::size_t shortest = 4;
  value = trimmed(value);
  if (value.size() < shortest) return;
  const auto quoted = Json(value).dump(-1, ' ', false, Json::error_handler_t::ignore);
  auto forms = split(value, '\n');
  forms.insert(forms.end(), {std::string(value), to_base64(value), quoted.substr(1, quoted.size() - 2)});
  const std::scoped_lock lock(known_secrets().mutex);
  for (auto& form : forms) {
    if (form.size() >= shortest) known_secrets().values.insert(std::move(form));
  }
}

void remember_as_secret(const Json& value) {
  if (value.is_structured()) {
    for (const Json& each : value) remember_as_secret(each);
  } else if (!value.is_boolean()) {
    remember_secret(text(value));
  }
}

void remember_secret_values(const Json& values) {
  if (!values.is_structured()) return;
  if (suggests_secret(text(values, "name"))) remember_as_secret(at(values, "value"));
  for (auto each = values.begin(); each != values.end(); ++each) {
    if (values.is_object() && each->is_primitive() && suggests_secret(each.key())) remember_as_secret(*each);
    remember_secret_values(*each);
  }
}

bool suggests_secret(std::string_view name) {
  constexpr std::array endings = {"password", "passwords",   "passwd",    "pass",        "secret",
                                  "token",    "credentials", "accesskey", "accesskeyid", "secretkey",
                                  "apikey",   "privatekey",  "authparams"};
  auto plain = lowercase(name);
  std::erase_if(plain, [](char c) { return c == '_' || c == '-'; });
  // existingSecret and the like hold the name of a Secret.
  return !plain.starts_with("existing") &&
         std::ranges::any_of(endings, [&](const char* ending) { return plain.ends_with(ending); });
}

std::string without_secrets(std::string_view text) {
  std::vector<bool> hidden(text.size());
  const std::scoped_lock lock(known_secrets().mutex);
  for (const auto& secret : known_secrets().values) {
    for (auto at = text.find(secret); at != std::string_view::npos; at = text.find(secret, at + 1)) {
      std::fill_n(hidden.begin() + static_cast<std::ptrdiff_t>(at), secret.size(), true);
    }
  }
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!hidden[i]) {
      result += text[i];
    } else if (i == 0 || !hidden[i - 1]) {
      result += "[hidden]";
    }
  }
  return result;
}

}  // namespace util
