name: milvus
commands:
  - name: preflight
    flags: [manifests, previous, offline, chart, previous-chart, previous-values, previous-version, checkout, previous-checkout,
      o, output, request-timeout, verbose, strict, skip, rules, require-all-checks, restart-pods, keep-in-use, check-images,
      recreate, staged, stage-min-ready, move-volumes, move-image,
      config, keep-larger-volumes, logs-claim, logs-size, logs-storage-class, logs-access-mode, existing-claim,
      diff, f, values, set, version, reuse-values, reset-then-reuse-values, post-renderer]
  - name: upgrade
    flags: ["y", "yes", dry-run, request-timeout, verbose, strict, skip, rules, require-all-checks, restart-pods, keep-in-use, check-images,
      recreate, staged, stage-min-ready, move-volumes, move-image,
      config, keep-larger-volumes, logs-claim, logs-size, logs-storage-class, logs-access-mode, existing-claim,
      diff, i, install, f, values, set, version, reuse-values, reset-then-reuse-values, post-renderer, wait, timeout]
  - name: route
    flags: [to, o, output, request-timeout, verbose, strict, skip, rules, require-all-checks, restart-pods, keep-in-use, check-images, recreate, staged, stage-min-ready, move-volumes, move-image,
      config, keep-larger-volumes, logs-claim, logs-size, logs-storage-class, logs-access-mode, existing-claim,
      f, values, set, version, repo, post-renderer, timeout]
  - name: rollback
    flags: ["y", "yes", dry-run, request-timeout, verbose, strict, skip, rules, require-all-checks, restart-pods, keep-in-use, check-images,
      recreate, staged, stage-min-ready, move-volumes, move-image,
      config, logs-claim, logs-size, logs-storage-class, logs-access-mode, existing-claim,
      diff, no-hooks, wait, timeout]
  - name: resize
    flags: [config, size, claim, timeout, keep-larger-volumes, "y", "yes", dry-run, request-timeout, verbose, strict, skip, rules, require-all-checks, restart-pods]
  - name: move
    flags: [config, claim, storage-class, size, undo, restore-old-data, timeout, move-image, "y", "yes", dry-run, request-timeout, verbose, strict, skip, rules,
      require-all-checks, restart-pods]
  - name: status
    flags: [config, o, output, request-timeout, A, all-namespaces, strict, verbose, kube-version, rules]
  - name: recover
    flags: [config, older-than, timeout, "y", "yes", dry-run, request-timeout, verbose, strict, skip, rules, require-all-checks, restart-pods]
  - name: render
    flags: [target, output-dir, release, release-namespace, allow-empty,
      config, keep-larger-volumes, logs-claim, logs-size, logs-storage-class, logs-access-mode, existing-claim,
      plugin-image, strict, skip, rules, image, image-pull-secret, node-selector, toleration, service-account]
  - name: checks
    flags: [o, output]
  - name: version
