// Keeps secrets out of text that we relay from Helm and the API server, or quote from an object.
#pragma once

#include <string>
#include <string_view>

#include "util/json.hpp"

namespace util {

// Values of under four characters are ignored: hiding those would garble every message.
void remember_secret(std::string_view value);

// Every string and number in this value, at any depth.
void remember_as_secret(const Json& value);

// The values under names such as "password", at any depth.
void remember_secret_values(const Json& values);

bool suggests_secret(std::string_view name);

std::string without_secrets(std::string_view text);

}  // namespace util
