"""How many of the conditions that findings state are exactly a planted fault's trigger."""
