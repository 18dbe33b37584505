#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "lib/util/json.hpp"

// Remembers the values that a command has read, so that it can hide them in the text of other programs.
// shown_values.hpp decides which values those are.
//
// Texts of under four characters are never hidden, since they would garble every message.
namespace util {

// Remembers a known secret, which is then hidden wherever it appears.
void remember_secret(std::string_view value);

// Remembers only the values under keys such as "token". The rest, such as a user's name, stay readable.
void remember_credentials(const Json& values);

// Remembers chart values or a Kubernetes object. A Secret's data, and a value under a key such as "password",
// are known secrets. The tree is shared because it is not walked until a message needs it.
void remember_values(std::shared_ptr<const Json> values);
void remember_values(Json values);

// Remembers a chart's defaults. A default such as `password: root` does not make that word a known secret.
void remember_defaults(Json values);

// Hides the known secrets. This is for the plugin's own text, whose values have passed the allow-list.
std::string without_secrets(std::string_view text);

// Hides the known secrets, and every remembered value that may not be shown. Such a value stays visible where
// it is a common word, or part of a key or of a harmless name, since the text then reveals nothing.
std::string without_values(std::string_view text);

}  // namespace util
