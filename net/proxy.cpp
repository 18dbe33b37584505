#include "net/proxy.hpp"

#include <arpa/inet.h>

#include <array>
#include <bitset>

#include "util/text.hpp"

namespace net {
namespace {

// An IP address as a string of 32 or 128 binary digits; "" if it is a name.
std::string address_bits(std::string host) {
  std::erase_if(host, [](char c) { return c == '[' || c == ']'; });
  const bool is_v6 = util::contains(host, ":");
  std::array<unsigned char, 16> bytes{};
  if (inet_pton(is_v6 ? AF_INET6 : AF_INET, host.c_str(), bytes.data()) != 1) return "";
  std::string bits;
  for (std::size_t i = 0; i < (is_v6 ? 16U : 4U); ++i) bits += std::bitset<8>(bytes[i]).to_string();
  return bits;
}

bool exempts(std::string entry, const std::string& host, const std::string& port) {
  const auto address = address_bits(host);
  if (const auto slash = entry.find('/'); slash != std::string::npos) {
    const auto network = address_bits(entry.substr(0, slash));
    const auto length = util::parse_integer(entry.substr(slash + 1));
    return length && !address.empty() && network.size() == address.size() &&
           address.starts_with(network.substr(0, static_cast<std::size_t>(*length)));
  }
  if (address_bits(entry).empty() && entry.ends_with(":" + port)) entry.erase(entry.rfind(':'));
  if (entry == "*") return true;
  if (!address.empty()) return address == address_bits(entry);
  if (entry.starts_with("*.")) entry.erase(0, 1);
  return entry.starts_with('.') ? host.ends_with(entry) : host == entry || host.ends_with("." + entry);
}

}  // namespace

std::string proxy_from(const util::Variables& variables, bool https, const std::string& host,
                       const std::string& port) {
  const auto either_case = [&](const std::string& name) {
    for (const auto& each : {name, util::lowercase(name)}) {
      if (variables.contains(each) && !variables.at(each).empty()) return variables.at(each);
    }
    return std::string();
  };
  for (const auto& entry :
       util::split(util::lowercase("localhost,127.0.0.0/8,::1," + either_case("NO_PROXY")), ',')) {
    if (exempts(entry, util::lowercase(host), port)) return "";
  }
  return either_case(https ? "HTTPS_PROXY" : "HTTP_PROXY");
}

}  // namespace net
