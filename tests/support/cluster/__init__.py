"""A throwaway Kubernetes cluster on loopback, for the tests, the demo and the benchmarks."""
