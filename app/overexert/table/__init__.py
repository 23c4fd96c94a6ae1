"""The stored records (characters, parties, builds), and the steps that take one state to the next."""
