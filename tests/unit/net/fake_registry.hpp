// Registries, token services and storage in memory. Nothing here opens a connection.
#pragma once

#include "lib/net/http.hpp"
#include "lib/util/json.hpp"
#include "lib/util/text.hpp"

namespace test {

// An Exchange that takes its answers from a mapping. A key is a URL without the usual port, and then the
// value of Authorization if the answer is only for that. An answer has `status` (200), `headers` and `body`;
// or `fails`, which is "handshake" or another reason. Any other URL is answered with 404.
class FakeRegistry {
 public:
  explicit FakeRegistry(util::Json answers) : m_answers(std::move(answers)) {}

  net::Response operator()(const std::string& origin, const net::Request& request) const {
    const auto url = util::replaced(origin, ":443", "") + request.path;
    auto key = url;
    for (const auto& header : request.headers) {
      if (header.starts_with("Authorization:")) key += header.substr(header.find(' '));
    }
    m_requests->push_back(request.method + " " + key);

    const util::Json& answer = util::member(m_answers, m_answers.contains(key) ? key : url);
    if (answer.is_null()) return {404};
    if (const auto reason = util::text(answer, "fails"); !reason.empty())
      throw net::NoAnswer(reason, reason == "handshake");
    net::Response response{static_cast<int>(util::integer(util::at(answer, "status"), 200)),
                           util::text(answer, "body")};
    for (const auto& header : util::at(answer, "headers").items())
      response.headers.emplace(header.key(), util::text(header.value()));
    return response;
  }

  // The method and the key of each request to this object or a copy of it.
  const std::vector<std::string>& requests() const { return *m_requests; }

 private:
  util::Json m_answers;
  std::shared_ptr<std::vector<std::string>> m_requests = std::make_shared<std::vector<std::string>>();
};

}  // namespace test
