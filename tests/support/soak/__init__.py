"""Random commands under random faults, judged by a watch on claims and pods. See scripts/soak."""
