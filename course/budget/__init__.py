"""Context windows, chunking, cost and prices."""
