#include "status/events.hpp"

#include <algorithm>

#include "util/terminal.hpp"
#include "util/text.hpp"

namespace status {
namespace {

// The two Event APIs keep the time in different fields, and the newer one has microseconds.
std::string last_time_of(const kube::Object& event) {
  constexpr std::size_t up_to_seconds = std::string_view("2006-01-02T15:04:05").size();
  for (const char* path :
       {"series.lastObservedTime", "lastTimestamp", "eventTime", "metadata.creationTimestamp"}) {
    if (const auto time = event.text(path); !time.empty()) return time.substr(0, up_to_seconds) + "Z";
  }
  return "";
}

}  // namespace

const std::vector<Event>& Events::about(const kube::Object& object) {
  if (!m_is_read) {
    m_is_read = true;
    m_installation.attempt([&] {
      for (const auto& each : m_cluster.list({"", "Event"}, m_installation.ns)) {
        m_by_uid[each.text("involvedObject.uid")].push_back(
            {each.text("reason"),
             util::replaced(each.text("message"), "(combined from similar events): ", ""), last_time_of(each),
             each.text("involvedObject.fieldPath")});
      }
    });
    // Within one second the order of names is kept, since a name ends in the time when the Event was made.
    for (auto& [uid, events] : m_by_uid) std::ranges::stable_sort(events, {}, &Event::time);
  }
  return m_by_uid[object.uid()];
}

std::string relayed(const std::string& message) {
  auto text = message;
  // The kubelet quotes the command line of a probe that has timed out.
  const auto start = text.find("command \"");
  if (const auto end = text.rfind("\" timed out"); end != std::string::npos && start < end)
    text.replace(start, end + 1 - start, "its command");
  if (util::trimmed(text).empty()) return "no reason is given.";
  text = kube::Response{.body = {{"message", text}}}.message();
  text = util::printable(util::replaced(util::trimmed(text), "\n", " "));
  return text.ends_with('.') ? text : text + '.';
}

}  // namespace status
