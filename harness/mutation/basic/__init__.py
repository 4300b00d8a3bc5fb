"""Basic faults: one fixed list, planted in every op that can meet their conditions."""
