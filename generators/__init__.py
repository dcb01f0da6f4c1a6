"""What writes the repository's generated files. A test fails while one of those is out of date."""
