#include "lib/kube/model/quantity.hpp"
#include "tests/unit/support/catch.hpp"

using kube::Quantity;

TEST_CASE("a quantity prints as the API server prints it") {
  const auto [given, printed] = GENERATE(table<std::string, std::string>({{"1024Mi", "1Gi"},
                                                                          {"1.5Gi", "1536Mi"},
                                                                          {"0.6Gi", "644245094400m"},
                                                                          {"644245094400m", "644245094400m"},
                                                                          {"1e9", "1e9"},
                                                                          {"1E+10", "10e9"},
                                                                          {"1000000000", "1G"},
                                                                          {"1073741824", "1073741824"},
                                                                          {"+.5k", "500"},
                                                                          {"1.", "1"},
                                                                          {"1n", "1m"},
                                                                          {"-2Ki", "-2Ki"},
                                                                          {"0Gi", "0"},
                                                                          {"1E", "1E"},
                                                                          {"9999Ei", "9223372036854775807"},
                                                                          {"1e-2147483648", "1e-3"},
                                                                          {"0e2147483647", "0"}}));
  CHECK(Quantity::parse(given).value().str() == printed);
}

TEST_CASE("what is no quantity is refused") {
  const std::string text = GENERATE("", "Gi", "10GB", "10gi", "10K", "1 Gi", "1,5Gi", "1e", "1e1.5", "0x10",
                                    "--1", "1e99", "1e99999999999", "1e+-1");
  CHECK_FALSE(Quantity::parse(text));
}

TEST_CASE("quantities compare by value") {
  CHECK(Quantity::parse("1Gi") == Quantity::parse("1073741824000m"));
  CHECK(Quantity::parse("10G") < Quantity::parse("10Gi"));
  CHECK(Quantity::parse("9007199254740993") > Quantity::parse("9007199254740992"));
}

TEST_CASE("an amount is shown in the unit that a person uses") {
  const auto [resource, given, shown] = GENERATE(table<std::string, std::string, std::string>(
      {{"requests.cpu", "38400m", "38.4"},
       {"cpu", "250m", "0.25"},
       {"limits.cpu", "30", "30"},
       {"memory", "1536Mi", "1.5Gi"},
       {"limits.memory", "536870912", "512Mi"},
       {"memory", "0", "0"},
       {"ephemeral-storage", "10G", "9.31Gi"},
       {"hugepages-2Mi", "100Mi", "100Mi"},
       {"fast.storageclass.storage.k8s.io/requests.storage", "2048Gi", "2Ti"},
       {"fast.storageclass.storage.k8s.io/persistentvolumeclaims", "2k", "2000"},
       {"pods", "10", "10"}}));
  CHECK(kube::readable_amount(resource, Quantity::parse(given).value()) == shown);
}

TEST_CASE("amounts that are compared have the unit of the limit, and never read alike") {
  const auto shown = [](const char* need, const char* limit) {
    return kube::readable_amounts("memory", {Quantity::parse(need).value(), Quantity::parse(limit).value()});
  };
  CHECK(shown("1536Mi", "512Mi") == test::Lines{"1536Mi", "512Mi"});
  CHECK(shown("2Ti", "500Gi") == test::Lines{"2048Gi", "500Gi"});
  CHECK(shown("1025Mi", "1Gi") == test::Lines{"1.001Gi", "1Gi"});
  CHECK(shown("1Gi", "0") == test::Lines{"1Gi", "0"});
}
