"""Opening, saving and watching preset files."""
