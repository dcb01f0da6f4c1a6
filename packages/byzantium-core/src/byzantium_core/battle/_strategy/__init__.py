"""What the bots know about playing Battle for Byzantium well."""
