# What `helm milvus checks ID` says of the checks in checks/milvus/. The build drops each line that begins with #.

milvus-version-path:
  fault: >-
    Milvus does not support this step from the version that last ran. 2.6 needs 2.5.16 or later first, 3.0
    needs 2.6, and 2.2 needs a migration of the metadata. An older minor version may not read what a newer one
    wrote. 2.6.0-rc1 takes no upgrade either way, and 2.4.13 needs its hotfix.
  way-out: >-
    Go by the versions in between, which the route command prints. To go back a minor version, restore a
    backup into a new installation.
  example: >-
    You went from 2.4.9 straight to 2.6. Print the steps, and run each in turn:
  commands: |
    helm milvus route my zilliztech/milvus --to 2.6

milvus-one-way:
  fault: >-
    Milvus goes to a later minor version, or turns on a format that earlier versions cannot read. That works,
    but once it has started, a rollback may no longer read the data. Helm's automatic rollback would try one
    regardless.
  way-out: >-
    Take a backup with milvus-backup first. Leave out --atomic and --rollback-on-failure, or upgrade through
    the plugin, which rolls back only if no pod of the new version has started.
  example: >-
    You go from 2.5.27 to 2.6. Take the backup, then run the step that this prints:
  commands: |
    helm milvus route my zilliztech/milvus --to 2.6

milvus-topology:
  fault: >-
    The components do not fit the version. From 2.6 on, a cluster needs streaming nodes, has no index nodes
    and no separate coordinators, and must have run the mixed coordinator before; until then it needs index
    nodes. Or a Milvus resource's version and image disagree.
  way-out: >-
    Give it the components of its version, with the values that the finding names; 2.6 also takes chart 5.0.0
    or later. Change to the mixed coordinator on 2.5.16 or later, in an upgrade before the one to 2.6.
  example: >-
    You go from 2.5 with the mixed coordinator to 2.6, and your old values file still turns the index nodes
    on:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set indexNode.enabled=false,streaming.enabled=true

milvus-mode-change:
  fault: >-
    A standalone Milvus would become a cluster, or the reverse. It cannot do that on the same data. The
    chart's default is a cluster, so a forgotten value is enough.
  way-out: >-
    Keep the mode. To change it, install a second Milvus and move the data with a backup.
  example: >-
    You installed with cluster.enabled=false, and left that out of the upgrade. Give it again, with the other
    values of the install:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set cluster.enabled=false

milvus-queue-switch:
  fault: >-
    Milvus would use another message queue: another type, other brokers, or another place for Woodpecker's
    log. What it has written to the old queue and not yet flushed would be lost. A new chart's defaults can do
    this unasked.
  way-out: >-
    Keep the old queue, with the values that the finding names. From 3.0 on, a running Milvus can switch to or
    from Woodpecker through its own API; once it has, give --skip milvus-queue-switch.
  example: >-
    Your Milvus has Pulsar v2, and a newer chart turns on Pulsar v3 in its place. Keep the old one:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set pulsar.enabled=true,pulsarv3.enabled=false

milvus-queue-support:
  fault: >-
    This version of Milvus does not start with its queue. NATS is gone from 2.6 on. Woodpecker runs as a
    service only from 3.0 on, with at least 3 replicas. From 2.6.15 on, a cluster refuses Woodpecker on local
    storage.
  way-out: >-
    With NATS, stay on 2.5 or move the data to a new installation. Keep Woodpecker embedded before 3.0, and
    give its service 3 replicas. If all pods share the local folder, set woodpecker.storage.forceLocalStorage
    in Milvus's settings.
  example: >-
    You turned on Woodpecker's service under Milvus 2.6. Keep it embedded:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set streaming.woodpecker.embedded=true

milvus-data-location:
  fault: >-
    Milvus would look for its data in another place: another bucket, object store, etcd, root path or channel
    prefix. Nothing moves the data, so it would come up empty. It also blocks if the release's own etcd will
    not exist, or the settings are no longer YAML.
  way-out: >-
    Keep the old value, or correct user.yaml. If you have moved the data, give --skip milvus-data-location.
  example: >-
    You installed with the bucket vectors, and the upgrade falls back to the chart's default. Give it again:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set minio.bucketName=vectors

pulsar-not-initialized:
  fault: >-
    An upgrade adds a Pulsar that has no data yet. The chart renders its init Jobs only on install, so its
    bookies and brokers would wait for ever.
  way-out: >-
    If Milvus does not use that Pulsar, turn it off. If it is meant, set its initialize value to true for this
    one upgrade.
  example: >-
    Your standalone has pulsar.enabled=false, and a newer chart brings pulsarv3, which is on by default. Turn
    that off too:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --set pulsarv3.enabled=false

pulsar-chart-version:
  fault: >-
    Charts 4.2.21 to 4.2.29 have known faults in upgrading a Milvus with Pulsar v2, according to the chart's
    README.
  way-out: >-
    Use chart 4.2.30 or later.
  example: >-
    You chose chart 4.2.25 for a Milvus with Pulsar v2. Take a later one, and keep that Pulsar:
  commands: |
    helm milvus upgrade my zilliztech/milvus -f values.yaml --version 4.2.30 --set pulsar.enabled=true,pulsarv3.enabled=false
