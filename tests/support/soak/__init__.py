"""Random commands under random faults, judged by a watch on PVCs and pods. See scripts/soak."""
