#pragma once

#include <future>

#include "checks/engine/suggested_values.hpp"
#include "lib/helm/chart_files.hpp"
#include "lib/helm/render.hpp"

// Builds the Context of a Helm upgrade without a cluster. The previous chart and values are rendered, and
// stand in for the stored release and for the objects that `lookup` would find.
namespace checks {

// One side of an upgrade: a chart as helm upgrade names it, and the flags that fetch and render it.
struct ChartSide {
  std::string chart;
  helm::Flags flags;
};

class OfflineUpgrade {
 public:
  // Fetches both charts and renders both sides. Throws an Error if the previous side does not render.
  OfflineUpgrade(const helm::Program& program, std::string ns, std::string release, const ChartSide& previous,
                 const ChartSide& next, Settings settings);

  Context gather() const { return context_of(m_first, m_helm); }

  // Returns a function that renders the new side again, with more values. It refers to this object.
  Render renderer() const;

 private:
  helm::Rendered render_next(const helm::Runner& helm, helm::GivenValues given) const;
  Context context_of(const helm::Rendered& rendered, const helm::Runner& helm) const;

  std::string m_namespace;
  std::string m_release;
  Settings m_settings;
  helm::Runner m_helm;  // of the new side, as are the next two
  helm::ChartFiles m_chart;
  helm::Rendered m_first;
  std::shared_future<helm::Release> m_previous;
};

}  // namespace checks
