#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace util {

// The number of bytes in the UTF-8 character that begins with this one.
std::size_t utf8_length(char first_byte);

// The text must begin with a byte order mark. Returns nothing if it is not valid UTF-16.
std::optional<std::string> utf16_to_utf8(std::string_view bytes);

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

// At the best compression, as Helm stores a release.
std::string gzip(std::string_view bytes);

// Nothing if the data is damaged or grows past the limit on input.
std::optional<std::string> gunzip(std::string_view bytes);

// In hex.
std::string sha256(std::string_view text);

// Eight hex digits that are the same on every machine and in every release.
std::string short_hash(std::string_view text);

}  // namespace util
