"""Request bodies as the providers' APIs take them: one module a provider, then their size."""
