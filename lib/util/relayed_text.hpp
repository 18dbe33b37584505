#pragma once

#include <string>
#include <string_view>

// Makes the messages of Helm, the API server and other Go programs fit to print.
namespace util {

// Replaces each map, list of maps or struct that the message quotes with "...", since those may hold values
// that the plugin has never read. In the rest, it hides the remembered values that may not be shown.
std::string relayed_text(std::string_view message);

}  // namespace util
