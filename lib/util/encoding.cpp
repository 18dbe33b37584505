#include "lib/util/encoding.hpp"

#include <fmt/ranges.h>
#include <iconv.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "lib/util/files.hpp"
#include "lib/util/json.hpp"

// Implements UTF-16, base64, gzip and hashing as thin wrappers around iconv, OpenSSL and zlib.
namespace util {
namespace {

const unsigned char* as_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* as_buffer(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

}  // namespace

std::optional<std::string> utf16_to_utf8(std::string_view bytes) {
  std::string result(bytes.size() * 4, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = result.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = result.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  result.resize(result.size() - out_left);
  return result;
}

std::size_t utf8_length(char first_byte) {
  return static_cast<std::size_t>(std::max(1, std::countl_one(static_cast<unsigned char>(first_byte))));
}

std::string to_base64(std::string_view bytes) {
  std::string text(bytes.size() / 3 * 4 + 5, '\0');
  text.resize(static_cast<std::size_t>(
      EVP_EncodeBlock(as_buffer(text), as_bytes(bytes), static_cast<int>(bytes.size()))));
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  const std::unique_ptr<EVP_ENCODE_CTX, decltype(&EVP_ENCODE_CTX_free)> context(EVP_ENCODE_CTX_new(),
                                                                                EVP_ENCODE_CTX_free);
  std::string bytes(text.size() + 3, '\0');
  int body = 0;
  int tail = 0;
  EVP_DecodeInit(context.get());
  if (EVP_DecodeUpdate(context.get(), as_buffer(bytes), &body, as_bytes(text),
                       static_cast<int>(text.size())) < 0 ||
      EVP_DecodeFinal(context.get(), as_buffer(bytes) + body, &tail) < 0) {
    return std::nullopt;
  }
  bytes.resize(static_cast<std::size_t>(body) + static_cast<std::size_t>(tail));
  return bytes;
}

std::string gzip(std::string_view bytes) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
  std::string result(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = as_bytes(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = as_buffer(result);
  stream.avail_out = static_cast<uInt>(result.size());
  deflate(&stream, Z_FINISH);
  result.resize(stream.total_out);
  deflateEnd(&stream);
  return result;
}

std::optional<std::string> gunzip(std::string_view bytes) {
  z_stream stream{};
  stream.next_in = as_bytes(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::string result;
  std::string chunk(1 << 16, '\0');
  int status = inflateInit2(&stream, MAX_WBITS + 16);
  while (status == Z_OK && result.size() <= max_input_bytes) {
    stream.next_out = as_buffer(chunk);
    stream.avail_out = static_cast<uInt>(chunk.size());
    status = inflate(&stream, Z_NO_FLUSH);
    result.append(chunk, 0, chunk.size() - stream.avail_out);
  }
  inflateEnd(&stream);
  if (status != Z_STREAM_END) return std::nullopt;
  return result;
}

std::string sha256(std::string_view text) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(as_bytes(text), text.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string short_hash(std::string_view text) {
  return fmt::format("{:08x}", crc32_z(0, as_bytes(text), text.size()));
}

}  // namespace util
