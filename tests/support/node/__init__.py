"""A real Kubernetes node in namespaces of its own, with its images, disks and workloads."""
