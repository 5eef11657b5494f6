"""One module for each family of tables, and their rendering."""
