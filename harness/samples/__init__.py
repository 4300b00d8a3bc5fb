"""Makes and varies samples: their values, their memory layouts and their uses in a graph."""
