// Checks on the step from one version of Milvus to another.
#include <algorithm>
#include <array>

#include "checks/milvus/pairs.hpp"
#include "checks/tables.hpp"
#include "milvus/ladder.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

using milvus::Version;

// A setting that makes Milvus 3.0 write files which no earlier version reads.
struct FormatSwitch {
  const char* key;
  std::int64_t least;  // "true" counts as 1
  const char* format;
};

constexpr std::array format_switches = {
    FormatSwitch{"common.storage.useLoonFFI", 1, "Storage V3"},
    FormatSwitch{"dataCoord.targetVecIndexVersion", 10, "a new format of vector indexes"},
    FormatSwitch{"dataCoord.targetScalarIndexVersion", 4, "a new format of scalar indexes"},
};

bool is_on(const Milvus& milvus, const FormatSwitch& format) {
  const auto value = util::lowercase(milvus.setting(format.key));
  return (value == "true" ? 1 : util::parse_integer(value).value_or(0)) >= format.least &&
         milvus.version().series() >= milvus::switching_series;
}

bool keeps_version(const Past& past, const Milvus& after) {
  const auto same = [&](const Milvus& each) {
    return each.image == after.image && each.declared_version == after.declared_version;
  };
  return same(past.milvus) && same(past.oldest);
}

std::string step_text(const Past& past, const Version& from, const Version& to) {
  return fmt::format("Milvus {}{} -> {}", from.str(), past.is_recorded ? " (as recorded on the PVCs)" : "",
                     to.str());
}

// None if the chart is too old for that version.
helm::Values values_for(const Milvus& after, const Version& version) {
  const milvus::Series* series = milvus::find_series(version);
  const auto chart = after.chart_version();
  if (series != nullptr && chart && chart->number < series->first_chart) return {};
  return after.values({{"image.all.tag", milvus::tag_of(version, after.version())}});
}

void report_downgrade(const Past& past, const Milvus& after, Findings& findings) {
  const auto from = past.milvus.version();
  auto remedy = fmt::format("Stay on {}, or restore a backup into a new installation.", from.series_str());
  if (from.series() == milvus::switching_series && after.version().series() == milvus::streaming_series) {
    remedy +=
        std::ranges::any_of(format_switches, [&](const auto& each) { return is_on(past.milvus, each); })
            ? " It has a new format turned on, which 2.6 cannot read."
            : " The release notes of 3.0 allow going back unless Storage V3 or another new format was used, "
              "but its upgrade guide warns against changing only the image. To take that risk, give --skip "
              "milvus-version-path.";
  }
  if (past.doubt && past.doubt->series() <= after.version().series()) {
    remedy += fmt::format(
        " Nothing shows whether {} ever started. If you know that it did not, give --skip "
        "milvus-version-path.",
        from.str());
  }
  findings.add(
      after.object,
      step_text(past, from, after.version()) +
          ": an older minor version may not read the metadata and indexes that a newer one has written.",
      {remedy, values_for(after, from)});
}

void milvus_version_path(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const Past* past, const Milvus& after) {
    if (past != nullptr && keeps_version(*past, after)) return;
    const auto to = after.version();
    if (to.series() > milvus::newest_known().series()) {
      findings.could_not_check(
          fmt::format("Milvus {} is newer than these rules, which end at {}; read its upgrade guide",
                      to.str(), milvus::newest_known().series_str()));
    }
    const auto report = [&](const std::string& step, const milvus::Prohibition& prohibition,
                            const std::string& more) {
      Remedy remedy = prohibition.remedy;
      if (past != nullptr &&
          past->is_recorded) {  // the data may be newer than the record, so no older tag is offered
        remedy.text +=
            " If plain Helm has upgraded it since that was recorded, give --skip milvus-version-path.";
      } else if (prohibition.instead) {
        remedy.values = values_for(after, *prohibition.instead);
      }
      findings.add(after.object, fmt::format("{}: {}.{}", step, prohibition.why, more), remedy);
    };
    if (past == nullptr) {
      if (const auto prohibition = milvus::prohibition_of(std::nullopt, to))
        report("Milvus " + to.str(), *prohibition, "");
      return;
    }
    if (to.series() < past->milvus.version().series()) return report_downgrade(*past, after, findings);
    for (const auto& from : {past->oldest.version(), past->milvus.version()}) {
      const auto prohibition = milvus::prohibition_of(from, to);
      if (!prohibition) continue;
      return report(
          step_text(*past, from, to), *prohibition,
          past->unstarted.empty()
              ? ""
              : fmt::format(" {} was deployed, but has not started in every component.", past->unstarted));
    }
    if (past->doubt && past->oldest.version().series() != to.series() &&
        milvus::prohibition_of(past->doubt, to)) {
      findings.could_not_check(
          fmt::format("nothing shows whether Milvus {} ever started, and {} cannot go to {}",
                      past->oldest.version().str(), past->doubt->str(), to.str()));
    }
  });
}

constexpr const char* backup = "Take a backup with milvus-backup first.";

void check_minor_step(const Change& change, const Past& past, const Milvus& after, Findings& findings) {
  const bool rolls_back = change.helm().rollback_on_failure && change.operation() == Operation::upgrade;
  if (keeps_version(past, after) && !past.doubt && (!rolls_back || past.deployed_image == after.image))
    return;
  const auto to = after.version();
  auto from = past.earliest();
  // Helm goes back to the deployed revision, whatever a failed one has started since.
  if (const auto deployed = Version::of_image(past.deployed_image);
      rolls_back && deployed && deployed->is_before(from))
    from = *deployed;
  if (from.series() >= to.series() || milvus::prohibition_of(past.oldest.version(), to)) return;

  auto message = fmt::format("{} is one-way: once {} has started, {} may no longer read its data.",
                             step_text(past, from, to), to.series_str(), from.series_str());
  std::string remedy = backup;
  if (to.series() == milvus::switching_series && from.number < milvus::validated_before_3)
    message +=
        fmt::format(" Milvus validated this step only from {}.", Version{milvus::validated_before_3}.str());
  if (rolls_back && change.settings().by_client) {
    remedy += fmt::format(" After a failure, the plugin rolls back only if no pod of {} has started.",
                          to.series_str());
  } else if (rolls_back) {
    message += fmt::format(
        " With --atomic or --rollback-on-failure, plain Helm would put {} back after a "
        "failure, even if {} had started.",
        from.series_str(), to.series_str());
    remedy += fmt::format(
        " Leave that flag out, or use helm milvus upgrade, which rolls back only if no "
        "pod of {} has started.",
        to.series_str());
  }
  findings.add(after.object, message, remedy);
}

void milvus_one_way(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const Past* past, const Milvus& after) {
    if (past == nullptr) return;
    check_minor_step(change, *past, after, findings);
    if (past->milvus.settings == after.settings && keeps_version(*past, after)) return;
    for (const FormatSwitch& each : format_switches) {
      if (after.setting(each.key).empty() || !is_on(after, each) || is_on(past->milvus, each)) continue;
      findings.add(
          after.object,
          fmt::format("{} turns on {}, which is one-way: no earlier version reads what Milvus then writes.",
                      each.key, each.format),
          backup);
    }
  });
}

}  // namespace

std::vector<Check> milvus_version_checks() {
  return {
      {"milvus-version-path", Severity::blocker, Cause::unsupported_step,
       "A step that Milvus forbids, from the version that last ran: to 2.6 from below 2.5.16, to 3.0 from "
       "below "
       "2.6, from or to 2.6.0-rc1, from 2.1 without its migration, to an older minor version, or to 2.4.13 "
       "without its hotfix.",
       milvus_version_path, Check::manifests, Check::running_milvus},
      {"milvus-one-way", Severity::warning, Cause::one_way,
       "Milvus goes to a later minor version, or turns on a format that earlier versions cannot read.",
       milvus_one_way, Check::manifests},
  };
}

}  // namespace checks
