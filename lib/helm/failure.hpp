#pragma once

#include <optional>

#include "lib/kube/model/object.hpp"
#include "lib/util/error.hpp"
#include "lib/util/process.hpp"

// Says why a Helm command failed. Helm gives the cause only as prose, and only this class interprets it.
namespace helm {

// Helm was given a flag that it does not have.
class UnknownFlag : public util::Error {
 public:
  UnknownFlag(std::string flag, const std::string& message)
      : util::Error("{}", message), flag(std::move(flag)) {}

  std::string flag;  // with its dashes
};

class Failure {
 public:
  enum class Cause : std::uint8_t {
    chart,         // the chart, its values or anything else not listed here
    pending,       // another operation is in progress
    unknown_kind,  // the cluster does not serve a kind
    not_owned,     // an object exists and is not the release's
    usage,         // a wrong command line, a missing file or a missing chart
    transient,     // a request to the API server failed, and may pass when it is repeated
  };

  // Classifies the standard error of a Helm command that has failed. An error that the chart itself raises
  // always has the cause `chart`, whatever it says.
  explicit Failure(const util::ProcessResult& result);

  Cause cause() const { return m_cause; }

  // Whether the API server has forbidden a request, as for a `lookup` in a template.
  bool is_forbidden() const { return m_is_forbidden; }

  // Is set for the cause unknown_kind, to an object that has only the kind and its apiVersion.
  const std::optional<kube::Object>& unknown_kind() const { return m_unknown_kind; }

  // Is set for the cause not_owned, to an object that has only its identity. Helm names only the first one.
  const std::optional<kube::Object>& not_owned() const { return m_not_owned; }

  // Returns the flag that Helm does not have, such as "--typo", or "" if that was not the cause.
  const std::string& unknown_flag() const { return m_unknown_flag; }

  // Returns Helm's error, without its warnings and without the values that may not be shown.
  std::string message() const;

 private:
  std::string m_text;
  int m_exit_code;
  Cause m_cause = Cause::chart;
  bool m_is_forbidden = false;
  std::optional<kube::Object> m_unknown_kind;
  std::optional<kube::Object> m_not_owned;
  std::string m_unknown_flag;
};

}  // namespace helm
