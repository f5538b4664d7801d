"""What people's games say of each version of the rules, beside what the bots say."""
