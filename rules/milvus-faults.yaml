# Versions of Milvus with a known vulnerability or loss of data.
#   id          for a vulnerability its CVE id, which messages show
#   least       the first version that has it; every earlier one does too if this is left out
#   below       for each minor version, the first release that is not known to have it. An earlier minor
#               version that is not listed has it throughout, and a later one does not have it.
#   effect      what can happen, in words that follow "Milvus 2.5.4"
#   loses-data  it loses data, and is no vulnerability
version: 1
milvus-faults:
  - id: compaction-3.0.0
    least: 3.0.0
    below: [3.0.1]
    loses-data: true
    effect: can silently lose data in a compaction
    source: the release notes of 3.0.1
  - id: CVE-2025-64513
    below: [2.4.24, 2.5.21, 2.6.5]
    effect: lets any client get past the proxy's authentication
    source: https://github.com/milvus-io/milvus/security/advisories/GHSA-mhjq-8c7m-3f7p
  - id: CVE-2026-26190
    below: [2.5.27, 2.6.10]
    effect: lets whoever reaches port 9091 use the whole API without a password
    source: https://github.com/milvus-io/milvus/security/advisories/GHSA-7ppg-37fh-vcr6
  - id: CVE-2026-69111
    below: [2.6.23, 3.0.1]
    effect: lets whoever reaches port 9091 stop its components
    source: https://osv.dev/vulnerability/CVE-2026-69111
