"""The kinds of extra effort, and what they share: the attempt, the ladder and the odds of lasting."""
