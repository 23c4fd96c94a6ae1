"""The screens by which characters, parties and builds leave this device and arrive on it."""
