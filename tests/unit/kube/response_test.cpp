#include "lib/kube/client/response.hpp"

#include "lib/util/secrets.hpp"
#include "tests/unit/support/catch.hpp"

TEST_CASE("a relayed error holds no secret, known or not") {
  util::remember_secret("hunter\"2");
  const auto relayed = [](const char* message) {
    return kube::Response{422, {{"message", message}}}.message();
  };
  CHECK(relayed(R"(a: Invalid value: "hunter\"2": too long)") == R"(a: Invalid value: "[hidden]": too long)");
  CHECK(relayed(R"(a: Invalid value: {"env":[{"value":"x: y"}]}: field is immutable)") ==
        "a: Invalid value: ...: field is immutable");
}

TEST_CASE("a missing right is told from a refusal by admission") {
  const auto answer = [](const char* message) { return kube::Response{403, {{"message", message}}}; };
  CHECK(answer(R"(pods is forbidden: User "u" cannot create resource "pods")").denied());
  const auto over_quota = answer(R"(pods "a" is forbidden: exceeded quota: q, requested: pods=1)");
  CHECK_FALSE(over_quota.denied());
  CHECK(over_quota.because(kube::Reason::quota_exceeded));
  CHECK_FALSE(over_quota.because(kube::Reason::webhook_down));
}

TEST_CASE("a phrase in a value that the server quotes is not its reason") {
  const kube::Response invalid{
      422,
      {{"message",
        R"(spec.template: Invalid value: {"args":["failed calling webhook"]}: field is immutable)"}}};
  CHECK_FALSE(invalid.because(kube::Reason::webhook_down));
}
