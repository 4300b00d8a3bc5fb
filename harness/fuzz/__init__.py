"""Fresh cases and random graphs, drawn from the specs for as long as is asked."""
