#include "lib/helm/chart_files.hpp"

#include <fmt/format.h>

#include <numeric>

#include "lib/util/encoding.hpp"
#include "lib/util/text.hpp"
#include "tests/unit/support/catch.hpp"

// Tests the rewriting of a chart's templates, and the reading of archives that Helm would not write.
namespace {

std::string with_short_lookups(std::string_view text) {
  return util::replaced(helm::adapted_template(text, 3), R"( | include "helm-milvus.lookup" | fromJson )",
                        "@");
}

std::string archive_with_file(const std::string& path, const std::string& octal_size) {
  std::string header(512, '\0');
  header.replace(0, path.size(), path).replace(124, octal_size.size(), octal_size);
  header.replace(100, 3, "644").replace(148, 8, 8, ' ');
  header.replace(148, 7, fmt::format("{:06o}", std::accumulate(header.begin(), header.end(), 0)) + '\0');
  return util::gzip(octal_size == "0" ? header + std::string(1024, '\0') : header);
}

}  // namespace

TEST_CASE("a call of lookup is replaced wherever it may stand") {
  CHECK(with_short_lookups("{{lookup 1 2 3 4}}") == "{{list 1 2 3 4@}}");
  CHECK(with_short_lookups("{{- $a := lookup 1 2 3 4 -}}") == "{{- $a := list 1 2 3 4 @-}}");
  CHECK(with_short_lookups("{{ (lookup 1 2 3 (f | g)).data }}") == "{{ (list 1 2 3 (f | g)@).data }}");
  CHECK(with_short_lookups("{{ 4 | lookup 1 2 3 | f }}") == "{{ 4 | list 1 2 3 @| f }}");
  CHECK(with_short_lookups(R"x({{ lookup "\")" `|\` '"' "}}" }})x") ==
        R"x({{ list "\")" `|\` '"' "}}" @}})x");
  CHECK(with_short_lookups("{{ lookup 1 2 3 (lookup 5 6 7 8).a }}") == "{{ list 1 2 3 (list 5 6 7 8@).a @}}");
}

TEST_CASE("the revision is replaced in any context") {
  CHECK(with_short_lookups("{{.Release.Revision}} {{ eq $.Release.Revision $a.b.Release.Revision }}") ==
        "{{3}} {{ eq 3 3 }}");
}

TEST_CASE("the rest of a template stays as it is") {
  for (const char* text :
       {"lookup .Release.Revision", "{{/* it's a lookup }} */}} lookup", "{{ .lookup $lookup }}",
        R"({{ include "lookup" . }})", "{{ (f).Release.Revision }}", "{{ \"", "{{ /*", "{{ ) }}", "{{"})
    CHECK(with_short_lookups(text) == text);
}

TEST_CASE("a damaged archive is refused, and so is a path that leaves the chart") {
  CHECK_NOTHROW(helm::ChartFiles::unpack(archive_with_file("chart/a", "0")));
  CHECK_THROWS_AS(helm::ChartFiles::unpack("text"), util::Error);
  CHECK_THROWS_AS(helm::ChartFiles::unpack(archive_with_file("chart/a", "777")), util::Error);
  CHECK_THROWS_AS(helm::ChartFiles::unpack(archive_with_file("chart/../../a", "0")), util::Error);
}
