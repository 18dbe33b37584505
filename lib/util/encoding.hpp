#pragma once

#include <optional>
#include <string>
#include <string_view>

// Converts text and bytes: UTF-8 and UTF-16, base64, gzip and hashes.
namespace util {

// Returns the number of bytes in the UTF-8 character that begins with this byte.
std::size_t utf8_length(char first_byte);

// The text must begin with a byte order mark. Returns nothing if it is not valid UTF-16.
std::optional<std::string> utf16_to_utf8(std::string_view bytes);

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

// Uses the best compression, as Helm does when it stores a release.
std::string gzip(std::string_view bytes);

// Returns nothing if the data is damaged, or expands past max_input_bytes.
std::optional<std::string> gunzip(std::string_view bytes);

// Returns the digest in hex.
std::string sha256(std::string_view text);

// Returns eight hex digits that are the same on every machine and in every version of the plugin.
std::string short_hash(std::string_view text);

}  // namespace util
