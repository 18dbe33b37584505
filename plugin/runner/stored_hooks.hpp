#pragma once

#include "plugin/runner/controls.hpp"

// Takes the unsafe hook of helm-milvus 0.1.0 out of a release's stored revisions, so that no rollback runs
// it.
//
// Only its contents tell whether a revision has the hook, and each may be a megabyte. So a release with more
// revisions than Helm keeps by default gets the ConfigMap helm-milvus.checked.<release>. Its ownerReference
// names the record up to which no revision has the hook, so it is deleted together with that record.
//
// Each revision is one conditional write, so a kill at any point is harmless. A failure is only a warning.
namespace plugin {

// These work on the release that the change upgrades or rolls back, or that a resized or moved object belongs
// to. A dry run only lists the hooks.
bool has_stored_revisions(const Scope& scope, const checks::Change& change);
void list_unsafe_hooks(const Scope& scope, const checks::Change& change);
void remove_unsafe_hooks(const Scope& scope, const checks::Change& change);

// Lists the revisions with the hook, and unless this is a dry run, asks the user and removes it. Returns
// whether there were any.
bool offer_to_remove_unsafe_hooks(const Scope& scope, const std::string& release, const Controls& controls);

}  // namespace plugin
