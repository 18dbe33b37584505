"""A real Argo CD beside a throwaway cluster, and Applications for it to sync."""
