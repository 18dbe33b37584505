// A libFuzzer target for the splitter, the YAML reader and the quantity parser; see scripts/fuzz.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "lib/kube/model/quantity.hpp"
#include "tests/unit/yaml/stream_properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  auto broken = test::broken_stream_property(text);
  if (const auto quantity = kube::Quantity::parse(text);
      quantity && kube::Quantity::parse(quantity->str()) != quantity) {
    broken = "a printed quantity reads back as another";
  }
  if (!broken) return 0;
  std::fprintf(stderr, "%s\n", broken->c_str());
  std::abort();
}
