"""Summit: the daily that anyone can finish."""
