"""Takes samples through both sides and the judge, and gives each its record."""
