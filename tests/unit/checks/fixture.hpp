// A case in fixtures/<check id>.yaml. tests/unit/support/objects.yaml says how it names objects.
//
// It has `next` and, unless it is an install, `previous`. The cluster holds the previous objects with Bound
// PVCs, the StorageClasses `standard` and `fixed`, and whatever `live` adds or replaces.
//   name         what the case is about
//   says         a part of what the check must report; a case without it is a near miss
//   sets         the chart values that the remedy must carry
//   duplicate-of the check that reports the fault instead when all checks run together
//   verdict      the verdict when only this check runs
//
// These keys set up the rest, where a case needs them:
//   flags                           Helm's and the plugin's; fixture.cpp lists the names
//   helm                            its version, such as v3.14
//   values, old-values, defaults    the user's new and old values, and the chart's
//   history, history-max            the status of each revision, and Helm's limit on their number
//   applier                         argocd or flux, which applies `next` in place of Helm
//   gitops-objects                  for HelmReleases: [object, why it was not rendered or null, doubts...]
//   failed                          the objects of the last revision, which failed
//   render-error, again             Helm's error; the objects of a second rendering
//   definitions, record-bytes       the CRDs that are installed first; the size of Helm's record
//   unreadable, unserved            kinds that the user may not read, or that the cluster lacks
//   forbidden                       RBAC permissions that the user lacks, such as "list jobs"
//   answers, deletions              by kind, [status, message] for a dry run of a write, or of a deletion
//   refusals                        [text, status, message] for the dry run of a pod whose JSON has that text
//   warnings, templates             the server's warnings about a pod; the text of the chart
//   registry                        turns --check-images on; the answers, as net/fake_registry.hpp describes
#pragma once

#include "checks/context/change.hpp"
#include "lib/util/json.hpp"

namespace test {

checks::Change change_of(const util::Json& fixture);

}  // namespace test
