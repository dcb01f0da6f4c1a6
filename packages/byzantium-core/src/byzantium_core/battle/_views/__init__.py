"""What a seat knows. This code reads states and changes none."""
