"""What each tap does. A module's `ACTIONS` reads the tap and the form, and asks `table` for the step."""
