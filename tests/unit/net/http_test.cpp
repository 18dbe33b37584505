#include "lib/net/http.hpp"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <future>

#include "tests/unit/support/catch.hpp"

namespace {

// Answers one request on loopback with each of these statuses. For 0, it hangs up instead.
class LoopbackServer {
 public:
  explicit LoopbackServer(const std::vector<int>& statuses) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    REQUIRE((bind(m_socket, generic, size) == 0 && listen(m_socket, 1) == 0 &&
             getsockname(m_socket, generic, &size) == 0));
    url = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
    requests = std::async(std::launch::async, [this, statuses] { return serve(statuses); });
  }
  LoopbackServer(const LoopbackServer&) = delete;
  LoopbackServer& operator=(const LoopbackServer&) = delete;
  ~LoopbackServer() {
    shutdown(m_socket, SHUT_RDWR);
    close(m_socket);
  }

  std::string url;
  std::future<test::Lines> requests;

 private:
  test::Lines serve(const std::vector<int>& statuses) const {
    test::Lines received;
    for (const int status : statuses) {
      const int connection = accept(m_socket, nullptr, nullptr);
      std::array<char, 4096> buffer{};
      if (read(connection, buffer.data(), buffer.size() - 1) > 0) received.emplace_back(buffer.data());
      const auto answer =
          fmt::format("HTTP/1.1 {} X\r\nConnection: close\r\nContent-Length: 2\r\n\r\nhi", status);
      if (status != 0) send(connection, answer.data(), answer.size(), 0);
      close(connection);
    }
    return received;
  }

  int m_socket = socket(AF_INET, SOCK_STREAM, 0);
};

bool is_busy(const net::Response& response) {
  return response.status == 503;
}

}  // namespace

TEST_CASE("HTTP needs only a URL, and repeats a request after a lost connection or a busy answer") {
  LoopbackServer server({0, 503, 404});
  net::Http http({.name = "the registry", .url = server.url + "/base"}, std::chrono::minutes(1));
  const auto response = http.send({"DELETE", "/v2/?a=b", {"Accept: text/plain"}}, is_busy);
  REQUIRE((response.status == 404 && response.body == "hi"));
  const auto requests = server.requests.get();
  REQUIRE(requests.size() == 3);
  CHECK(requests.back().starts_with("DELETE /base/v2/?a=b HTTP/1.1\r\n"));
  CHECK_CONTAINS(requests.back(), "\r\nAccept: text/plain\r\n");
}

TEST_CASE("an HTTP error names the server, and not its password") {
  const LoopbackServer silent({});
  net::Http http({.name = "the registry", .url = util::replaced(silent.url, "//", "//me:s3cret@")},
                 std::chrono::milliseconds(50));
  CHECK(test::error_of([&] {
          http.send({}, is_busy);
        }).starts_with("cannot reach the registry at " + silent.url + ": "));
  CHECK(test::error_of([&] { http.send({.headers = {"A: b\r\nC: d"}}, is_busy); }) ==
        "a token or a name for the registry contains a line break");
}

TEST_CASE("a single try is not repeated, and HEAD expects no body") {
  LoopbackServer server({0, 200});
  net::Http http({.name = "the registry", .url = server.url}, std::chrono::minutes(1));
  CHECK(test::error_of<net::NoAnswer>([&] { http.send_once({}); }).starts_with("cannot reach the registry"));
  const auto response = http.send_once({"HEAD", "/"});
  CHECK((response.status == 200 && response.body.empty()));
  CHECK(response.headers.find("content-length")->second == "2");
}
