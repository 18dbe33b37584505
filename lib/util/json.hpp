#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace util {

using Json = nlohmann::json;

// The member `key`, or null if there is none or `value` is no object.
const Json& member(const Json& value, std::string_view key);

// Follows a path of members such as "spec.template.spec"; null where it breaks off.
const Json& at(const Json& value, std::string_view path);

// A string as it is, null as "", anything else as JSON.
std::string text(const Json& value);
std::string text(const Json& value, std::string_view path);

std::int64_t integer(const Json& value, std::int64_t otherwise = 0);

// Whether `list` is an array that holds this string.
bool holds(const Json& list, std::string_view item);

// Without the nulls and empty collections that the API server drops.
Json pruned(const Json& value);

}  // namespace util
