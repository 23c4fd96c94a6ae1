"""What is kept at the table (characters, parties, their history) and the actions that change it."""
