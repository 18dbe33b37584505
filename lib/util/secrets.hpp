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

// This text is known to be a secret, so it is hidden wherever it stands.
void remember_secret(std::string_view value);

// Takes only the values under keys such as "token", and leaves the rest readable, such as a user's name.
void remember_credentials(const Json& values);

// Takes chart values or a Kubernetes object. A Secret's data, and a value under a key such as "password", are
// known secrets. The work is put off until a message needs it, which is why the tree is shared.
void remember_values(std::shared_ptr<const Json> values);
void remember_values(Json values);

// The same for a chart's defaults. A default such as `password: root` does not make that word a known secret.
void remember_defaults(Json values);

// Hides the known secrets. This is for the plugin's own text, whose values have passed the allow-list.
std::string without_secrets(std::string_view text);

// Hides the known secrets, and every remembered value that may not be shown. Such a value stays where it is a
// common word, or part of a key or of a name that may be shown, since the text then tells nothing about it.
std::string without_values(std::string_view text);

}  // namespace util
