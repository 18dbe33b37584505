#include "lib/net/registry_access.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a challenge is found among others, with its quoted and unquoted parameters") {
  const net::Response response{
      401,
      "",
      {{"www-authenticate", "Negotiate"},
       {"www-authenticate",
        R"(Basic realm="a, Bearer \"b\"", BEARER Realm = "https://a.test/t",service=s,scope="r:a:pull,push")"}}};
  CHECK(net::find_challenge(response, "basic").value().parameter("realm") == R"(a, Bearer "b")");
  CHECK(net::find_challenge(response, "bearer").value().parameters ==
        std::map<std::string, std::string>{
            {"realm", "https://a.test/t"}, {"service", "s"}, {"scope", "r:a:pull,push"}});
  CHECK_FALSE(net::find_challenge(response, "digest"));
}

TEST_CASE("a malformed challenge is read as far as it goes") {
  const auto bearer = [](const char* value) {
    return net::find_challenge({401, "", {{"www-authenticate", value}}}, "bearer");
  };
  CHECK(bearer(R"(Bearer realm="a\)").value().parameter("realm") == "a\\");
  CHECK(bearer("Bearer realm=").value().parameter("realm").empty());
  for (const char* each : {"", "=", ",,", "realm=Bearer", "\""}) CHECK_FALSE(bearer(each));
}
