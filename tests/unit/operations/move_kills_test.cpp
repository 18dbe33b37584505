// Moves that are killed after each of their writes, and then finished, recovered or aborted.
#include <algorithm>

#include "lib/operations/move/journal.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/plan/retained_claims.hpp"
#include "plugin/commands/move.hpp"
#include "plugin/commands/recover.hpp"
#include "plugin/commands/upgrade.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/kills.hpp"

namespace {

using VolumeNames = std::map<std::string, std::string>;  // the PersistentVolume of each PVC

// Both retention policies are Delete, under which a mistake costs most.
kube::Object set_to_move(int replicas, const test::Lines& templates, const char* storage_class = "standard") {
  util::Json json = test::deleting(test::object("sts")).json();
  util::Json& spec = json["spec"];
  util::Json each = spec["volumeClaimTemplates"][0];
  each["spec"]["storageClassName"] = storage_class;
  spec["replicas"] = replicas;
  spec["volumeClaimTemplates"].clear();
  for (const auto& name : templates) {
    each["metadata"]["name"] = name;
    spec["volumeClaimTemplates"].push_back(each);
  }
  return kube::Object(json);
}

test::Action failing_with(const std::string& cause, const test::Action& command) {
  return [=] { CHECK_CONTAINS(test::error_of(command), cause); };
}

// A release, the commands that move its volumes, and the checks on how they have ended. The StorageClass
// "fixed" binds at once, and "late" waits for the first consumer.
struct MoveScene {
  explicit MoveScene(const kube::Objects& installed) : world(installed) {
    cluster.put(test::object("{fixed: {/metadata/name: late, /volumeBindingMode: WaitForFirstConsumer}}"));
  }

  // By the PVC in use: its own volume, or the one that is retained for it.
  VolumeNames volumes(bool retained = false) const {
    VolumeNames found;
    for (const auto& claim : cluster.all("PersistentVolumeClaim")) {
      if (plan::is_retained(claim) != retained) continue;
      CHECK(kube::Claim(claim).is_bound());
      const auto name = retained ? claim.annotation(plan::retained_for_annotation) : claim.name();
      CHECK(found.emplace(name, claim.text("spec.volumeName")).second);
    }
    return found;
  }

  test::Action move(plugin::MoveRequest request) const {
    request.ns = "ns";
    request.timeout = std::chrono::minutes(5);
    request.controls = test::controls();
    return [this, request] { require_done(plugin::move_volumes(world.session, request)); };
  }

  test::Action upgrade(const kube::Objects& chart) {
    world.helm.chart = chart;
    auto controls = test::controls();
    controls.settings.storage.move_volumes = true;
    return [this, controls] {
      require_done(plugin::upgrade_release(world.session, {"ns", "r", "./chart", {}, controls}));
    };
  }

  void require_done(const plugin::Outcome& outcome) const {
    if (!outcome.is_done()) FAIL(world.said);
  }

  // Removes what --undo may leave: a pod that was measuring before there was a journal, and an unfinished
  // replacement of the StatefulSet, which has a test of its own.
  void tidy_up() const {
    for (const auto& pod : cluster.all("Pod")) {
      if (pod.name().starts_with("helm-milvus-measure-")) cluster.erase(pod);
    }
    if (cluster.find("ConfigMap", operations::journal_name("db"))) recover();
  }

  void check_at_rest() const {
    cluster.settle();
    test::check_nothing_is_left(cluster);
    const auto pods = cluster.all("Pod");
    CHECK((pods.size() == pod_count && std::ranges::all_of(pods, kube::is_ready_pod)));
    for (const auto& volume : cluster.all("PersistentVolume")) {
      // A volume that no copy has seen empty is left Released, and must then be retained.
      const bool is_released = volume.text("status.phase") == "Released";
      CHECK(volume.text("spec.persistentVolumeReclaimPolicy") == (is_released ? "Retain" : "Delete"));
    }
    for (const auto& set : cluster.all("StatefulSet"))
      CHECK(kube::Workload(set).deletes_claims("whenDeleted"));
  }

  void check_recovered() const {
    cluster.settle();
    CHECK(cluster.all("ConfigMap").empty());
    CHECK(std::ranges::count_if(cluster.all("Pod"), kube::is_ready_pod) == static_cast<int>(pod_count));
  }

  // The invariant has checked already that the pods run on the whole data.
  test::Action has_moved_to(const std::string& storage_class) const {
    return [this, storage_class] {
      check_at_rest();
      CHECK(volumes(true) == old_volumes);
      CHECK(cluster.all("PersistentVolume").size() == 2 * old_volumes.size());
      const auto classes = cluster.values("PersistentVolume", "spec.storageClassName");
      for (const auto& each : volumes()) CHECK(classes.at(each.second) == storage_class);
      for (const auto& set : cluster.all("StatefulSet")) {
        for (const auto& each : kube::Workload(set).templates()) CHECK(each.storage_class() == storage_class);
      }
    };
  }

  // Helm applies the chart in any upgrade.
  test::Action writes_nothing(const test::Action& command) const {
    return [this, command] {
      test::Lines by_helm;
      for (const auto& each : world.helm.chart) by_helm.push_back("PATCH " + each.kind() + " " + each.name());
      world.allow_all();
      cluster.writes.clear();
      command();
      CHECK(cluster.writes == by_helm);
    };
  }

  // The same command comes when the cluster has had time to act on the last write, and recover at once.
  void finish_after_each(test::Kills& kills, const test::Action& command, const test::Action& check) const {
    kills.after_each({settle, command, check, writes_nothing(command)});
    kills.after_each({recover, [this] { check_recovered(); }, command, check});
  }

  // Recover fails too, unless the kill came before the journal was written.
  void fail_after_each(test::Kills& kills, const std::string& cause, const test::Action& command,
                       const test::Action& check) const {
    const auto recover_in_vain = [&] {
      const bool has_journal = !operations::list_move_journals(*world.session.client, "ns").empty();
      (has_journal ? failing_with(cause, recover) : recover)();
    };
    const auto has_not_moved = [&] {
      check_at_rest();
      CHECK(volumes() == old_volumes);
      CHECK(volumes(true).empty());
      check();
    };
    kills.after_each({settle, command, has_not_moved});
    kills.after_each({recover_in_vain, [this] { tidy_up(); }, has_not_moved});
  }

  // Each PVC is on its old volume or has moved, and those of one pod are on the same side.
  void abort_after_each(test::Kills& kills, const std::string& target, const test::Action& before) const {
    const auto undo = move({.target = target, .undo = true});
    kills.after_each({before, undo, [this] { tidy_up(); },
                      [this, undo] {
                        check_at_rest();
                        auto found = volumes();
                        const auto retained = volumes(true);
                        for (const auto& [claim, volume] : retained) found[claim] = volume;
                        CHECK(found == old_volumes);
                        CHECK(retained.size() % (old_volumes.size() / pod_count) == 0);
                        world.allow_all();
                        cluster.writes.clear();
                        undo();
                        CHECK(cluster.writes.empty());
                      }});
  }

  test::World world;
  test::FakeCluster& cluster = *world.cluster;
  const VolumeNames old_volumes = volumes();
  const std::size_t pod_count = cluster.all("Pod").size();

  const test::Action at_once = [] {};
  const test::Action settle = [this] { cluster.settle(); };
  const test::Action recover = [this] {
    require_done(plugin::recover_release(world.session, {"ns", "r", {}, "5m", test::controls()}));
  };
};

}  // namespace

TEST_CASE("a killed move of a StatefulSet is finished or aborted, with at most one replica down", "[kills]") {
  MoveScene scene({set_to_move(3, {"data"})});
  const auto command = scene.move({.target = "db", .storage_class = "fixed"});
  test::Kills kills(scene.world, {.fewest_ready = 2}, command);
  CHECK(kills.count() > 75);
  scene.finish_after_each(kills, command, scene.has_moved_to("fixed"));
  scene.abort_after_each(kills, "db", scene.at_once);
}

TEST_CASE("aborting a move that was killed while it replaced the StatefulSet brings that back", "[kills]") {
  MoveScene scene({set_to_move(1, {"data"})});
  scene.cluster.intercept = [&](const test::Call& /*call*/) {
    if (!scene.cluster.find("StatefulSet", "db")) throw test::Killed();
    return std::nullopt;
  };
  REQUIRE_THROWS_AS(scene.move({.target = "db", .storage_class = "fixed"})(), test::Killed);
  scene.world.allow_all();
  scene.move({.target = "db", .undo = true})();
  CHECK(scene.cluster.find("StatefulSet", "db").has_value());
  scene.check_at_rest();
}

TEST_CASE("a killed move of a Deployment's PVC is finished or aborted", "[kills]") {
  MoveScene scene(test::objects("[deployment, claim]"));
  const auto command =
      scene.move({.target = "pvc/c", .size = kube::Quantity::parse("5Gi"), .storage_class = "late"});
  test::Kills kills(scene.world, {}, command);
  CHECK(kills.count() > 20);
  scene.finish_after_each(kills, command, scene.has_moved_to("late"));
  scene.abort_after_each(kills, "pvc/c", scene.settle);
  kills.again_and_again(command);
  scene.has_moved_to("late")();
}

TEST_CASE("aborting a move at once lets no pod of a Deployment start beside one that is stopping",
          "[kills]") {
  MoveScene scene(test::objects("[deployment, claim]"));
  test::Kills kills(scene.world, {}, scene.move({.target = "pvc/c", .storage_class = "fixed"}));
  scene.abort_after_each(kills, "pvc/c", scene.at_once);
}

TEST_CASE("a killed upgrade that moves both volumes of a replica is finished or aborted", "[kills]") {
  MoveScene scene({set_to_move(1, {"data", "log"})});
  const auto command = scene.upgrade({set_to_move(1, {"data", "log"}, "fixed")});
  test::Kills kills(scene.world, {}, command);
  CHECK(kills.count() > 45);
  scene.finish_after_each(kills, command, [&] {
    scene.has_moved_to("fixed")();
    CHECK(scene.world.helm.statuses().front() == "superseded");
    CHECK(scene.world.helm.statuses().back() == "deployed");
  });
  scene.abort_after_each(kills, "db", scene.at_once);
  kills.again_and_again(command);
  scene.has_moved_to("fixed")();
}

TEST_CASE("a killed restore of old data is finished or aborted, and retains the newer data", "[kills]") {
  MoveScene scene({set_to_move(1, {"data"})});
  scene.move({.target = "db", .storage_class = "fixed"})();
  scene.cluster.settle();
  const auto new_volumes = scene.volumes();
  const auto command = scene.move({.target = "db", .restore_old_data = true});
  test::Kills kills(scene.world, {.restored_version = 1}, command);
  CHECK(kills.count() > 15);
  scene.finish_after_each(kills, command, [&] {
    scene.check_at_rest();
    CHECK(scene.volumes() == scene.old_volumes);
    CHECK(scene.volumes(true) == new_volumes);
  });
  kills.after_each({scene.move({.target = "db", .undo = true}), [&] {
                      scene.check_at_rest();
                      const bool is_restored = scene.volumes() == scene.old_volumes;
                      CHECK((is_restored || scene.volumes() == new_volumes));
                      CHECK(scene.volumes(true) == (is_restored ? new_volumes : scene.old_volumes));
                    }});
}

TEST_CASE("after a killed move whose second copy fails, both PVCs are on their old volumes", "[kills]") {
  MoveScene scene({set_to_move(1, {"data", "log"})});
  scene.cluster.node.unreadable = {scene.old_volumes.at("log-db-0")};
  const auto command =
      failing_with("Input/output error", scene.upgrade({set_to_move(1, {"data", "log"}, "late")}));
  test::Kills kills(scene.world, {}, command);
  CHECK(kills.count() > 35);
  scene.fail_after_each(kills, "Input/output error", command, [&] {
    CHECK(scene.cluster.all("PersistentVolume").size() == 2);
    CHECK(scene.world.helm.real_runs.empty());
  });
}

TEST_CASE("a killed move never deletes a new volume that holds someone else's data", "[kills]") {
  MoveScene scene(test::objects("[deployment, claim]"));
  scene.cluster.put(
      test::object("{volume: {/spec/storageClassName: late, /spec/persistentVolumeReclaimPolicy: Delete}}"));
  const auto theirs = scene.cluster.node.data["v"] = {"theirs"};
  scene.cluster.settle();
  const auto command = failing_with("not empty", scene.move({.target = "pvc/c", .storage_class = "late"}));
  test::Kills kills(scene.world, {}, command);
  CHECK(kills.count() > 20);
  scene.fail_after_each(kills, "not empty", command, [&] {
    CHECK(scene.cluster.values("PersistentVolume", "status.phase").at("v") == "Available");
    CHECK(scene.cluster.node.data.at("v") == theirs);
  });
}
