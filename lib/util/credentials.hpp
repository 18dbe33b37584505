#pragma once

#include <map>
#include <string>

#include "lib/util/shown_values.hpp"

// Hides what can be recognised as a credential, and leaves all other text. Only --diff uses this, since the
// user asks for that text. Everything else shows a value only if it is on the allow-list of shown_values.hpp.
namespace util {

// Returns a script or a config file, in any format, with "[hidden]" for each credential. Its lines stay.
std::string without_credentials(std::string_view text);

// Hides the credentials in Kubernetes objects that are to be compared. So that a hidden value which changes
// still differs, each distinct one gets a number.
class CredentialMask {
 public:
  Json over(const Json& object);

  static std::string without_numbers(const std::string& text);

 private:
  void hide_in(Json& value, KeyPath& keys, bool is_secret);
  void hide_in_list(Json& list, KeyPath& keys, bool is_secret);
  std::string numbered(const std::string& original, const std::string& hidden);

  std::map<std::string, std::size_t> m_numbers;
};

}  // namespace util
