#include <algorithm>
#include <cctype>

#include "checks/context/members.hpp"
#include "checks/engine/check.hpp"
#include "lib/util/text.hpp"

// The checks too-few-members and member-quorum. The first compares the pods of a cluster, such as Kafka's
// brokers, with its replication settings. The second asks whether the members can still form one cluster.
namespace checks {
namespace {

std::string counted_members(std::int64_t count, const std::string& name) {
  return util::counted(static_cast<std::size_t>(count), name);
}

// What one replication setting asks for.
struct MemberDemand {
  std::string setting;
  std::int64_t value = 0;
  std::int64_t members = 0;
};

// Returns the highest demand among the running programs in this namespace that read the setting.
MemberDemand demand_of(const rules::Replication& rule, const std::vector<Members>& all,
                       const std::string& ns) {
  MemberDemand highest;
  for (const Members& each : all) {
    if (each.kind->name != rule.read_by || each.workload().ns() != ns || each.count == 0) continue;
    const bool has_default = std::ranges::count(rule.default_images, each.container.image().short_name()) > 0;
    for (const auto& name : rule.settings) {
      const ProgramSetting* setting = each.find({name});
      const auto value = setting != nullptr ? util::parse_integer(setting->value).value_or(0)
                         : has_default      ? rule.default_value
                                            : 0;
      if (value > highest.value)
        highest = {setting == nullptr ? "the default of " + name : name, value,
                   rule.majority_suffices ? value / 2 + 1 : value};
    }
  }
  return highest;
}

std::string remedy_for_shortage(const MemberDemand& demand, const rules::Replication& rule) {
  return fmt::format("Run at least {}, or lower that setting. A lower one applies only to new data.",
                     counted_members(demand.members, rule.members));
}

// Returns the finding on the members that this one stands for, if they are too few for the setting.
std::optional<Finding> shortage_of(const Membership& all, const Members& members,
                                   const rules::Replication& rule) {
  const auto& ns = members.workload().ns();
  const auto had = count_members(all.before, rule.members, ns);
  const auto has = count_members(all.after, rule.members, ns);
  const auto old = demand_of(rule, all.before, ns);
  const auto demand = demand_of(rule, all.after, ns);
  Finding finding;
  if (demand.members > has && (has > 0 || had > 0)) {
    const auto lacked = had == 0 ? 0 : old.members - had;
    if (lacked >= demand.members - has) return std::nullopt;
    finding.message =
        fmt::format("The release would have {}, but {} is {}. {}", counted_members(has, rule.members),
                    demand.setting, demand.value, rule.effect);
    finding.remedy = remedy_for_shortage(demand, rule);
    finding.severity = had > 0 && lacked <= 0 && !rule.is_optional ? Severity::blocker : Severity::warning;
    return finding;
  }
  const bool may_lose_all = had - has >= old.value;
  if (!rule.counts_copies || old.value == 0 || has == 0 || has >= had || (!may_lose_all && has >= old.value))
    return std::nullopt;
  finding.message = fmt::format("The release goes from {} to {}, and {} has been {}. {}",
                                counted_members(had, rule.members), has, old.setting, old.value,
                                may_lose_all ? "The pods that are removed may have every copy of some data."
                                             : "Existing data still expects that many copies.");
  finding.remedy = members.kind->removal;
  finding.severity = Severity::warning;
  return finding;
}

// Returns the manifest on which a finding about these members is reported.
const kube::Object& manifest_of(const Change& change, const Members& members) {
  const kube::Object* manifest = change.find_next(members.workload().key());
  return manifest == nullptr ? members.workload() : *manifest;
}

void too_few_members(const Change& change, Findings& findings) {
  const auto& all = change.derived<Membership>();
  // Several workloads may make up one cluster. Its finding goes on one that shrinks, if there is one.
  std::map<std::pair<std::string, std::string>, const Members*> clusters;
  for (const Members& each : all.after) {
    const Members* old = all.earlier(each);
    auto& chosen = clusters[{each.workload().ns(), each.kind->name}];
    if (chosen == nullptr || (old != nullptr && each.count < old->count)) chosen = &each;
  }
  for (const auto& [key, members] : clusters) {
    std::optional<Finding> worst;
    for (const auto& rule : rules::all<rules::Replication>()) {
      auto found = rule.members == key.second ? shortage_of(all, *members, rule) : std::nullopt;
      if (found && (!worst || found->severity > worst->severity)) worst = std::move(found);
    }
    if (worst)
      findings.add(manifest_of(change, *members), worst->message, worst->remedy).severity = worst->severity;
  }
}

// Returns one workload for each cluster that has pods, with their number in all of its workloads.
std::vector<std::pair<const Members*, std::int64_t>> standing_clusters(const Change& change) {
  const auto& all = change.derived<Membership>().after;
  std::set<std::string> seen;
  std::vector<std::pair<const Members*, std::int64_t>> clusters;
  for (const Members& each : all) {
    if (each.count > 0 && seen.insert(each.kind->name).second)
      clusters.emplace_back(&each, count_members(all, each.kind->name, each.workload().ns()));
  }
  return clusters;
}

void standing_shortages(const Change& change, Findings& findings) {
  for (const auto& [members, count] : standing_clusters(change)) {
    for (const auto& rule : rules::all<rules::Replication>()) {
      const auto demand = demand_of(rule, change.derived<Membership>().after, members->workload().ns());
      if (rule.members != members->kind->name || demand.members <= count) continue;
      findings.add(
          members->workload(),
          fmt::format("There {} only {}, but {} is {}.\n{}", count == 1 ? "is" : "are",
                      counted_members(count, rule.members), demand.setting, demand.value, rule.effect),
          remedy_for_shortage(demand, rule));
      break;
    }
  }
}

// The members that a program's settings name.
struct MemberList {
  std::set<std::int64_t> ordinals;  // of the workload's own pods
  std::int64_t others = 0;

  std::int64_t size() const { return std::ssize(ordinals) + others; }
};

// Adds the ordinals of the pods that this text names, as db-2 or as db-{0...3}. Says whether it names any.
bool add_ordinals(const std::string& text, const std::string& workload, std::set<std::int64_t>& ordinals) {
  const auto is_in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-'; };
  bool names_any = false;
  for (auto at = text.find(workload + "-"); at != std::string::npos; at = text.find(workload + "-", at + 1)) {
    if (at > 0 && is_in_name(text[at - 1])) continue;
    const auto rest = text.substr(at + workload.size() + 1, 32);
    const auto ends =
        rest.starts_with('{')
            ? util::split(rest.substr(1, rest.find('}') - 1), '.')
            : std::vector{std::string(rest.begin(), std::ranges::find_if_not(rest, is_in_name))};
    const auto first = ends.empty() ? std::nullopt : util::parse_integer(ends.front());
    const auto last = ends.empty() ? std::nullopt : util::parse_integer(ends.back());
    if (!first || !last || *first < 0 || *last > 9999) continue;
    for (auto n = *first; n <= *last; ++n) ordinals.insert(n);
    names_any = true;
  }
  return names_any;
}

MemberList list_of(const Members& members) {
  std::set<std::string> names;
  for (const auto& name : members.kind->member_lists) {
    names.insert(plain_name(name));
    for (const auto& prefix : members.kind->prefixes) names.insert(plain_name(prefix + name));
  }
  MemberList list;
  for (const ProgramSettings& settings : *members.settings) {
    std::set<std::string> others;
    for (const ProgramSetting* each : settings.effective()) {
      auto name = plain_name(each->name);
      name.erase(name.find_last_not_of("0123456789") + 1);  // ZooKeeper has server.1, server.2 and so on
      if (!names.contains(name)) continue;
      for (const auto& entry : util::split(util::replaced(each->value, ",", " "), ' ')) {
        if (!add_ordinals(entry, members.workload().name(), list.ordinals) && util::contains(entry, ":"))
          others.insert(entry);
      }
    }
    list.others = std::ssize(others);
    if (!list.ordinals.empty()) break;
  }
  return list;
}

// How a list of members differs from the pods that run.
struct ListMismatch {
  std::int64_t listed = 0;
  std::int64_t absent = 0;
  std::int64_t unlisted = 0;

  bool operator==(const ListMismatch&) const = default;
  bool lacks_majority() const { return absent > 0 && absent * 2 >= listed; }
};

ListMismatch mismatch_of(const Members& members) {
  const auto set = kube::as_stateful_set(members.workload());
  const auto list = set ? list_of(members) : MemberList();
  if (!set || list.ordinals.empty() || members.count == 0) return {};
  const auto present =
      std::ranges::count_if(list.ordinals, [&](std::int64_t each) { return set->runs_ordinal(each); });
  // A list with other entries may name this workload's pods by other names. A list of only the first pod
  // usually tells later ones whom to join.
  const bool is_complete = list.others == 0 && list.size() > 1;
  return {list.size(), std::ssize(list.ordinals) - present, is_complete ? set->replicas() - present : 0};
}

// Whether anything shows that the pods know of each other.
bool is_joined(const Members& members) {
  const Container& container = members.container;
  const auto has_sign = [&](const std::string& text) {
    std::set<std::int64_t> ordinals;
    const auto plain = plain_name(text);
    return add_ordinals(text, members.workload().name(), ordinals) ||
           std::ranges::any_of(members.kind->joins_by, [&](const std::string& word) {
             return util::contains(plain, plain_name(word));
           });
  };
  auto text = kube::pod_spec(members.workload()).dump() + container.command();
  for (const ProgramSettings& settings : *members.settings) {
    for (const ProgramSetting& each : settings.all()) text += fmt::format("\n{}={}", each.name, each.value);
  }
  return members.kind->joins_by.empty() || has_sign(text) ||
         std::ranges::any_of(container.secret_files(),
                             [&](const auto& file) { return has_sign(file.second); });
}

// Judges one workload in one role. Each function reports at most one finding, and says whether it has.
class QuorumJudge {
 public:
  QuorumJudge(const Change& change, const Members& members, Findings& findings)
      : m_change(change),
        m_all(change.derived<Membership>()),
        m_members(members),
        m_kind(*members.kind),
        m_old(m_all.earlier(members)),
        m_had(count_members(m_all.before, m_kind.name, members.workload().ns())),
        m_has(count_members(m_all.after, m_kind.name, members.workload().ns())),
        m_findings(findings) {}

  bool judge() {
    return stops() || disagrees_with_list() || changes_fixed_list() || loses_majority() || is_outvoted() ||
           has_independent_replicas();
  }

 private:
  bool report(std::string message, Remedy remedy, Severity severity = Severity::warning) {
    m_findings.add(manifest_of(m_change, m_members), std::move(message), std::move(remedy)).severity =
        severity;
    return true;
  }

  bool was_running() const { return m_old != nullptr && m_old->count > 0; }

  // To stop a whole release is deliberate.
  bool stops() {
    if (!was_running() || m_has > 0 || !m_kind.owns_data) return false;
    const auto goes_on = std::ranges::find_if(m_change.next.objects, [&](const kube::Object& each) {
      return (kube::is_deployment(each) || kube::is_stateful_set(each)) && kube::wanted_pods(each) > 0;
    });
    return goes_on != m_change.next.objects.end() &&
           report(fmt::format("It goes from {} to none, while {} {} goes on running.",
                              counted_members(m_old->count, m_kind.name), goes_on->kind(), goes_on->name()),
                  "Keep its replicas, or also stop the workloads that use it.");
  }

  bool disagrees_with_list() {
    const auto now = mismatch_of(m_members);
    if (now.absent == 0 && now.unlisted == 0) return false;
    const auto before = was_running() ? mismatch_of(*m_old) : ListMismatch();
    if (now.absent <= before.absent && now.unlisted <= before.unlisted) return false;
    const auto lead =
        fmt::format("Its settings name {}, and it has {}.", counted_members(now.listed, m_kind.name),
                    counted_members(m_members.count, "replica"));
    const char* effect = now.lacks_majority() ? " Too few of those would run for a quorum."
                         : now.absent > 0     ? " The others count the missing ones as failed."
                                              : " A pod that is not named there cannot join.";
    return report(lead + effect, "Make the list of members and the number of replicas agree.",
                  was_running() && now.lacks_majority() && !before.lacks_majority() ? Severity::blocker
                                                                                    : Severity::warning);
  }

  bool changes_fixed_list() {
    if (!was_running() || m_members.count == 0 || !m_members.meets_any(m_kind.fixed_list_with)) return false;
    const auto before = list_of(*m_old).size();
    const auto now = list_of(m_members).size();
    return before > 0 && now > 0 && before != now &&
           report(fmt::format("Its static list goes from {} to {}. The running members keep the list with "
                              "which their cluster was formed, so old and new pods may not form one cluster.",
                              counted_members(before, m_kind.name), now),
                  "Keep the number of members, or change it with the program's own commands for adding and "
                  "removing one.");
  }

  bool loses_majority() {
    return m_kind.needs_majority && was_running() && m_members.count < m_old->count && m_has > 0 &&
           m_has * 2 <= m_had && is_joined(*m_old) &&
           report(fmt::format("It goes from {} to {} at once. That is no majority of the present members, so "
                              "the cluster may lose its quorum, or writes that only the removed pods have.",
                              counted_members(m_had, m_kind.name), m_has),
                  m_kind.removal);
  }

  bool is_outvoted() {
    return m_kind.empty_members_vote && was_running() && m_members.count > m_old->count &&
           m_has > m_had * 2 && is_joined(m_members) &&
           report(fmt::format("It goes from {} to {} at once. The new ones are a majority, and if they elect "
                              "a leader among themselves, the cluster starts without its data.",
                              counted_members(m_had, m_kind.name), m_has),
                  "Take a backup, and add one member at a time.");
  }

  bool has_independent_replicas() {
    const auto& workload = m_members.workload();
    const auto pods = most_pods(workload, m_change.next.objects);
    if (pods < 2 || m_kind.joins_by.empty() || !kube::mounted_claims(workload).empty() ||
        (m_old != nullptr && most_pods(m_old->workload(), m_change.baseline.objects) > 1))
      return false;
    const auto service = std::ranges::find_if(m_change.next.objects, [&](const kube::Object& each) {
      return each.is("", "Service") && each.ns() == workload.ns() && !each.at("spec.selector").empty() &&
             each.text("spec.clusterIP") != "None" &&
             kube::selects({{"matchLabels", each.at("spec.selector")}},
                           util::at(kube::pod_template(workload), "metadata.labels"));
    });
    // Clients often reach a single pod by its headless Service, which then also leads to the new ones.
    const bool has_service = service != m_change.next.objects.end();
    return (has_service || was_running()) && !is_joined(m_members) &&
           report(fmt::format("It would run up to {}, and nothing in its settings joins them, so each has "
                              "data of its own. {} would reach any one of them.",
                              counted_members(pods, m_kind.name),
                              has_service ? "The clients of Service " + service->name() : "Its clients"),
                  "Keep one replica, or turn on the chart's replication or cluster mode.");
  }

  const Change& m_change;
  const Membership& m_all;
  const Members& m_members;
  const rules::MemberKind& m_kind;
  const Members* m_old;
  std::int64_t m_had;  // in all workloads of the release, as is the next
  std::int64_t m_has;
  Findings& m_findings;
};

void member_quorum(const Change& change, Findings& findings) {
  findings.for_each(change.derived<Membership>().after, [&](const Members& members) {
    if (!findings.has(members.workload())) QuorumJudge(change, members, findings).judge();
  });
}

void standing_quorums(const Change& change, Findings& findings) {
  findings.for_each(standing_clusters(change), [&](const auto& cluster) {
    const auto& [members, count] = cluster;
    const rules::MemberKind& kind = *members->kind;
    if (const auto list = mismatch_of(*members); list.absent > 0) {
      findings.add(
          members->workload(),
          fmt::format("The settings of {} name {}, but only {} of them can run.", members->workload().name(),
                      counted_members(list.listed, kind.name), list.listed - list.absent),
          "Make the list of members and the number of replicas agree.");
    } else if (count < 3 && (kind.store == "etcd" || (kind.needs_majority && is_joined(*members)))) {
      findings.add(members->workload(),
                   fmt::format("With {}, the quorum survives no failure.", counted_members(count, kind.name)),
                   "Take a backup, and add one member at a time until there are three.");
    }
  });
}

}  // namespace

std::vector<Check> quorum_checks() {
  return {{.id = "too-few-members",
           .severity = Severity::blocker,
           .cause = Cause::unsupported_step,
           .rule = "A cluster, such as Kafka's brokers or Pulsar's bookies, gets fewer pods than its "
                   "replication settings need. It is a warning on an install, and if a scale-down may remove "
                   "every copy of some data.",
           .run = too_few_members,
           .standing = standing_shortages,
           .needs = Check::manifests,
           .explanation = {"A replication factor, an ensemble size or a minimum of in-sync replicas is "
                           "higher than the number of pods that could hold the copies, so writes fail. Or a "
                           "scale-down removes as many pods at once as the data has copies.",
                           "Run enough replicas. To run fewer, lower the setting, move the existing data off "
                           "the pods that will go, and then remove them one at a time.",
                           "You set Pulsar's bookies to 1, and each ledger needs two. Keep three:",
                           "helm milvus upgrade my zilliztech/milvus -f values.yaml --set "
                           "pulsarv3.bookkeeper.replicaCount=3"}},
          {.id = "member-quorum",
           .severity = Severity::warning,
           .cause = Cause::unsupported_step,
           .rule = "The pods of a store may no longer form one cluster: most or all of them go at once, its "
                   "list of members does not match them or cannot change, or nothing joins them. It blocks "
                   "if too few of the listed members would run for a quorum.",
           .run = member_quorum,
           .standing = standing_quorums,
           .needs = Check::manifests,
           .explanation = {
               "The number of a store's pods changes in a way that the store does not follow. It loses its "
               "majority or all of its pods, its list of members differs from its replicas or is fixed, or "
               "it is a single server whose replicas would each have data of their own.",
               "Add or remove one member at a time, with the program's own commands, and keep its list of "
               "members in step. Give a single server one replica.",
               "You took ZooKeeper from three servers to one. Go to two first:",
               "helm milvus upgrade my zilliztech/milvus -f values.yaml --set "
               "pulsarv3.zookeeper.replicaCount=2"}}};
}

}  // namespace checks
