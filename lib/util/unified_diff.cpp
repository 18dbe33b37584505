#include "lib/util/unified_diff.hpp"

#include <git2/diff.h>
#include <git2/global.h>

#include "lib/util/error.hpp"
#include "lib/util/text.hpp"

// Makes a unified diff with libgit2, which has the algorithm of git diff.
namespace util {

std::string unified_diff(const DiffSide& before, const DiffSide& after) {
  static const bool is_ready = git_libgit2_init() > 0;
  git_diff_options options;
  git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
  options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
  const git_diff_hunk_cb add_hunk = [](const git_diff_delta*, const git_diff_hunk* hunk, void* text) {
    *static_cast<std::string*>(text) += fmt::format("@@ -{},{} +{},{} @@\n", hunk->old_start, hunk->old_lines,
                                                    hunk->new_start, hunk->new_lines);
    return 0;
  };
  const git_diff_line_cb add_line = [](const git_diff_delta*, const git_diff_hunk*, const git_diff_line* line,
                                       void* text) {
    static_cast<std::string*>(text)->append(1, line->origin).append(line->content, line->content_len);
    return 0;
  };
  std::string hunks;
  if (!is_ready ||
      git_diff_buffers(before.text.data(), before.text.size(), nullptr, after.text.data(), after.text.size(),
                       nullptr, &options, nullptr, nullptr, add_hunk, add_line, &hunks) != 0)
    throw Error("cannot compare {} with {}", before.name, after.name);
  if (hunks.empty()) return "";
  return fmt::format("--- {}\n+++ {}\n{}", replaced(before.name, "\n", " "), replaced(after.name, "\n", " "),
                     hunks);
}

}  // namespace util
